import { botsAt, DUEL, register, seatTable } from '../support/api.js';
import { useSharedService } from '../support/service.js';
import { listen, subscribe } from '../support/streams.js';

const service = useSharedService();
const MY_TURNS = 'subscription { myTurns { id type gameId version deadline } }';

/** A game in which `player` has seat 0, and seat `turn` is to move. */
async function duel(player, turn, turnSeconds) {
  const game = await player.create({ ruleset: DUEL, dealer: 1 - turn, turnSeconds });
  const other = await register(service);
  return { ...(await other.act(game, 'join', { invite: game.invite })), other };
}

test('my games come by soonest deadline and then newest first, filtered and paged', async () => {
  const [player, friend] = [await register(service), await register(service)];
  const ended = await player.act(await duel(player, 0), 'resign');
  const week = await duel(player, 0, 604_800);
  const untimed = await duel(player, 0);
  const hour = await duel(player, 1, 3600);
  const day = await duel(player, 0, 86_400);
  const hosted = await player.create({ ruleset: DUEL, seat: null });
  const invited = await friend.create({ ruleset: DUEL, invite: [player.id] });
  const cancelled = await player.act(await player.create({ ruleset: DUEL }), 'cancel');
  const left = await friend.create({ ruleset: { game: 'tock' }, visibility: 'public' });
  await player.act(await player.act(left, 'join'), 'leave');

  const list = async (query, limit = 100) => {
    const ids = [];
    for (let after = ''; after !== null;) {
      const { items, next } = await player.read(`/v1/me/games?limit=${limit}&${query}${after}`);
      ids.push(...items.map(({ id }) => id));
      after = next && `&after=${next}`;
    }
    return ids;
  };
  const idsOf = (...games) => games.map(({ id }) => id);
  for (const limit of [1, 3, 6, 100]) {
    expect(await list('', limit)).toEqual(
      idsOf(hour, day, week, invited, hosted, untimed, cancelled, ended),
    );
  }
  expect(await list('turn=mine', 2)).toEqual(idsOf(day, week, untimed));
  expect(await list('turn=theirs')).toEqual(idsOf(hour));
  expect(await list('turn=mine&status=finished')).toEqual([]);
  expect(await list('status=finished')).toEqual(idsOf(ended));
  expect(await list('status=waiting&role=invited')).toEqual(idsOf(invited));
  expect((await player.read('/v1/me/games?turn=mine')).items[0]).toEqual(await player.game(day));
});

describe.each([
  ['the stream', (player) => listen(player, '/v1/me/stream')],
  ['the subscription', (player) => subscribe(player, MY_TURNS)],
])('%s of my turns', (_name, open) => {
  test('first sends each turn that waits, then news, and the same turn has the same id', async () => {
    const player = await register(service);
    const [later, sooner, theirs] = [
      await duel(player, 0, 7200),
      await duel(player, 0, 3600),
      await duel(player, 1),
    ];
    const stream = await open(player);
    expect(await stream.waitFor(2)).toMatchObject(
      [sooner, later].map(({ id, version, waitingFor }) => ({
        type: 'your-turn',
        gameId: id,
        version,
        deadline: waitingFor[0].deadline,
      })),
    );

    const { entry } = await theirs.other.move(theirs);
    await sooner.other.act(sooner, 'resign');
    const invitation = await later.other.create({ ruleset: DUEL, invite: [player.id] });
    expect((await stream.waitFor(5)).slice(2)).toMatchObject([
      { type: 'your-turn', gameId: theirs.id, version: entry.version, deadline: null },
      { type: 'game-ended', gameId: sooner.id },
      { type: 'invited', gameId: invitation.id },
    ]);
    stream.close();

    const again = await open(player);
    expect(await again.waitFor(2)).toEqual([stream.items[1], stream.items[2]]);
    again.close();
  });
});

test('a host who does not play hears of the start, each person’s turn and the end', async () => {
  const [host, player] = [await register(service), await register(service)];
  const stream = await listen(host, '/v1/me/stream');
  const game = await host.create({ ruleset: DUEL, seat: null, dealer: 1, bots: botsAt([1]) });
  await player.act(game, 'join', { invite: game.invite });
  await player.act(game, 'resign');
  expect((await stream.waitFor(3)).map(({ type }) => type)).toEqual([
    'game-started',
    'turn-started',
    'game-ended',
  ]);
  stream.close();
});

test('a resumed game announces its turn again, but a vote to pause does not', async () => {
  const { game, players } = await seatTable(service, { ruleset: DUEL, dealer: 1 });
  const stream = await listen(players[0], '/v1/me/stream');
  for (const player of players) await player.act(game, 'pause');
  const { version } = await players[1].act(game, 'resume');
  expect((await stream.waitFor(2)).map((notice) => notice.version)).toEqual([
    game.version,
    version,
  ]);
  stream.close();
});
