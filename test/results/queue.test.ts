import { Sql } from '../../dist/src/platform/database/sql.js';
import { range } from '../../src/lib/lists.js';
import { DUEL, refusal, register, TOCK, until } from '../support/api.js';
import { ADMIN_TOKEN, newApplication, operatorOf } from '../support/applications.js';
import { withPostgres } from '../support/databases.js';
import { Service } from '../support/service.js';
import { listen } from '../support/streams.js';
import { query } from '../support/time-travel.native.js';
import { DAY, now, travelTo, useTravellingService } from '../support/time-travel.js';
import { allMove, beat, bySeat, changesIn, playersOf, ratingsOf } from './rated.js';

const service = useTravellingService({ ADMIN_TOKEN, RATE_LIMIT: 'on', MAX_OPEN_GAMES: '12' });
const operator = operatorOf(service);

async function join(player, input = {}, headers = {}) {
  const { id } = await player.ok('post', '/v1/queue', { ruleset: DUEL, ...input }, headers);
  const path = `/v1/queue/${id}`;
  const read = () => player.read(path);
  const game = async () => player.game({ id: (await until(read, (it) => it.gameId)).gameId });
  return { id, path, read, game };
}

async function club(count, limits?) {
  const key = await newApplication(service, 'Club', limits);
  return [key, ...(await playersOf(key, ...range(count).map((it) => `p${it}`)))];
}

const seatedAt = ({ seats }) => seats.map(({ player, bot }) => player?.id ?? bot);
const idsOf = (...players) => expect.arrayContaining(players.map(({ id }) => id));
const statusOf = async (ticket) => (await ticket.read()).status;

test('two strangers are given a started game, are told of it, and are rated by it', async () => {
  const [ann, bob] = [await register(service), await register(service)];
  const notices = await listen(ann, '/v1/me/stream');
  const terms = { ruleset: DUEL, turnSeconds: 86_400, quietTime: true, rated: true };
  const { status, body: ticket } = await ann.post('/v1/queue', terms);
  expect([status, ticket]).toMatchObject([201, { ...terms, status: 'waiting', gameId: null }]);
  expect((await ann.read('/v1/queue')).items).toEqual([ticket]);

  const game = await (await join(bob, terms)).game();
  expect(game).toMatchObject({ ...terms, status: 'playing', visibility: 'private' });
  expect(seatedAt(game)).toEqual(idsOf(ann, bob));
  await notices.waitFor(({ type, gameId }) => type === 'game-started' && gameId === game.id);
  notices.close();
  expect(refusal(await ann.send('delete', `/v1/queue/${ticket.id}`))).toBe('409 GAME_NOT_WAITING');
  expect((await ann.read('/v1/me/data')).queueTickets).toEqual([
    { ...ticket, status: 'matched', gameId: game.id, expiresAt: null },
  ]);

  await bob.act(await allMove(game, bySeat(game, [ann, bob])), 'resign');
  await changesIn(ann, game);
  expect((await ratingsOf(ann))[0].rating).toBeGreaterThan(25);
  const record = await ann.read(`/v1/games/${game.id}/export`);
  expect((await bob.post('/v1/games/import', record)).status).toBe(201);
});

test('only equal rules and clocks meet, and only within one application', async () => {
  const [key, ann, bob, cy] = await club(3);
  const [, foreigner] = await club(1);
  const others = [
    await join(foreigner),
    await join(await register(service)),
    await join(ann, { turnSeconds: 3600 }),
    await join(ann, { rated: true }),
    await join(ann, { ruleset: { ...DUEL, mode: 'one-die' } }),
    await join(ann, { ruleset: { ...DUEL, house: { marblesPerSeat: 5 } } }),
  ];
  await join(bob, { ruleset: { ...DUEL, house: { marblesPerSeat: 4 } } });
  const game = await (await join(cy)).game();
  expect([seatedAt(game), game.host.id]).toEqual([idsOf(bob, cy), key.id]);
  expect(game.ruleset).toEqual({ ...DUEL, teams: 2 });
  expect((await cy.read(`/v1/games/${game.id}/export`)).format).toBe('marbled.game/2');
  expect(await Promise.all(others.map(statusOf))).toEqual(others.map(() => 'waiting'));
});

test('partners wait for each other and share a team', async () => {
  const [, ann, bob, cy, dee] = await club(4);
  const ticket = await join(ann, { ruleset: TOCK, partnerId: cy.id.toUpperCase() });
  for (const player of [bob, dee]) await join(player, { ruleset: TOCK });
  await join(cy, { ruleset: TOCK, partnerId: ann.id });
  const seated = seatedAt(await ticket.game());
  expect(Math.abs(seated.indexOf(ann.id) - seated.indexOf(cy.id))).toBe(2);
});

test('nobody is matched with one who has blocked them, has cancelled, is banned or is deleted', async () => {
  const [key, ann, last, ...gone] = await club(6);
  const leavings = [
    (ticket) => gone[0].ok('delete', ticket.path),
    () => operator.ok('patch', `/v1/admin/players/${gone[1].id}`, { banned: true }),
    () => key.ok('delete', `/v1/app/players/${gone[2].actAs}`),
    () =>
      gone[3]
        .ok('put', `/v1/me/blocks/${ann.id}`)
        .then(() => last.ok('put', `/v1/me/blocks/${gone[3].id}`)),
  ];
  for (const [index, leave] of leavings.entries()) await leave(await join(gone[index]));
  await join(ann);
  expect(seatedAt(await (await join(last)).game())).toEqual(idsOf(ann, last));
});

test('players who are far apart in rating meet only after a wait', async () => {
  const [key, ann, bob, cy, dee] = await club(4);
  await beat(key, ann, bob);
  await changesIn(key, await beat(key, ann, bob));
  const [ticket] = [await join(ann), await join(bob)];
  await join(cy);
  expect(seatedAt(await (await join(dee)).game())).toEqual(idsOf(cy, dee));
  await travelTo(now() + 60_000);
  expect(seatedAt(await ticket.game())).toEqual(idsOf(ann, bob));
});

test('bots take the seats that are left, once it is time', async () => {
  const [, ann, bob] = await club(2);
  const ticket = await join(ann, { ruleset: TOCK, botsAfterSeconds: 600 });
  const atOnce = await join(bob, { ruleset: TOCK, botsAfterSeconds: 0 });
  expect(seatedAt(await atOnce.game()).sort()).toEqual([bob.id, 'easy', 'easy', 'easy']);
  expect(await statusOf(ticket)).toBe('waiting');
  await travelTo(now() + 600_000);
  expect(seatedAt(await ticket.game())).toEqual(idsOf(ann));
});

test('a quick ticket lapses unless its player reads it or listens, and a slow one after two weeks', async () => {
  const [, gone, reader, listener, late] = await club(4);
  const stream = await listen(listener, '/v1/me/stream');
  const [lapsing, read, heard, slow] = [
    await join(gone, { turnSeconds: 600 }),
    await join(reader, { turnSeconds: 601 }),
    await join(listener, { turnSeconds: 602 }),
    await join(gone, { turnSeconds: 3600 }),
  ];
  await travelTo(now() + 15_000);
  const { expiresAt } = await read.read();
  // An export shows a ticket without renewing it.
  const exported = async () => (await listener.read('/v1/me/data')).queueTickets[0];
  await until(exported, (it) => Date.parse(it.expiresAt) > Date.parse(expiresAt) - 1000);
  stream.close();
  await travelTo(Date.parse(expiresAt) - 12_000);

  const tooLate = await join(late, { turnSeconds: 600 });
  const statuses = await Promise.all([lapsing, read, heard, slow, tooLate].map(statusOf));
  expect(statuses).toEqual(['lapsed', 'waiting', 'waiting', 'waiting', 'waiting']);
  // A ticket is dropped a week after it has lapsed.
  await travelTo(now() + DAY);
  expect(await statusOf(tooLate)).toBe('lapsed');
  await travelTo(now() + 13 * DAY);
  expect(await statusOf(slow)).toBe('lapsed');
});

test('a repeat gets the same ticket, and a ticket is its player’s alone', async () => {
  const [, ann, bob] = await club(2);
  const key = { 'idempotency-key': 'once' };
  const [ticket, ...repeats] = await Promise.all(range(3).map(() => join(ann, {}, key)));
  expect(repeats.map(({ id }) => id)).toEqual([ticket.id, ticket.id]);
  expect((await ann.post('/v1/queue', { ruleset: TOCK }, key)).body.code).toBe(
    'IDEMPOTENCY_KEY_REUSED',
  );
  expect(refusal(await ann.post('/v1/queue', { ruleset: DUEL }))).toBe('409 ALREADY_QUEUED');
  for (const method of ['get', 'delete']) {
    for (const path of [ticket.path, '/v1/queue/nonsense'])
      expect(refusal(await bob.send(method, path))).toBe('404 NOT_FOUND');
  }

  const leave = `mutation { leaveQueue(input: { id: "${ticket.id}" }) }`;
  for (let times = 0; times < 2; times++)
    expect(await ann.graphql(leave)).toEqual({ data: { leaveQueue: true } });
  expect(await (await join(ann, {}, key)).read()).toMatchObject({
    id: ticket.id,
    status: 'cancelled',
  });
});

test('a request that makes no sense is refused by its field, and leaves no ticket', async () => {
  const [key, ann, bob, blocker] = await club(3);
  await blocker.ok('put', `/v1/me/blocks/${ann.id}`);
  for (const [input, field, code = 'INVALID_INPUT'] of [
    [{ ruleset: { game: 'tock', seats: 5 } }, 'ruleset'],
    [{ turnSeconds: 0 }, 'turnSeconds'],
    [{ bankSeconds: 60 }, 'bankSeconds'],
    [{ botsAfterSeconds: -1 }, 'botsAfterSeconds'],
    [{ rated: true, botsAfterSeconds: 0 }, 'rated'],
    [{ rated: true, ruleset: { ...TOCK, house: { suits: 6 } } }, 'rated'],
    [{ ruleset: DUEL, partnerId: bob.id }, 'partnerId'],
    ...[ann, key, await register(service), { id: '' }].map(({ id }) => [
      { partnerId: id },
      'partnerId',
    ]),
    [{ partnerId: blocker.id }, 'partnerId', 'FORBIDDEN'],
  ]) {
    const { body } = await ann.post('/v1/queue', { ruleset: TOCK, ...input });
    expect([input, body]).toMatchObject([input, { code, field }]);
  }
  expect(refusal(await key.post('/v1/queue', { ruleset: TOCK }))).toBe('403 FORBIDDEN');
  expect((await ann.read('/v1/me/data')).queueTickets).toEqual([]);
});

test('a player has one quick ticket and ten in all, and tickets count as open games', async () => {
  const [, ann, bob, cy] = await club(3, { maxOpenGames: 23 });
  const refused = async (player, turnSeconds) =>
    (await player.post('/v1/queue', { ruleset: TOCK, turnSeconds })).body.detail;
  await join(ann, { turnSeconds: 30 });
  expect(await refused(ann, 60)).toMatch(/already wait for a quick game/);
  for (const extra of range(9)) await join(ann, { turnSeconds: 3600 + extra });
  expect(await refused(ann, 7200)).toMatch(/10 waiting tickets/);
  for (let games = 0; games < 11; games++) await bob.create({ ruleset: DUEL });
  await join(bob, { ruleset: TOCK });
  expect(await refused(bob, 7200)).toMatch(/You have 12 open games/);
  await join(cy);
  expect(await refused(cy, 7200)).toMatch(/The application has 23 open games/);
});

test('2,000 new tickets that cannot match cost a ready pair a few statements, and then sleep', async () => {
  const [, loner, ann, bob] = await club(3);
  const notices = await listen(ann, '/v1/me/stream');
  const { id } = await join(loner, { turnSeconds: 7200 });
  await query(
    `INSERT INTO queue_tickets (id, player_id, tenant, terms_id, terms, pool, quick, status, created_at, due_at, expires_at)
     SELECT gen_random_uuid(), player_id, tenant, 'lone ' || n, terms, pool, quick, status, now(), now(), expires_at
     FROM queue_tickets, generate_series(1, 2000) AS n WHERE id = $1`,
    [id],
  );
  const statements = jest.spyOn(Sql.prototype, 'rows');
  for (const player of [ann, bob]) await join(player);
  await notices.waitFor(({ type }) => type === 'game-started');
  const count = statements.mock.calls.length;
  statements.mockRestore();
  notices.close();
  expect(count).toBeLessThan(200);

  const awake = () =>
    query(`SELECT FROM queue_tickets WHERE player_id = $1 AND due_at < expires_at LIMIT 1`, [
      loner.id,
    ]);
  await until(awake, (rows) => rows.length === 0);
  await query('DELETE FROM queue_tickets WHERE player_id = $1', [loner.id]);
});

test('a crowd that waits on the same terms is seated round its blocks', async () => {
  const [, ...crowd] = await club(18);
  await query(
    `INSERT INTO blocks (player_id, blocked_id, created_at)
     SELECT one, other, now() FROM unnest($1::uuid[]) AS one, unnest($1::uuid[]) AS other WHERE one <> other`,
    [crowd.slice(0, -1).map(({ id }) => id)],
  );
  const tickets = [];
  for (const player of crowd) tickets.push(await join(player));
  expect(seatedAt(await tickets.at(-1).game())).toEqual(idsOf(crowd[0], crowd.at(-1)));
});

withPostgres('on two instances', () => {
  test('a ticket ends in one game, or in none if its cancelling succeeded', async () => {
    const first = await Service.start();
    const second = await Service.start(first.database);
    const players = await Promise.all(range(40).map((it) => register(it % 2 ? first : second)));
    const kept = await Promise.all(
      players.map(async (player, index) => {
        const { path } = await join(player);
        return index % 3 > 0 || (await player.on(first).send('delete', path)).status !== 204;
      }),
    );
    const gamesOf = async (player) => (await player.read('/v1/me/games')).items.length;
    const counts = await until(
      () => Promise.all(players.map(gamesOf)),
      (games) => games.filter((count, index) => kept[index] && count === 0).length < 2,
    );
    await Promise.all([first.stop(), second.stop()]);
    expect(counts.filter((count, index) => count > Number(kept[index]))).toEqual([]);
    expect([first.faults, second.faults]).toEqual([[], []]);
  });
});
