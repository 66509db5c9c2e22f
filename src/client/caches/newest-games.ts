import { type Fields, liveKeyOf, snapshotKey } from './cache-keys.js';

const GAMES_REMEMBERED = 10_000;

/** Nothing else is searched: `metadata` is a stranger's JSON, and could pose as a game. */
const HOLDS_GAMES = ['MoveResult', 'Entry', 'GameConnection', 'GameEdge'];

export interface Answer {
  readonly data?: unknown;
}

/** Remembers the newest version of each live game, so that a late answer cannot replace it. */
export class NewestGames {
  private readonly versions = new Map<string, number>();

  /** The same answer, with a snapshot's key on each game of which a newer version has come. */
  sift<Result extends Answer>(result: Result): Result {
    return isObject(result.data) ? { ...result, data: this.siftFields(result.data) } : result;
  }

  private siftFields(fields: Fields): Fields {
    return Object.fromEntries(Object.entries(fields).map(([key, it]) => [key, this.siftValue(it)]));
  }

  private siftValue(value: unknown): unknown {
    if (Array.isArray(value)) return value.map((it) => this.siftValue(it));
    if (!isObject(value)) return value;
    if (value.__typename === 'Game') return this.siftGame(value);
    return HOLDS_GAMES.some((type) => type === value.__typename) ? this.siftFields(value) : value;
  }

  private siftGame(game: Fields): Fields {
    const { cacheKey, version } = game;
    const isLive = typeof cacheKey === 'string' && liveKeyOf(cacheKey) === cacheKey;
    if (!isLive || typeof version !== 'number') return game;
    if (version < (this.versions.get(cacheKey) ?? 0))
      return { ...game, cacheKey: snapshotKey(cacheKey, version) };

    this.versions.delete(cacheKey);
    this.versions.set(cacheKey, version);
    const [stalest = ''] = this.versions.keys();
    if (this.versions.size > GAMES_REMEMBERED) this.versions.delete(stalest);
    return game;
  }
}

function isObject(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}
