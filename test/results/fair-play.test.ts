import { range } from '../../src/lib/lists.js';
import { DUEL, refusal, register, TOCK, until } from '../support/api.js';
import { ADMIN_TOKEN, newApplication } from '../support/applications.js';
import { listen } from '../support/streams.js';
import { DAY, now, skipTo, travelTo, useTravellingService } from '../support/time-travel.js';
import {
  allMove,
  beat,
  bySeat,
  changesIn,
  DUEL_POOL,
  playersOf,
  ratingsOf,
  underWay,
} from './rated.js';

const service = useTravellingService({ ADMIN_TOKEN });
const RATED = { ruleset: DUEL, rated: true };
const outcomesOf = (changes) => changes.map(({ outcome, change }) => [outcome, Math.sign(change)]);
const [WIN, LOSS, UNCREDITED] = [
  ['win', 1],
  ['loss', -1],
  ['uncredited', 0],
];

const guests = (...names) => Promise.all(names.map((name) => register(service, name)));
const enqueue = (player, terms) => player.ok('post', '/v1/queue', terms);
const ticketOf = (player, { id }) => player.read(`/v1/queue/${id}`);

async function gameOf(player, ticket) {
  return player.game({
    id: (
      await until(
        () => ticketOf(player, ticket),
        (it) => it.gameId,
      )
    ).gameId,
  });
}

/** The game that the queue gives these players, however far apart their ratings are. */
async function matched(players, terms = RATED, more = []) {
  const tickets = [];
  for (const [index, player] of players.entries())
    tickets.push(await enqueue(player, { ...terms, ...more[index] }));
  if (!terms.turnSeconds) await travelTo(now() + 120_000);
  return gameOf(players[0], tickets[0]);
}

async function playedAndResigned(game, winner, loser) {
  return loser.act(await allMove(game, bySeat(game, [winner, loser])), 'resign');
}

/** Two others are matched on the same terms, which shows that the queue has looked at them. */
async function expectPassedOver(player, ticket, terms) {
  const others = await guests('Next', 'Last');
  const game = await matched(others, terms);
  expect(game.seats.map((it) => it.player.id)).not.toContain(player.id);
  expect((await ticketOf(player, ticket)).status).toBe('waiting');
}

describe('a game that ends before every person has moved', () => {
  test('counts for nobody', async () => {
    const [ann, bob] = await guests('Ann', 'Bob');
    const early = await matched([ann, bob]);
    await bySeat(early, [ann, bob])[early.position.turn].move(early);
    const ended = await bob.act(early, 'resign');
    const counted = await playedAndResigned(await matched([ann, bob]), ann, bob);
    await changesIn(ann, counted);
    expect((await ratingsOf(ann))[0].history.map(({ gameId }) => gameId)).toEqual([counted.id]);
    expect(await ann.read(`/v1/players/${ann.id}/stats`)).toMatchObject({ games: 1, wins: 1 });
    expect(ended.whyUnrated).toBe('ended-early');
  });

  test('makes the one who keeps leaving wait, and nobody else', async () => {
    const [quitter, stayer] = await guests('Quitter', 'Stayer');
    const terms = { ruleset: DUEL, turnSeconds: 7001 };
    for (let times = 0; times < 3; times++)
      await quitter.act(await matched([quitter, stayer], terms), 'resign');
    const ticket = await enqueue(quitter, terms);
    await expectPassedOver(quitter, ticket, terms);
    expect(Math.round((Date.parse(ticket.heldUntil) - now()) / 30_000)).toBe(2);
    expect((await enqueue(stayer, terms)).heldUntil).toBeNull();

    await travelTo(Date.parse(ticket.heldUntil));
    await quitter.act(await gameOf(quitter, ticket), 'resign');
    const next = await enqueue(quitter, { ...terms, turnSeconds: 7002 });
    expect(Math.round((Date.parse(next.heldUntil) - now()) / 30_000)).toBe(4);
  });
});

describe('the same people', () => {
  test('have three rated games a day, by the queue or by rematch, and are told before the next', async () => {
    const [ann, bob] = await guests('Ann', 'Bob');
    let last;
    for (let times = 0; times < 3; times++)
      last = await playedAndResigned(await matched([ann, bob]), ann, bob);
    const notices = await listen(bob, '/v1/me/stream');
    const fourth = await matched([ann, bob]);
    const told = { rated: false, whyUnrated: 'repeat', warnings: [{ code: 'UNRATED_REPEAT' }] };
    expect(fourth).toMatchObject(told);
    await notices.waitFor(({ type }) => type === 'game-started');
    notices.close();
    expect(notices.items[0].text).toContain('not rated');
    expect(await ann.act(last, 'rematch')).toMatchObject(told);

    await bob.act(fourth, 'resign');
    await travelTo(now() + DAY);
    expect((await ann.act(fourth, 'rematch')).rated).toBe(true);
  });

  test('get no more by beginning many at once', async () => {
    const players = await guests('Ann', 'Bob');
    const games = await Promise.all(
      range(5).map((it) => matched(players, { ...RATED, turnSeconds: 8000 + it })),
    );
    expect(games.filter(({ rated }) => rated)).toHaveLength(3);
  });
});

describe('the leaderboard', () => {
  let key, lucky, steady, rival, beaten;
  const board = async () => (await key.read(`/v1/leaderboards/${DUEL_POOL}`)).items;

  test('goes by a cautious estimate', async () => {
    key = await newApplication(service);
    [lucky, steady, rival, beaten] = await playersOf(key, 'lucky', 'steady', 'rival', 'beaten');
    // Wins over one who has long been beaten tell little, so the lucky one stays uncertain.
    for (let times = 0; times < 10; times++) await beat(key, lucky, beaten);
    for (const round of range(14))
      await (round === 7 ? beat(key, rival, steady) : beat(key, steady, rival));
    const leaders = await until(
      board,
      (it) => it.reduce((sum, { games }) => sum + games, 0) === 48,
    );
    const orderBy = (worth) =>
      leaders.toSorted((a, b) => worth(b) - worth(a)).map(({ rank }) => rank);
    expect(orderBy((it) => it.rating - 3 * it.uncertainty)).toEqual([1, 2, 3, 4]);
    expect(orderBy((it) => it.rating)).not.toEqual([1, 2, 3, 4]);
  });

  test('drops those who have stopped', async () => {
    await travelTo(now() + 91 * DAY);
    await changesIn(key, await beat(key, steady, rival));
    expect((await board()).map(({ player }) => player.id)).toEqual([steady.id, rival.id]);
  });
});

describe('when a partner resigns', () => {
  async function deserted(areFriends) {
    const players = await guests('A', 'B', 'C', 'D');
    const wishes = areFriends ? [1, 0].map((it) => ({ partnerId: players[it].id })) : [];
    const game = await matched(players, { ruleset: TOCK, rated: true }, wishes);
    const seated = bySeat(game, players);
    await allMove(game, seated);
    const seats = [0, 2, 1, 3].map((it) => (game.you + it) % 4);
    for (const seat of seats.slice(0, 2)) await seated[seat].act(game, 'resign');
    const outcomes = outcomesOf(await changesIn(players[0], game));
    return seats.map((seat) => outcomes[seat]);
  }

  test('the deserted one’s loss is uncredited, though they resign too', async () => {
    expect(await deserted(false)).toEqual([LOSS, UNCREDITED, WIN, WIN]);
  });

  test('both lose if they queued together', async () => {
    expect(await deserted(true)).toEqual([LOSS, LOSS, WIN, WIN]);
  });
});

test('the winner of a game never has a loss for being away', async () => {
  const key = await newApplication(service);
  const [ann, bob] = await playersOf(key, 'ann', 'bob');
  const game = await underWay(key, [ann, bob], { dealer: 1, turnSeconds: 60 });
  for (let times = 0; times < 3; times++) {
    await travelTo(now() + 61_000);
    await until(
      () => key.game(game),
      ({ position }) => position.turn === 1,
    );
    await bob.move(game);
  }
  const ended = await bob.act(game, 'resign');
  expect([ended.seats[0].away, ended.result.winner]).toEqual([true, 0]);
  expect(outcomesOf(await changesIn(key, game))).toEqual([UNCREDITED, LOSS]);
});

test('a rematch of a rated game is rated, names its people, and is for them alone', async () => {
  const [ann, bob, cy] = await guests('Ann', 'Bob', 'Cy');
  const game = await playedAndResigned(await matched([ann, bob]), ann, bob);
  const notices = await listen(bob, '/v1/me/stream');
  const declined = await ann.act(game, 'rematch');
  expect(declined).toMatchObject({ rated: true, hostless: true });
  const [{ text }] = await notices.waitFor(({ type }) => type === 'invited');
  notices.close();
  expect(text).toBe('Bob is offered a rated rematch with Ann.');
  expect((await bob.game(game)).rematch).toMatchObject({
    rated: true,
    players: [{ name: 'Ann' }],
    invited: [{ name: 'Bob' }],
  });
  const path = `/v1/games/${declined.id}`;
  expect(refusal(await cy.post(`${path}/join`, { invite: declined.invite }))).toBe(
    '409 SEAT_TAKEN',
  );
  expect((await bob.act(declined, 'leave')).result.reason).toBe('cancelled');

  await bob.act(game, 'rematch');
  const rematch = await playedAndResigned(await ann.act(game, 'rematch'), bob, ann);
  expect(outcomesOf(await changesIn(ann, rematch))[rematch.you]).toEqual(LOSS);
  await bob.ok('put', `/v1/me/blocks/${ann.id}`);
  expect(await ann.act(rematch, 'rematch')).toMatchObject({
    rated: false,
    warnings: [{ code: 'UNRATED_LINE_UP' }],
  });
});

test('nobody at a table that the queue made has a host’s powers', async () => {
  const [first, second] = await guests('First', 'Second');
  const game = await matched([first, second], { ruleset: DUEL, turnSeconds: 7003 });
  const { number } = await second.act(game, 'messages', { text: 'Hello' });
  const path = `/v1/games/${game.id}`;
  expect(refusal(await first.send('delete', `${path}/messages/${number}`))).toBe('403 FORBIDDEN');
  expect(refusal(await first.post(`${path}/codes`))).toBe('403 FORBIDDEN');
  await second.act(game, 'resign');
  const rematch = await first.act(game, 'rematch');
  expect(rematch.actions).toContain('seatBots');
  expect(rematch.actions).not.toContain('freeSeat');
});

test('the lobby hides a table both ways from a block with its host or anyone seated', async () => {
  const [host, sitter, blocker, blocked, bystander] = await guests(...'ABCDE');
  const game = await host.create({ ruleset: TOCK, visibility: 'public' });
  await sitter.act(game, 'join');
  await blocker.ok('put', `/v1/me/blocks/${sitter.id}`);
  await host.ok('put', `/v1/me/blocks/${blocked.id}`);
  for (const query of ['status=waiting', `player=${host.id}`]) {
    const isShownTo = async (it) =>
      (await it.read(`/v1/games?${query}`)).items.some(({ id }) => id === game.id);
    expect(await Promise.all([blocker, blocked, bystander].map(isShownTo))).toEqual([
      false,
      false,
      true,
    ]);
  }
});

test('nobody is matched into a live game while playing another', async () => {
  const [ann, bob, cy] = await guests('Ann', 'Bob', 'Cy');
  const terms = { ruleset: DUEL, turnSeconds: 701 };
  const first = await matched([ann, bob], terms);
  const ticket = await enqueue(ann, terms);
  await expectPassedOver(ann, ticket, terms);
  expect(ticket.heldByGameId).toBe(first.id);
  await enqueue(cy, terms);
  await bob.act(first, 'resign');
  expect(bySeat(await gameOf(ann, ticket), [ann, cy])).toEqual(expect.arrayContaining([ann, cy]));
});

test('a restart lapses no waiting ticket', async () => {
  const [ann] = await guests('Ann');
  const ticket = await enqueue(ann, { ruleset: DUEL, turnSeconds: 702 });
  await service.stop();
  skipTo(now() + 120_000);
  await service.start();
  expect((await ticketOf(ann, ticket)).status).toBe('waiting');
});
