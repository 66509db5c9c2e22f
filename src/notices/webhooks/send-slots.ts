import type { DueHook } from './delivery.store.js';

const MOST_FOR_A_HOOK = 16;
const MOST_SHARED = 512;
/** The rest are kept for players who have no attempt under way, so silent receivers cannot take all. */
const MOST_IN_ALL = 1024;

/** Decides how many attempts each webhook may begin, given those that are under way. */
export function slotsFor(
  due: readonly DueHook[],
  underWay: readonly DueHook[],
): Map<string, number> {
  const busyPlayers = new Set(underWay.map(({ playerId }) => playerId));
  const held = new Map<string, number>();
  for (const { id } of underWay) held.set(id, (held.get(id) ?? 0) + 1);

  const slots = new Map<string, number>();
  let total = underWay.length;
  // A round gives one more to each hook that holds as few as the round's number.
  for (let round = 0; round < MOST_FOR_A_HOOK; round++) {
    for (const { id, playerId } of due) {
      const given = slots.get(id) ?? 0;
      const hasRoom = total < (busyPlayers.has(playerId) ? MOST_SHARED : MOST_IN_ALL);
      if (!hasRoom || given + (held.get(id) ?? 0) > round) continue;
      slots.set(id, given + 1);
      busyPlayers.add(playerId);
      total++;
    }
  }
  return slots;
}
