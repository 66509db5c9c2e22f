import type { Game, Seat } from 'marbled/client';
import { useLoad } from '../shell/hooks.js';
import { sleep } from '../shell/network.js';
import { api } from '../shell/session.js';

/** Ratings are worked out a moment after the end, and for some endings never. */
const WAITS_MS = [0, 300, 1000, 2000, 4000, 8000];

/** The seats of a game, with their rating changes once it has ended. No entry has those. */
export function useRatedSeats(game: Game, watch: string | undefined): Seat[] {
  const isAwaited = game.rated && game.result !== null && !hasChanges(game);
  const { value } = useLoad(
    async (signal) => {
      for (const wait of isAwaited ? WAITS_MS : []) {
        await sleep(wait, signal);
        const read = await api().game(game.id, { watch }, { signal });
        if (hasChanges(read)) return read.seats;
      }
      return null;
    },
    [isAwaited],
  );
  return value ?? game.seats;
}

function hasChanges({ seats }: Game): boolean {
  return seats.some(({ ratingChange }) => ratingChange);
}
