import { DealAudit } from './deal-audit.js';
import { commitmentTo } from './draws.js';
import type { EventOf, GameRecord } from './types.js';

export interface DealCheck {
  /**
   * - `fair`: every draw follows from the seed behind the commitment that was given.
   * - `self-consistent`: they follow from the record's seed, but someone may have chosen it.
   * - `failed`: the seed or a draw is not what it must be.
   * - `unchecked`: the record has no seed yet.
   */
  readonly verdict: 'fair' | 'self-consistent' | 'failed' | 'unchecked';
  /** The verdict as a sentence for a player. */
  readonly detail: string;
  /** How many shuffles, rolls and lots were recomputed. */
  readonly draws: number;
  /** With `failed`, the entry at fault. */
  readonly version: number | null;
}

export interface DealCheckOptions {
  /** The game's `commitment`, as it was seen before play. Never take it from the record. */
  readonly commitment?: string | null;
}

/** Recomputes the commitment and every shuffle, deal and roll of a record. It does not judge moves. */
export function checkDeal(record: GameRecord, options: DealCheckOptions = {}): Promise<DealCheck> {
  return Promise.resolve().then(() => verdictOn(record, options));
}

function verdictOn(record: GameRecord, { commitment = null }: DealCheckOptions): DealCheck {
  const created = record.entries[0]?.events[0];
  if (created?.type !== 'GameCreated')
    return failed(1, 'The record does not begin with GameCreated.');
  const { seed } = created;
  if (!seed) return unchecked('The seed is secret until the game has ended.');

  if (!/^[0-9a-f]{64}$/.test(seed) || commitmentTo(seed) !== created.commitment) {
    return failed(1, 'The seed does not hash to the record’s commitment.');
  }
  if (commitment !== null && commitment.trim().toLowerCase() !== created.commitment) {
    return failed(1, 'The seed is not the one that was committed to before play.');
  }

  const audit = new DealAudit(seed, created);
  for (const [index, { version, events }] of record.entries.entries()) {
    if (version !== index + 1)
      return failed(index + 1, `Entry ${index + 1} is missing.`, audit.drawCount);
    for (const event of events) {
      if (audit.accepts(event)) continue;
      const detail = `${event.type} in entry ${version} does not follow from the seed.`;
      return failed(version, detail, audit.drawCount);
    }
  }
  const draws = audit.drawCount;
  if (!record.entries.some(({ events }) => events.at(-1)?.type === 'GameEnded')) {
    return failed(record.entries.length, 'The record stops before the game has ended.', draws);
  }
  const doubt = doubtAbout(created, commitment);
  const detail = doubt
    ? `Every shuffle and roll follows from the record’s seed. ${doubt}`
    : 'Every shuffle and roll follows from the seed that was committed to before play.';
  return { verdict: doubt ? 'self-consistent' : 'fair', detail, draws, version: null };
}

function doubtAbout({ origin }: EventOf<'GameCreated'>, commitment: string | null): string | null {
  if (origin === 'seeded') return 'The host chose that seed, and so could know them all.';
  if (commitment !== null) return null;
  return 'Without the commitment from before play, nothing shows when that seed was chosen.';
}

function failed(version: number, detail: string, draws = 0): DealCheck {
  return { verdict: 'failed', detail, draws, version };
}

function unchecked(detail: string): DealCheck {
  return { verdict: 'unchecked', detail, draws: 0, version: null };
}
