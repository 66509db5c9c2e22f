import pg from 'pg';
import { Caller, DUEL, refusal, register, until } from '../support/api.js';
import { ADMIN_TOKEN, newApplication } from '../support/applications.js';
import { sql, withPostgres } from '../support/databases.js';
import { Service, useService } from '../support/service.js';
import { duel, exportOf, idsOf, paged } from './support.js';

const service = useService({ ADMIN_TOKEN });
let key, ann, bo;

beforeEach(async () => {
  key = await newApplication(service);
  [ann, bo] = await Promise.all(['ann', 'bo'].map((id) => key.player(id)));
});

const found = async (caller, query) => idsOf(await paged(caller, `/v1/me/games?${query}`, 2));
const justAfter = (time) => new Date(Date.parse(time) + 1).toISOString();

describe('tags', () => {
  test('are kept as they were meant, and only a record that has one is in the second format', async () => {
    const tags = [' Spring ’26 ', 'e\u0301té', "x'); --", 'été'];
    const [tagged, plain] = [
      await duel(key, ann, bo, { tags }),
      await duel(key, ann, bo, { tags: [] }),
    ];
    expect(tagged.tags).toEqual(['Spring ’26', 'été', "x'); --"]);
    for (const tag of tags)
      expect(await found(ann, `tag=${encodeURIComponent(tag)}`)).toEqual([tagged.id]);
    expect((await exportOf(ann)).map(({ id, format }) => [id, format])).toEqual([
      [plain.id, 'marbled.game/2'],
      [tagged.id, 'marbled.game/2'],
    ]);
  });

  test.each([[[...'123456789']], [['']], [['a\nb']], [['x'.repeat(65)]], [[1]], ['season']])(
    '%j are refused',
    async (tags) => {
      const answer = await key.post('/v1/games', { ruleset: DUEL, tags });
      expect([refusal(answer), answer.body.field]).toEqual([
        '400 INVALID_INPUT',
        expect.stringMatching(/^tags/),
      ]);
      expect(await found(key, '')).toEqual([]);
    },
  );

  test('are their host’s: no other’s game, seeded game, import, fork or rematch enters one', async () => {
    const tags = ['season'];
    const [ended, running] = [
      await duel(key, ann, bo, { tags }),
      await key.seat([ann, bo], { tags }),
    ];
    const others = await ann.create({ ruleset: DUEL, tags });
    await duel(key, ann, bo, { tags, seed: 'chosen' });
    await key.ok('post', '/v1/games/import', await key.read(`/v1/games/${ended.id}/export`));
    await ann.act(ended, 'fork', { at: 1 });
    await ann.act(ended, 'rematch');

    expect(await found(key, 'tag=season')).toEqual([running.id, ended.id]);
    expect(await found(key, `tag=season&host=${ann.id}`)).toEqual([others.id]);
    expect(await found(ann, 'tag=season')).toEqual([others.id, running.id, ended.id]);
    expect(await found(ann, `tag=season&host=${key.id}&status=playing`)).toEqual([running.id]);
    expect(await found(key, 'tag=Season')).toEqual([]);
    expect(idsOf(await exportOf(key, '?tag=season'))).toEqual([ended.id]);
  });
});

test('since and until go by when a game ended, in a list and an export, over both APIs', async () => {
  const oldest = await key.seat([ann, bo], { tags: ['a'] });
  const [first, second] = [await duel(key, ann, bo, { tags: ['a'] }), await duel(key, ann, bo)];
  const third = await bo.act(oldest, 'resign');
  await key.seat([ann, bo]);
  const [firstDay, lastDay] = [first, third].map(({ endedAt }) => endedAt.slice(0, 10));
  const inBerlin = new Date(Date.parse(second.endedAt) + 3_600_000).toISOString();

  for (const [query, games] of [
    [`since=${second.endedAt}`, [third, second]],
    [`since=${inBerlin.replace('T', ' ').replace('Z', '+01:00')}`, [third, second]],
    [`until=${second.endedAt}`, [first]],
    [`since=${firstDay}&until=${lastDay}`, [third, second, first]],
    [`since=${firstDay}&tag=a`, [third, first]],
    [`since=${justAfter(third.endedAt)}`, []],
    // The zero time of Go and of .NET.
    ['since=0001-01-01T00:00:00Z', [third, second, first]],
    ['since=9999-12-31T23:59:59-23:00', []],
    ['since=0000-01-01&until=9999-12-31&role=host', []],
  ]) {
    expect([query, await found(ann, query)]).toEqual([query, idsOf(games)]);
    expect([query, idsOf(await exportOf(ann, `?${query}`))]).toEqual([query, idsOf(games)]);
  }
  expect(idsOf(await exportOf(key, `?since=${firstDay}&after=${third.id}&limit=1`))).toEqual([
    second.id,
  ]);
  const filter = `(since: "${firstDay}", tag: "a", first: 5) { nodes { id } }`;
  const nodes = [{ id: third.id }, { id: first.id }];
  expect(await ann.graphql(`{ myGames${filter} exportMyGames${filter} }`)).toEqual({
    data: { myGames: { nodes }, exportMyGames: { nodes } },
  });
});

test.each([
  ['since=yesterday', 'since'],
  ['since=2026-02-30', 'since'],
  ['until=01/02/2026', 'until'],
  ['until=2026-03-01T12:00:00', 'until'],
  ['since=2026-03-02&until=2026-02-01', 'until'],
  ['tag=a&host=nobody', 'host'],
  ['tag=%00', 'tag'],
  ['since=2026-03-01&after=019b76db-0c35-7000-b1f7-62a4c9d03e58', 'after'],
])('%s is refused', async (query, field) => {
  for (const path of ['/v1/me/games', '/v1/me/games/export']) {
    const answer = await ann.get(`${path}?${query}`);
    expect([refusal(answer), answer.body.field]).toEqual(['400 INVALID_INPUT', field]);
  }
});

test('a host who did not play exports with role=host', async () => {
  const [host, guest, other] = await Promise.all([0, 1, 2].map(() => register(service)));
  const game = await host.create({ ruleset: DUEL, seat: null });
  for (const it of [guest, other]) await it.act(game, 'join', { invite: game.invite });
  await guest.act(game, 'resign');
  expect([await exportOf(host), idsOf(await exportOf(host, '?role=host'))]).toEqual([
    [],
    [game.id],
  ]);
});

test('the lobby gives one player’s listed games, within the caller’s tenant only', async () => {
  const [cy, visibility] = [await key.player('cy'), 'public'];
  const games = [
    await duel(key, ann, bo, { visibility }),
    await key.seat([cy, ann], { visibility }),
  ];
  await key.seat([ann, bo]);
  await key.seat([bo, cy], { visibility });
  const path = `/v1/games?player=${ann.id}`;
  expect(idsOf(await paged(bo, path, 1))).toEqual(idsOf(games).reverse());
  expect(idsOf(await paged(bo, `${path}&status=finished`, 1))).toEqual([games[0].id]);
  expect(await paged(new Caller(service), path, 1)).toEqual([]);
  expect(refusal(await bo.get('/v1/games?player=ann'))).toBe('400 INVALID_INPUT');
});

describe('while games are ending', () => {
  test.each(['', 'tag=a'])('paging with "%s" gives each game once, in its place', async (query) => {
    const tags = ['a'];
    await duel(key, ann, bo, { tags });
    for (const turnSeconds of [7200, null, 3600, null, 9000])
      await key.seat([ann, bo], { tags, turnSeconds });
    await duel(key, ann, bo, { tags });
    const before = (await ann.read('/v1/me/games')).items;
    // One that has been listed ends after the first page, and one that has not after the second.
    const ending = [before[0], before[4], before[1], before[3]];
    const end = () => ending.length > 0 && bo.act(ending.shift(), 'resign');
    expect(idsOf(await paged(ann, `/v1/me/games?${query}`, 1, end))).toEqual(idsOf(before));
  });

  test('one who asks for what has ended since the last gets each game once', async () => {
    const games = await Promise.all(Array.from({ length: 30 }, () => key.seat([ann, bo])));
    let isOver = false;
    const resignAll = async (some) => {
      for (const game of some) await bo.act(game, 'resign');
    };
    const ending = Promise.all([0, 10, 20].map((at) => resignAll(games.slice(at, at + 10))));
    void ending.finally(() => (isOver = true));
    const seen = [];
    for (let [since, isLast] = ['2020-01-01', false]; !isLast;) {
      isLast = isOver;
      const fresh = await paged(key, `/v1/me/games?since=${since}`, 4);
      seen.push(...fresh);
      if (fresh.length > 0) since = justAfter(fresh[0].endedAt);
    }
    await ending;
    expect(idsOf(seen).sort()).toEqual(idsOf(games).sort());
  });

  withPostgres('on two instances', () => {
    const other = new Service({}, { preload: 'test/results/slow-clock.js' });
    beforeAll(() => Object.assign(other.settings, service.database) && other.start());
    afterAll(() => other.stop());

    /** Each call gives what has ended since the greatest `endedAt` so far. */
    function follower() {
      let since = '2020-01-01';
      return async () => {
        const fresh = await paged(key, `/v1/me/games?since=${since}`, 2);
        if (fresh.length > 0) since = justAfter(fresh[0].endedAt);
        return idsOf(fresh);
      };
    }

    test('an end on an instance whose clock is behind is not missed', async () => {
      const [first, second] = [await key.seat([ann, bo]), await key.seat([ann, bo])];
      const news = follower();
      await bo.act(first, 'resign');
      expect(await news()).toEqual([first.id]);
      const { endedAt } = await bo.on(other).act(second, 'resign');
      expect([await news(), await news()]).toEqual([[second.id], []]);
      expect([(await bo.log(second)).at(-1).at, (await bo.game(second)).endedAt]).toEqual([
        endedAt,
        endedAt,
      ]);
    });

    test('an end that is slow to commit holds up nobody, and comes after a quicker one', async () => {
      const [slow, quick] = [await key.seat([ann, bo]), await key.seat([ann, bo])];
      const news = follower();
      const blocker = new pg.Client(service.database.DATABASE_URL);
      await blocker.connect();
      try {
        await blocker.query(`BEGIN; SELECT FROM games WHERE id = '${slow.id}' FOR UPDATE`);
        const ending = bo.on(other).act(slow, 'resign');
        const blocked = `SELECT FROM pg_stat_activity
          WHERE datname = current_database() AND wait_event_type = 'Lock'`;
        await until(async () => (await sql(service.database, blocked)).length);
        await bo.act(quick, 'resign');
        expect(await news()).toEqual([quick.id]);
        await blocker.query('COMMIT');
        await ending;
        expect([await news(), await news()]).toEqual([[slow.id], []]);
      } finally {
        await blocker.end();
      }
    });

    test('games that end on both at once each come once', async () => {
      const games = await Promise.all(Array.from({ length: 20 }, () => key.seat([ann, bo])));
      const [news, seen] = [follower(), []];
      let isOver = false;
      const ending = Promise.all(
        games.map((game, at) => bo.on(at % 2 ? other : service).act(game, 'resign')),
      ).finally(() => (isOver = true));
      while (!isOver) seen.push(...(await news()));
      await ending;
      expect([...seen, ...(await news())].sort()).toEqual(idsOf(games).sort());
    });
  });
});

test('an import that claims to end in the future hides no later game from a follower', async () => {
  const played = await duel(key, ann, bo);
  const record = await key.read(`/v1/games/${played.id}/export`);
  for (const entry of record.entries) entry.at = entry.at.replace(/^\d{4}/, '2999');
  await key.ok('post', '/v1/games/import', record);
  expect(await found(key, 'since=2020-01-01')).toEqual([played.id]);
});

describe('an application’s inbox', () => {
  test('is in the order of its players’, as deadlines move and games end', async () => {
    const games = [await ann.create({ ruleset: DUEL, tags: ['a'] })];
    for (const turnSeconds of [7200, null, 3600, 3600, null, 3600])
      games.push(
        await key.seat([ann, bo], { turnSeconds, dealer: 1, tags: turnSeconds ? ['a'] : [] }),
      );
    await ann.move(games[3]);
    await bo.act(games[4], 'resign');
    expect(await found(key, '')).toEqual([6, 3, 1, 5, 2, 0, 4].map((at) => games[at].id));
    for (const query of [
      'status=waiting',
      'status=playing',
      `tag=a&host=${key.id}`,
      `tag=a&host=${ann.id}`,
    ])
      expect([query, await found(key, query)]).toEqual([query, await found(ann, query)]);
  });

  withPostgres('with thousands of open games', () => {
    test('reads only as many rows as its pages need, by tag too', async () => {
      const own = await Service.start({ ADMIN_TOKEN });
      const host = await newApplication(own);
      const pair = await Promise.all(['ann', 'bo'].map((id) => host.player(id)));
      await duel(host, ...pair, { tags: ['a'] });
      const { id } = await host.seat(pair, { tags: ['a'] });
      await host.seat(pair, { tags: ['rare'] });
      await own.stop();
      await copyGame(own.database, id, 3000);

      const before = await rowsRead(own.database);
      await own.start();
      const sizes = [];
      for (const query of ['', 'tag=a', 'tag=rare', 'tag=a&status=finished']) {
        const path = `/v1/me/games?limit=5&${query}`;
        const { items, next } = await host.read(path);
        sizes.push(items.length, next && (await host.read(`${path}&after=${next}`)).items.length);
      }
      sizes.push(
        (await host.read(`/v1/me/games?limit=5&after=open_f0000010${id.slice(8)}`)).items.length,
      );
      await own.stop();
      expect(sizes).toEqual([5, 5, 5, 5, 1, null, 1, null, 5]);
      expect((await rowsRead(own.database)) - before).toBeLessThan(1000);
    });
  });
});

/** Copies a game's rows in every table that has any. The copies' ids are later than any real one. */
async function copyGame(database, id, copies) {
  const tables = await sql(
    database,
    `SELECT table_name AS name FROM information_schema.columns
     WHERE table_schema = 'public' AND column_name = 'game_id' AND table_name NOT IN ('idempotency_keys', 'recent_notices')`,
  );
  const copyId = `('f' || lpad(to_hex(copy), 7, '0') || right('${id}', 28))`;
  for (const { name } of [...tables, { name: 'games' }]) {
    const column = name === 'games' ? 'id' : 'game_id';
    await sql(
      database,
      `INSERT INTO ${name} SELECT made.* FROM ${name} AS it, generate_series(1, ${copies}) AS copy,
         jsonb_populate_record(it, jsonb_build_object('${column}', ${copyId}, 'invite', copy)) AS made
       WHERE it.${column} = '${id}'`,
    );
  }
  await sql(database, 'ANALYZE');
}

/** A session reports its counts as it ends. */
async function rowsRead(database) {
  const others = `SELECT FROM pg_stat_activity WHERE datname = current_database()
    AND backend_type = 'client backend' AND pid <> pg_backend_pid()`;
  await until(async () => (await sql(database, others)).length === 0);
  const counts = `SELECT ((SELECT sum(seq_tup_read) FROM pg_stat_user_tables)
    + (SELECT sum(idx_tup_read) FROM pg_stat_user_indexes))::int AS rows`;
  return (await sql(database, counts))[0].rows;
}
