/** Compares what clients were told with the log as it stands afterwards. */
import { hash } from 'node:crypto';
import { call } from './transports.js';

/** An entry in brief: the digest covers all of it, whatever the order of its fields. */
interface Mark {
  version: number;
  digest: string;
}

/** What one seat's client was told. */
export interface Testimony {
  gameId: string;
  token: string;
  heard: Mark[];
  confirmed: (Mark & { key: string; chosenAt: number })[];
  /** The moves of each plan that was sent. */
  planned?: string[][];
  /** Moves that never got a verdict, and so may or may not be in the log. */
  unanswered: number;
}

export interface Finding {
  kind: 'lost' | 'doubled' | 'gap' | 'stuck';
  detail: string;
}

export function markOf(entry): Mark {
  const inOrder = (_key, value) =>
    value?.constructor === Object ? Object.entries(value).sort() : value;
  return { version: entry.version, digest: hash('sha1', JSON.stringify(entry, inOrder), 'base64') };
}

/** Checks every seat of every game, and counts the log's entries by who made them. */
export async function check(url: string, games: Testimony[][]) {
  const findings: Finding[] = [];
  const entriesBy = { player: 0, bot: 0, timeout: 0, system: 0, plan: 0 };
  for (const seats of games) {
    for (const [seat, testimony] of seats.entries()) {
      const log = await logOf(url, testimony);
      for (const [kind, what] of faultsIn(log, testimony, seat)) {
        findings.push({ kind, detail: `game ${testimony.gameId}, seat ${seat}: ${what}` });
      }
      if (seat === 0) for (const { by } of log) entriesBy[by]++;
    }
  }
  return { findings, entriesBy };
}

/** The whole log, as this seat may see it. */
async function logOf(url: string, { gameId, token }: Testimony) {
  const log = [];
  for (let after = 0; after !== null;) {
    const page = await call(`${url}/v1/games/${gameId}/log?after=${after}&limit=1000`, { token });
    if (page.code) throw new Error(`The log of game ${gameId} cannot be read: ${page.code}`);
    log.push(...page.body.items);
    after = page.body.next;
  }
  return log;
}

function* faultsIn(log, testimony: Testimony, seat: number): Generator<[Finding['kind'], string]> {
  const { heard, confirmed, planned = [], unanswered } = testimony;
  const digests = log.map((entry) => markOf(entry).digest);

  for (const { version, digest } of confirmed) {
    if (digests[version - 1] !== digest) yield ['lost', `entry ${version} is not as confirmed`];
  }

  const distinct = (field: string) => new Set(confirmed.map((it) => it[field])).size;
  const keys = distinct('key');
  if (distinct('version') !== keys) yield ['doubled', 'keys and entries are not one to one'];
  if (distinct('chosenAt') !== keys) yield ['doubled', 'two moves were confirmed for one turn'];
  const logged = log.filter((it) => it.by === 'player' && it.seat === seat && it.move).length;
  if (logged > keys + unanswered) yield ['doubled', `${logged} moves logged, ${keys} confirmed`];

  const byPlan = log.filter((it) => it.by === 'plan' && it.seat === seat).map(({ move }) => move);
  for (const move of new Set(byPlan)) {
    const plans = planned.filter((moves) => moves.includes(move)).length;
    if (byPlan.filter((it) => it === move).length > plans)
      yield ['doubled', `${move} was played by more plans than had it`];
  }
  if (byPlan.length > planned.length) yield ['doubled', 'a plan was played twice'];

  const hole = log.findIndex(({ version }, index) => version !== index + 1);
  if (hole >= 0) yield ['gap', `the log lacks entry ${hole + 1}`];
  const stray = heard.findIndex(({ digest }, index) => digest !== digests[index]);
  if (stray >= 0) yield ['gap', `item ${stray + 1} of the stream is not that of the log`];

  if (log.at(-1).events.at(-1).type !== 'GameEnded') yield ['stuck', `it stops at ${log.length}`];
  else if (heard.length < log.length) yield ['gap', `the stream stops at ${heard.length}`];
}
