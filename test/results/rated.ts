import { until } from '../support/api.js';

export const DUEL_POOL = 'marbles-2-2-cards';

/** Waits until a game has been counted, and gives each seat's change. */
export async function changesIn(caller, game) {
  const isCounted = ({ seats }) => seats.every(({ ratingChange }) => ratingChange);
  return (await until(() => caller.game(game), isCounted)).seats.map((it) => it.ratingChange);
}

/** A rated duel that the second player resigns. */
export async function beat(key, winner, loser) {
  const game = await key.seat([winner, loser], { rated: true });
  await loser.act(game, 'resign');
  return game;
}

export async function ratingsOf(player, asker = player) {
  return (await asker.read(`/v1/players/${player.id}/ratings`)).items;
}

export function playersOf(key, ...names) {
  return Promise.all(names.map((name) => key.player(name)));
}
