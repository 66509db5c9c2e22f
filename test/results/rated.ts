import { until } from '../support/api.js';

export const DUEL_POOL = 'marbles-2-2-cards';

/** Waits until a game has been counted, and gives each seat's change. */
export async function changesIn(caller, game) {
  const isCounted = ({ seats }) => seats.every(({ ratingChange }) => ratingChange);
  return (await until(() => caller.game(game), isCounted)).seats.map((it) => it.ratingChange);
}

/** Plays until each of these players, who are given by seat, has made a move. */
export async function allMove(game, players) {
  const unmoved = new Set(players.keys());
  for (let now = await players[0].game(game); unmoved.size > 0;) {
    const { seat } = now.waitingFor[0];
    unmoved.delete(seat);
    ({ game: now } = await players[seat].move(game));
  }
  return game;
}

/** A rated game that a key has made, and in which everyone has moved. */
export async function underWay(key, players, input = {}) {
  return allMove(await key.seat(players, { rated: true, ...input }), players);
}

/** Some of a game's players, by seat. */
export function bySeat({ seats }, players) {
  return seats.map(({ player }) => players.find(({ id }) => id === player.id));
}

/** A rated duel that the second player resigns. */
export async function beat(key, winner, loser) {
  const game = await underWay(key, [winner, loser]);
  await loser.act(game, 'resign');
  return game;
}

export async function ratingsOf(player, asker = player) {
  return (await asker.read(`/v1/players/${player.id}/ratings`)).items;
}

export function playersOf(key, ...names) {
  return Promise.all(names.map((name) => key.player(name)));
}
