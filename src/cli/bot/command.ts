/** `marbled bot`: plays an arena module on a service. */
import { parse } from 'node:path';
import { ConnectionError, isApiError, MarbledClient } from '../../client/index.js';
import { type RulesFlags, rulesetFrom } from '../arena-rules.js';
import { type Account, botAccount } from './account.js';
import { BotModule } from './bot-module.js';
import { Runner } from './runner.js';
import { say, warn } from './say.js';
import { Tables, type Wishes } from './tables.js';
import { usualTokenFile } from './token-file.js';
import { Turns } from './turns.js';

export interface BotFlags extends RulesFlags {
  readonly url: string;
  readonly name?: string;
  readonly tokenFile?: string;
  readonly invitations: boolean;
  readonly atOnce: number;
  readonly games?: number;
  readonly timeout: number;
  readonly queue?: boolean;
  readonly rated?: boolean;
  readonly turnSeconds?: number;
  readonly partner?: string;
}

// prettier-ignore
const QUEUE_FLAGS = ['ruleset', 'preset', 'seats', 'teams', 'house', 'rated', 'turnSeconds', 'partner'] as const;
/** What the web client's queue offers first, so that the bot meets those who changed nothing. */
const USUAL_TURN_SECONDS = 120;
const LEAVING_MS = 5000;
/** One game's failing request holds up the others, and the runner tries again by itself. */
const RETRIES = { retries: 2, maxRetryAfterMs: 2000 };

export async function bot(path: string, flags: BotFlags): Promise<void> {
  const url = serviceUrl(flags.url);
  const wishes = await wishesIn(flags);
  const module = new BotModule(path, flags.timeout);
  try {
    await module.load();
    const name = flags.name ?? parse(path).name;
    const wanted = { url, name, tokenFile: flags.tokenFile ?? usualTokenFile(url, name) };
    await play(
      await botAccount(new MarbledClient({ baseUrl: url, ...RETRIES }), wanted),
      module,
      wishes,
    );
  } catch (cause) {
    const isElsewhere =
      cause instanceof ConnectionError || isApiError(cause, 'UNEXPECTED_RESPONSE', 'NOT_FOUND');
    throw isElsewhere ? new Error(`${cause.message} Is Marbled running at ${url}?`) : cause;
  } finally {
    module.close();
  }
}

async function play(account: Account, module: BotModule, wishes: Wishes): Promise<void> {
  const { client, me } = account;
  const stopping = new AbortController();
  const { signal } = stopping;
  for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => stopping.abort());
  say(`Playing as ${me.name}, whose player id is ${me.id}.`);

  const tables = new Tables(account, wishes, signal);
  try {
    await new Runner(client, tables, new Turns(client, module, signal), signal).run();
  } finally {
    stopping.abort();
  }
  if (!wishes.ticket) return;
  await tables
    .leaveQueue({ signal: AbortSignal.timeout(LEAVING_MS) })
    .catch(({ message }: Error) => warn(`The bot may still be in the queue. ${message}`));
}

/** In one form however it was typed, since a token is kept by it. */
function serviceUrl(typed: string): string {
  const url = URL.parse(typed.trim());
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    throw new Error('--url must be an http or https URL, such as http://127.0.0.1:3000.');
  return url.origin + url.pathname.replace(/(\/v1)?\/*$/, '');
}

async function wishesIn(flags: BotFlags): Promise<Wishes> {
  const { atOnce, games: inAll = Infinity, invitations: takesInvitations } = flags;
  const wishes = { atOnce, inAll, takesInvitations, ticket: null };
  if (!flags.queue) {
    const idle = QUEUE_FLAGS.find((it) => flags[it] !== undefined);
    if (idle) throw new Error(`--${idle.replace(/[A-Z]/, '-$&').toLowerCase()} needs --queue.`);
    return wishes;
  }
  const { rated, partner: partnerId, turnSeconds = USUAL_TURN_SECONDS } = flags;
  if (rated && flags.house !== undefined) throw new Error('A --rated game takes no --house rules.');
  const ruleset = (await rulesetFrom(flags)) as NonNullable<Wishes['ticket']>['ruleset'];
  return { ...wishes, ticket: { ruleset, turnSeconds: turnSeconds || null, rated, partnerId } };
}
