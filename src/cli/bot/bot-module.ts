import { type ChildProcess, fork } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import type { PlayView } from '../../client/index.js';
import type { Reply } from './module-process.js';

const SCRIPT = new URL('module-process.js', import.meta.url);
/** Added to the module's own time, for starting its process and for listing the legal moves. */
const [STARTING_SECONDS, LISTING_SECONDS] = [30, 2];

/**
 * Someone's module, in a process of its own, which is started again if it ends or hangs. It is asked
 * one thing at a time, and is not given the bot's secrets.
 */
export class BotModule {
  private child: ChildProcess | null = null;

  constructor(
    readonly name: string,
    private readonly seconds: number,
  ) {}

  async load(): Promise<ChildProcess> {
    if (this.child?.connected) return this.child;
    this.close();
    const { MARBLED_TOKEN: _token, MARBLED_CODE: _code, ...env } = process.env;
    // As in the arena, what it prints goes to standard error.
    const child = fork(SCRIPT, [this.name, String(this.seconds)], {
      env,
      stdio: ['ignore', 2, 2, 'ipc'],
    });
    this.child = child;
    const { fault } = await this.replyFrom(child, STARTING_SECONDS);
    if (fault === undefined) return child;
    this.close();
    throw new Error(fault);
  }

  /** The notation of a legal move. An error's message names the module, and says what it did. */
  async choose(view: PlayView): Promise<string> {
    const child = await this.load();
    child.send({ view, seed: randomInt(2 ** 30) });
    const { move, fault } = await this.replyFrom(child, LISTING_SECONDS);
    if (move === undefined) throw new Error(`${this.name} ${fault}`);
    return move;
  }

  close(): void {
    this.child?.kill('SIGKILL');
    this.child = null;
  }

  private async replyFrom(child: ChildProcess, moreSeconds: number): Promise<Reply> {
    const waiting = new AbortController();
    const { signal } = waiting;
    const timer = setTimeout(() => waiting.abort(), (this.seconds + moreSeconds) * 1000);
    const ending = once(child, 'exit', { signal }).then(([code, cause]) => {
      throw new Error(`its process ended with ${String(cause ?? `exit code ${code}`)}.`);
    });
    try {
      return (await Promise.race([once(child, 'message', { signal }), ending]))[0] as Reply;
    } catch (cause) {
      this.close();
      const what = signal.aborted
        ? `gave no answer in ${this.seconds} s, and was stopped. --timeout allows longer.`
        : `gave no answer: ${(cause as Error).message}`;
      throw new Error(`${this.name} ${what}`, { cause });
    } finally {
      clearTimeout(timer);
      waiting.abort();
    }
  }
}
