import { EventEmitter, once } from 'node:events';
import type { MarbledClient } from '../../client/index.js';
import { askedWaitMs, isPassing } from '../../client/retrying.js';
import { say, warn } from './say.js';
import { passOver, type Tables } from './tables.js';
import type { Turns } from './turns.js';

const SURVEY = Symbol('survey');
/** No notice tells of a seat that was lost to missed turns, or of a ticket that has lapsed. */
const SURVEY_MS = 30_000;
const RETRY_MS = 3000;

/** A game to move in, or a look at all the tables. */
type Chore = string | typeof SURVEY;

/** Hears a bot's news, and does what is due, one thing at a time. Its games take turns. */
export class Runner {
  /** Oldest first. */
  private readonly due = new Set<Chore>();
  private readonly news = new EventEmitter();
  private retry?: NodeJS.Timeout;
  private isCutOff = false;

  constructor(
    private readonly client: MarbledClient,
    private readonly tables: Tables,
    private readonly turns: Turns,
    private readonly signal: AbortSignal,
  ) {}

  /** It ends when the bot has played its games, or at the signal. After an error, give the signal. */
  async run(): Promise<void> {
    const surveys = setInterval(() => this.add(SURVEY), SURVEY_MS);
    try {
      await Promise.race([this.listen(), this.work()]);
    } catch (error) {
      if (!this.signal.aborted) throw error;
    } finally {
      clearInterval(surveys);
      clearTimeout(this.retry);
    }
  }

  private add(chore: Chore): void {
    this.due.add(chore);
    this.news.emit('due');
  }

  private async listen(): Promise<void> {
    const onConnection = (isOpen: boolean): void => {
      if (isOpen && this.isCutOff) say('Connected again.');
      if (!isOpen && !this.isCutOff) warn('The connection is lost. Trying again until it is back.');
      this.isCutOff = !isOpen;
      // A new stream tells of waiting turns, but not of the invitations and endings that it missed.
      if (isOpen) this.add(SURVEY);
    };
    for await (const { type, gameId } of this.client.myTurns({ signal: this.signal, onConnection }))
      this.add(type === 'your-turn' ? gameId : SURVEY);
  }

  private async work(): Promise<void> {
    const { signal } = this;
    while (!this.tables.isDone && !signal.aborted) {
      const [chore] = this.due;
      if (chore === undefined) await once(this.news, 'due', { signal });
      else await this.attempt(chore);
    }
  }

  /** A survey finds again whatever a passing fault has left undone. */
  private async attempt(chore: Chore): Promise<void> {
    this.due.delete(chore);
    try {
      if (chore === SURVEY) for (const id of await this.tables.survey()) this.add(id);
      else if (await this.turns.take(chore).catch(passOver(`Game ${chore} cannot be played`)))
        this.add(chore);
    } catch (error) {
      if (!isPassing(error)) throw error;
      if (this.isCutOff) return;
      warn(`${(error as Error).message} Trying again soon.`);
      clearTimeout(this.retry);
      this.retry = setTimeout(() => this.add(SURVEY), RETRY_MS + askedWaitMs(error));
    }
  }
}
