/** Games that exist so that every kind of event is stored, and not only those of quiet play. */
import assert from 'node:assert/strict';
import { begin, DICE, DUEL, playOn, TOCK, until } from '../playing.js';

/** The first takes an outage and the second thirty days. The third only stands for events to come. */
const NOT_STORED = ['DeadlineExtended', 'NobodyReturned', 'UnknownEvent'];

export async function fillRareEvents(players) {
  const pair = players.slice(2);
  // The first one's deadlines pass while the others are played.
  const [missed, brawl, diceBrawl, unsure] = await Promise.all([
    missTurns(pair),
    brawlUntil(TOCK, players, ['MarbleCaptured', 'MarblesSwapped', 'BonusCardDrawn']),
    brawlUntil(DICE, pair, ['MarbleCaptured', 'DiceLost', 'TurnSkipped']),
    changeMinds(pair),
  ]);
  return { missed, brawl, diceBrawl, unsure };
}

/** The events that only house rules bring about. */
export async function fillHouseEvents(players) {
  const faces = [2, 3, 4, 5].map((steps) => ({
    face: `d${steps}`,
    actions: [{ kind: 'start' }, { kind: 'move', steps }],
    then: 'again',
  }));
  const dice = {
    game: 'marbles',
    seats: 2,
    mode: 'one-die',
    house: { faces, thirdSixEndsTurn: true },
  };
  const [dog, toc, streaks] = await Promise.all([
    brawlUntil({ ...TOCK, preset: 'dog' }, players, ['DealPassed', 'HandFolded', 'GiftReceived']),
    brawlUntil({ ...TOCK, preset: 'toc' }, players, ['DiscardForced']),
    brawlUntil(dice, players.slice(2), ['RollVoided']),
  ]);
  return { dog, toc, streaks };
}

export async function expectEveryEvent(games, { openApi }) {
  const types = Object.keys(openApi.components.schemas.GameEvent.discriminator.mapping);
  const stored = new Set(NOT_STORED);
  for (const game of Object.values(games)) for (const type of await typesIn(game)) stored.add(type);
  const missing = types.filter((type) => !stored.has(type));
  assert(missing.length === 0, `No game has stored ${missing.join(', ')}.`);
}

async function typesIn({ id, players: [{ client }] }) {
  const entries = await client.gameLog(id, { limit: 1000 }).all();
  return entries.flatMap(({ events }) => events.map(({ type }) => type));
}

async function missTurns(players) {
  const game = await begin({ ruleset: DUEL, turnSeconds: 1 }, players, 0);
  const { seat } = await until('a seat to be away', async () =>
    (await players[0].client.game(game.id)).seats.find(({ away }) => away),
  );
  await players[seat].client.reclaimSeat(game.id);
  await players[seat].client.resignGame(game.id);
  return game;
}

async function brawlUntil(ruleset, players, wanted) {
  const game = await begin({ ruleset, seed: 'brawl' }, players, 0);
  const harm = ({ kind, parts }) =>
    (kind === 'swap') + 2 * parts.flatMap((it) => it.captures).length;
  const fiercest = (moves) => moves.reduce((a, b) => (harm(b) > harm(a) ? b : a));
  await until(wanted.join(), async () => {
    await playOn(game.id, players, 10, fiercest);
    const types = await typesIn(game);
    return wanted.every((type) => types.includes(type));
  });
  return game;
}

async function changeMinds([host, guest]) {
  const { id, invite } = await host.client.createGame({ ruleset: TOCK, seat: 1 });
  await host.client.invitePlayer(id, { playerId: guest.id, seat: 3 });
  await guest.client.leaveGame(id);
  await guest.client.joinGame(id, { invite, seat: 2, entropy: 'salt' });
  await guest.client.leaveGame(id);
  await guest.client.joinGame(id, { invite, seat: 3 });
  await host.client.seatBots(id);

  for (const { client } of [host, guest]) await client.pauseGame(id);
  await guest.client.resumeGame(id);
  await host.client.pauseGame(id);
  await host.client.resumeGame(id);
  await playOn(id, [host, guest], 0);
  // Paused, so that nothing is played for the seat while the answers are taken.
  for (const { client } of [host, guest]) await client.pauseGame(id);
  await guest.client.updateSeat(id, { autoPlay: true });
  return { id, players: [host, guest] };
}
