import { DUEL, eventsOf, playOn, refusal, seatTable, TOCK, until } from '../support/api.js';
import { newDatabase, withPostgres } from '../support/databases.js';
import { Service, useSharedService } from '../support/service.js';
import { listen } from '../support/streams.js';
import { candidatesOf } from './support.js';

const service = useSharedService();
const pathOf = ({ id }) => `/v1/games/${id}/plan`;
const plan = (player, game, body, headers) => player.send('put', pathOf(game), body, headers);
const duel = (where = service, more = {}) =>
  seatTable(where, { ruleset: DUEL, dealer: 1, ...more });
const byPlan = async (player, game) =>
  (await player.log(game, '&text=true')).filter(({ by }) => by === 'plan');

test('the first legal move of a plan is played as the turn comes, once, and nobody is told to move', async () => {
  const { game, players } = await duel();
  const notices = await listen(players[1], '/v1/me/stream');
  const [move] = await candidatesOf(players[1], game);
  const moves = [`${move.split(':')[0]}:t3-t4`, ` ${move.toLowerCase()}`];
  const send = () => plan(players[1], game, { moves }, { 'Idempotency-Key': 'once' });
  const saved = (await send()).body;
  expect([saved.moves[1], await players[1].read(pathOf(game))]).toEqual([move, saved]);

  await players[0].move(game);
  const [entry] = await until(
    () => byPlan(players[0], game),
    (it) => it.length > 0,
  );
  expect(entry).toMatchObject({
    seat: 1,
    move,
    version: game.version + 2,
    text: expect.stringContaining('as planned'),
  });
  expect((await send()).body).toEqual(saved);
  expect(refusal(await players[1].get(pathOf(game)))).toBe('404 NOT_FOUND');

  await players[0].move(game);
  expect(await notices.waitFor(1)).toMatchObject([
    { type: 'your-turn', version: game.version + 3 },
  ]);
  notices.close();
});

test('a plan with no legal move leaves the turn to its player, and serves no later one', async () => {
  const { game, players } = await duel();
  await plan(players[1], game, { moves: ['pass'] });
  await players[0].move(game);
  expect((await players[1].read('/v1/me/games?turn=mine')).items).toHaveLength(1);
  await players[1].move(game);
  expect(refusal(await players[1].get(pathOf(game)))).toBe('404 NOT_FOUND');
});

test('saving checks the notation, the hand and the version, and a plan can be dropped', async () => {
  const { game, players } = await duel();
  const [held] = game.position.hand;
  const refusalOf = async (body) => refusal(await plan(players[1], game, body));
  expect(await refusalOf({ moves: ['forward'] })).toBe('400 INVALID_INPUT');
  expect(await refusalOf({ moves: [] })).toBe('400 INVALID_INPUT');
  expect(await refusalOf({ moves: [`${held}:give`] })).toBe('400 INVALID_INPUT');
  expect(await refusalOf({ moves: [`${held}:discard`] })).toBe('422 ILLEGAL_MOVE');
  expect(await refusalOf({ moves: ['d6:b1-t28'] })).toBe('422 ILLEGAL_MOVE');
  expect(await refusalOf({ moves: ['pass'], version: game.version - 1 })).toBe('409 STALE_VERSION');

  await plan(players[1], game, {
    moves: await candidatesOf(players[1], game),
    version: game.version,
  });
  await players[1].ok('delete', pathOf(game));
  await players[0].move(game);
  expect((await players[1].move(game)).entry.by).toBe('player');
});

test.each([false, true])(
  'a push of my marble stops my plan, unless evenIfDisturbed is set (%s)',
  async (evenIfDisturbed) => {
    const faces = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ').map((face) => ({
      face,
      actions: [{ kind: 'start' }, { kind: 'push', steps: 3 }, { kind: 'move', steps: 1 }],
    }));
    const ruleset = { ...DUEL, house: { faces, headStart: true, centre: 'none' } };
    const { game, players } = await duel(service, { ruleset });
    const [card] = (await players[1].game(game)).position.hand;
    await plan(players[1], game, { moves: [`${card}:b1-t28`], evenIfDisturbed });
    await players[0].act(game, 'moves', { move: `${game.position.hand[0]}:t28-t31` });
    if (evenIfDisturbed)
      return void (await until(
        () => byPlan(players[0], game),
        (it) => it.length === 1,
      ));
    expect((await players[1].read(pathOf(game))).disturbed).toBe(true);
    expect((await players[1].move(game)).entry.by).toBe('player');
  },
);

test('a plan outlives an exchange, which it does not serve', async () => {
  const table = await seatTable(service, { ruleset: { ...TOCK, preset: 'toc' }, seed: 'plans' });
  const { game, players } = table;
  const leader = players[(game.dealer + 1) % 4];
  const given = `${(await leader.game(game)).position.hand[0]}:`;
  await plan(leader, game, {
    moves: (await candidatesOf(leader, game)).filter((it) => !it.startsWith(given)),
  });
  await playOn(table, 4);
  await until(
    () => byPlan(leader, game),
    (it) => it.length === 1,
  );
  const gifts = (await leader.log(game)).filter(
    (entry) => eventsOf([entry], 'GiftChosen').length > 0,
  );
  expect(gifts.map(({ by }) => by)).toEqual(Array(4).fill('player'));
});

withPostgres('over two instances', () => {
  test('a plan that one saved is played once, though the other has an older game in its cache', async () => {
    const database = await newDatabase();
    const [one, other] = [await Service.start(database), await Service.start(database)];
    const { game, players } = await duel(one);
    const [move] = await candidatesOf(players[1], game);
    await plan(players[1].on(other), game, { moves: [move] });
    await players[0].act(game, 'moves', { move: game.legalMoves[0].move });
    await until(
      () => players[0].game(game),
      ({ version }) => version === game.version + 2,
    );
    await players[0].move(game);
    expect((await players[1].on(other).move(game)).entry.by).toBe('player');
    expect(await byPlan(players[0], game)).toMatchObject([{ move }]);
    await Promise.all([one.stop(), other.stop()]);
    expect([...one.faults, ...other.faults]).toEqual([]);
  });
});

describe('where a partner can be captured, a plan', () => {
  const ruleset = { ...TOCK, house: { landingOnFriend: 'capture-partner' } };
  /** The last move but one is the partner's, and puts a marble in the way of the planned seven. */
  const MOVES = [
    'KC:b2-t36',
    'KD:b3-t54',
    'AH:b0-t0',
    'QH:t54-t66',
    'AD:t36-t37',
    'JD:t37=t66',
    '4D:t0-t68',
    '9C:discard',
  ];
  const [PLANNER, CAPTURE] = [2, '7D:t66-t1'];

  test.each([
    ['leaves to its player the capture of one who has come there since', 2, false, []],
    ['makes that capture if it is to be played even if disturbed', 2, true, [CAPTURE]],
    ['captures one who was there when it was saved', 1, false, [CAPTURE]],
  ])('%s', async (_rule, movesAhead, evenIfDisturbed, played) => {
    const { game, players, onTurn } = await seatTable(service, { ruleset, seed: 'p995' });
    const [planner, play] = [
      players[PLANNER],
      async (move) => (await onTurn()).act(game, 'moves', { move }),
    ];
    for (const move of MOVES.slice(0, -movesAhead)) await play(move);
    await plan(planner, game, { moves: [CAPTURE], evenIfDisturbed });
    const notices = await listen(planner, '/v1/me/stream');
    for (const move of MOVES.slice(-movesAhead)) await play(move);
    const entries = await until(
      () => byPlan(planner, game),
      (it) => it.length + notices.items.length > 0,
    );
    notices.close();
    expect(entries.map(({ move }) => move)).toEqual(played);
  });
});
