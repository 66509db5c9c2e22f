import { allMove, changesIn, playersOf, ratingsOf, underWay } from '../results/rated.js';
import { botsAt, DUEL, playOn, refusal, register, seatTable, TOCK } from '../support/api.js';
import { newApplication } from '../support/applications.js';
import { useSharedService } from '../support/service.js';
import { listen } from '../support/streams.js';

const service = useSharedService();
const put = (caller, { id }, seat, body, headers?) =>
  caller.send('put', `/v1/games/${id}/seats/${seat}`, body, headers);
const ask = (caller, game, seat, { id }) => put(caller, game, seat, { playerId: id });

async function replace(asker, game, seat, newcomer) {
  expect((await ask(asker, game, seat, newcomer)).status).toBe(200);
  return newcomer.act(game, 'join');
}

test('a substitute is invited, and by joining gets the hand and the clock but no plan', async () => {
  const { game, players } = await seatTable(service, {
    ruleset: DUEL,
    dealer: 1,
    turnSeconds: 600,
  });
  const [leaver, newcomer] = [players[0], await register(service, 'Newcomer')];
  await leaver.ok('put', `/v1/games/${game.id}/plan`, { moves: ['pass'] });
  const notices = await listen(newcomer, '/v1/me/stream');
  await ask(leaver, game, 0, newcomer);
  const { items } = await newcomer.read('/v1/me/games?role=invited');
  expect(items).toMatchObject([{ id: game.id, you: null, invited: [{ heldSeat: 0 }] }]);

  const taken = await newcomer.act(game, 'join');
  expect(taken).toMatchObject({
    you: 0,
    position: game.position,
    waitingFor: game.waitingFor,
    invited: [],
    substitutions: [{ seat: 0, player: { id: newcomer.id }, formerPlayer: { id: leaver.id } }],
  });
  expect(refusal(await newcomer.get(`/v1/games/${game.id}/plan`))).toBe('404 NOT_FOUND');
  expect((await notices.waitFor(3)).map(({ text }) => text)).toEqual([
    'Newcomer is asked to take over seat 0.',
    'Newcomer takes over from Seat 0.',
    'Newcomer takes over from Seat 0. It is Newcomer’s turn.',
  ]);
  notices.close();
  expect((await leaver.read('/v1/me/games?role=player')).items).toEqual([]);
});

test('the leaver sees no more than a spectator, on an open stream and in a repeated request too', async () => {
  const { game, players } = await seatTable(service, { ruleset: DUEL, dealer: 1 });
  const leaver = players[0];
  const first = { move: game.legalMoves[0].move };
  const move = () =>
    leaver.ok('post', `/v1/games/${game.id}/moves`, first, { 'Idempotency-Key': 'first' });
  await move();
  const stream = await listen(
    leaver,
    `/v1/games/${game.id}/stream?include=game&after=${game.version + 1}`,
  );
  const newcomer = await register(service, 'Newcomer');
  const { version } = await replace(leaver, game, 0, newcomer);
  const last = await playOn({ game, players: [newcomer, players[1]] }, 12);
  await stream.waitFor((it) => it.version === last.version);
  stream.close();

  const since = stream.items.filter((it) => it.version >= version);
  const deals = since.flatMap(({ events }) => events).filter(({ type }) => type === 'CardsDealt');
  expect(new Set(deals.map(({ cards }) => cards))).toEqual(new Set([null]));
  const views = [
    ...since.map((it) => it.game),
    (await move()).game,
    await leaver.game(game, '?at=2'),
  ];
  expect(new Set(views.flatMap(({ seats }) => seats.map(({ hand }) => hand)))).toEqual(
    new Set([null]),
  );
  const log = await newcomer.log(game, '&text=true');
  expect(log[game.version].text).toMatch(/^Seat 0 /);
  // As its host, the leaver has no seat now, and must not become the referee of their own game.
  expect(refusal(await leaver.post(`/v1/games/${game.id}/end`, { winner: 0 }))).toBe(
    '403 FORBIDDEN',
  );
});

test('a player fills their own seat or a gone teammate’s, and never with one who has sat in another', async () => {
  const { game, players } = await seatTable(service, { ruleset: TOCK });
  const [first, second] = [await register(service), await register(service)];
  for (const seat of [1, 2])
    expect(refusal(await ask(players[0], game, seat, first))).toBe('403 FORBIDDEN');
  await replace(players[1], game, 1, first);
  await players[2].act(game, 'resign');
  for (const sitter of [first, players[1], players[2]])
    expect(refusal(await ask(players[0], game, 2, sitter))).toBe('409 ALREADY_SEATED');
  expect((await replace(players[0], game, 2, second)).seats[2]).toMatchObject({
    resigned: false,
    bot: null,
  });
  expect((await replace(first, game, 1, players[1])).you).toBe(1);

  for (const [seat, body, field] of [
    [4, { playerId: first.id }, 'seat'],
    [0, {}, 'playerId'],
    [0, { playerId: 'nobody' }, 'playerId'],
    [0, { playerId: first.id, externalId: 'x' }, 'externalId'],
  ])
    expect((await put(players[0], game, seat, body)).body).toMatchObject({
      code: 'INVALID_INPUT',
      field,
    });
});

test('an invitation opens the seat to nobody else, and ends when it is withdrawn, declined or replaced', async () => {
  const { game, players } = await seatTable(service, { ruleset: DUEL });
  const [one, other] = [await register(service), await register(service)];
  const join = async (who) =>
    refusal(await who.post(`/v1/games/${game.id}/join`, { invite: game.invite }));
  const withdraw = (who) => who.send('delete', `/v1/games/${game.id}/invitations/${other.id}`);
  await ask(players[1], game, 1, one);
  expect(await join(other)).toBe('409 SEAT_TAKEN');
  await ask(players[1], game, 1, other);
  expect(await join(one)).toBe('409 SEAT_TAKEN');
  await players[0].ok('put', `/v1/me/blocks/${other.id}`);
  expect(await join(other)).toBe('403 FORBIDDEN');
  expect((await withdraw(players[0])).status).toBe(409);
  expect((await withdraw(players[1])).body.invited).toEqual([]);
  await ask(players[1], game, 1, one);
  expect((await one.act(game, 'leave')).invited).toEqual([]);
  await ask(players[1], game, 1, one);
  await one.ok('delete', '/v1/me');
  expect((await players[1].game(game)).invited).toEqual([]);
});

test('a host with no seat fills a bot’s seat', async () => {
  const [host, ann, bob] = [
    await register(service),
    await register(service),
    await register(service),
  ];
  const game = await host.create({
    ruleset: DUEL,
    seat: null,
    dealer: 1,
    bots: botsAt([1]),
    invite: [ann.id],
  });
  await ann.act(game, 'join');
  const { substitutions } = await replace(host, game, 1, bob);
  expect(substitutions).toMatchObject([{ formerPlayer: null, formerBot: 'easy' }]);
  await allMove(game, [ann, bob]);
});

test('a key seats its player at once. The leaver has lost, the newcomer is uncredited, and the record keeps it', async () => {
  const key = await newApplication(service);
  const [ann, bob, cy] = await playersOf(key, 'ann', 'bob', 'cy');
  const game = await underWay(key, [ann, bob]);
  const mutation = `mutation { substitutePlayer(input: { gameId: "${game.id}", seat: 0, externalId: "cy" }) { seats { externalId } } }`;
  expect((await key.graphql(mutation)).data.substitutePlayer.seats[0].externalId).toBe('cy');
  await bob.act(game, 'resign');

  expect((await changesIn(key, game)).map(({ outcome }) => outcome)).toEqual([
    'uncredited',
    'loss',
  ]);
  expect((await ann.game(game)).substitutions[0].formerRatingChange.outcome).toBe('loss');
  const moves = await Promise.all(
    [ann, bob, cy].map(async (it) => Math.sign((await ratingsOf(it))[0].rating - 25)),
  );
  expect(moves).toEqual([-1, -1, 0]);
  const wins = Object.fromEntries(
    (await key.read('/v1/standings')).items.map((it) => [it.player.id, it.wins]),
  );
  expect(wins).toEqual({ [ann.id]: 0, [bob.id]: 0, [cy.id]: 1 });
  const copy = await ann.ok(
    'post',
    '/v1/games/import',
    await ann.read(`/v1/games/${game.id}/export`),
  );
  expect(copy.substitutions).toMatchObject([{ formerPlayer: { name: 'Name of ann' } }]);
});
