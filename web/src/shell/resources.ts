/** What more than one screen reads, each under one key. */
import type {
  Block,
  Game,
  Listing,
  Me,
  PlayerStats,
  RuleBook,
  Ruleset,
  Schedule,
  Schemas,
} from 'marbled/client';
import type { Resource } from './cache.js';
import { serviceNow } from './network.js';
import { api } from './session.js';

export const ME: Resource<Me> = { key: ['me'], read: (signal) => api().me({ signal }) };

export const SERVICE: Resource<Schemas['Service']> = {
  key: ['service'],
  read: (signal) => api().service({ signal }),
  staleTime: 'static',
};

export const BLOCKS: Resource<Block[]> = {
  key: ['blocks'],
  read: (signal) => api().myBlocks({}, { signal }).all(),
};

export const SCHEDULE: Resource<Schedule> = {
  key: ['schedule'],
  read: (signal) => api().mySchedule({ signal }),
  // A form begins with it, and so must not be given an old copy.
  gcTime: 0,
};

export function statsOf(playerId: string): Resource<PlayerStats> {
  return {
    key: ['players', playerId, 'stats'],
    read: (signal) => api().playerStats(playerId, { signal }),
  };
}

/** Ratings are worked out a moment after the end, and again after a correction. */
const RATING_READS = 6;
const RECOUNT_MS = 4000;

/** A game as it is now. Only this read has its rematch and its changes of rating. */
export function gameNow(id: string, watch: string | undefined): Resource<Game> {
  return {
    key: ['games', id, watch],
    read: (signal) => api().game(id, { watch }, { signal }),
    // A game that was running when last read must not be taken for one that still is.
    gcTime: 0,
    againInMs(game, reads) {
      if (!game?.rated) return false;
      const correctedAt = Date.parse(game.corrections.at(-1)?.at ?? '');
      if (serviceNow() - correctedAt < RECOUNT_MS) return RECOUNT_MS / 4;
      const isAwaited = game.whyUnrated === null && game.seats.every((it) => !it.ratingChange);
      return reads < RATING_READS && isAwaited && 250 * 2 ** reads;
    },
  };
}

export function bookOfGame(
  id: string,
  codes: { watch?: string; invite?: string },
): Resource<RuleBook> {
  return {
    key: ['books', id],
    read: (signal) => api().gameRules(id, codes, { signal }),
    staleTime: 'static',
  };
}

export function bookOfRules(ruleset: Ruleset): Resource<RuleBook> {
  return {
    key: ['books', ruleset],
    read: (signal) => api().rules({ ruleset }, { signal }),
    staleTime: 'static',
  };
}

/** So many pages of a list, for a view that has a "Show more". */
export async function firstPages<Item>(
  listing: Listing<Item>,
  pages: number,
): Promise<{ items: readonly Item[]; hasMore: boolean }> {
  let { items, next } = await listing.page();
  for (let done = 1; done < pages && next !== null; done++) {
    const page = await listing.page(next);
    [items, next] = [[...items, ...page.items], page.next];
  }
  return { items, hasMore: next !== null };
}
