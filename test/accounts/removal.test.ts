import pg from 'pg';
import { Caller, DUEL, eventsOf, refusal, register, until } from '../support/api.js';
import { ADMIN_TOKEN, newApplication, operatorOf } from '../support/applications.js';
import { newEmbedded, sql, withPostgres } from '../support/databases.js';
import { useMailServer } from '../support/mail-server.js';
import { PUSH_SETTINGS, usePushReceiver } from '../support/push-receiver.js';
import { Service, useService } from '../support/service.js';
import { query, TimeTravelModule } from '../support/time-travel.native.js';

useMailServer(() => service);
const pushService = usePushReceiver();
const service = useService({ ADMIN_TOKEN, ...PUSH_SETTINGS }, { imports: [TimeTravelModule] });
const nobody = new Caller(service);
const ban = ({ id, service }) =>
  operatorOf(service).send('patch', `/v1/admin/players/${id}`, { banned: true });
const MARKS = { banned: 'banned = true', deleted: 'name = NULL' };

/** Marks a player as another instance would, while this one still remembers their token. */
async function markUnheard(player, cause) {
  await player.read('/v1/me');
  await query(`UPDATE players SET ${MARKS[cause]} WHERE id = $1`, [player.id]);
}

const endOf = (player, game) => until(async () => (await player.game(game)).result);

describe.each(['banned', 'deleted'])('a player who has just been %s', (cause) => {
  test('is taken out of a game that they join', async () => {
    const [host, late] = [await register(service), await register(service)];
    const game = await host.create({ ruleset: DUEL });
    await markUnheard(late, cause);
    await late.act(game, 'join', { invite: game.invite });
    await endOf(host, game);
    expect(eventsOf(await host.log(game), 'PlayerResigned')).toMatchObject([{ seat: 1, cause }]);
  });

  test('has a table that they make called off', async () => {
    const [late, guest] = [await register(service), await register(service)];
    await markUnheard(late, cause);
    const game = await late.create({ ruleset: DUEL, visibility: 'public' });
    expect((await endOf(guest, game)).reason).toBe('cancelled');
  });

  test('is taken out of a game that the queue makes', async () => {
    const [late, other] = [await register(service), await register(service)];
    const terms = { ruleset: DUEL, turnSeconds: 86_400 };
    await late.ok('post', '/v1/queue', terms);
    await markUnheard(late, cause);
    const { id } = await other.ok('post', '/v1/queue', terms);
    const { gameId } = await until(
      () => other.read(`/v1/queue/${id}`),
      (it) => it.gameId,
    );
    expect((await endOf(other, { id: gameId })).reason).toBe('resignation');
  });
});

test('nothing that another device saves after the deletion’s mark is stored', async () => {
  const [late, other] = [await register(service), await register(service)];
  const game = await other.create({ ruleset: DUEL });
  await late.act(game, 'join', { invite: game.invite });
  await other.act(game, 'messages', { text: 'Hello' });
  await markUnheard(late, 'deleted');
  const answers = await Promise.all([
    late.send('put', '/v1/me/schedule', { timeZone: 'UTC' }),
    late.send('put', `/v1/me/blocks/${other.id}`),
    late.send('put', '/v1/me/email', { address: 'late@example.com' }),
    late.send('put', '/v1/me/credentials', { login: 'late', password: 'a fine password' }),
    late.post('/v1/me/webhooks', { url: 'http://127.0.0.1/never-called', types: ['all-away'] }),
    late.post('/v1/me/push-subscriptions', pushService.newBrowser().subscription),
    late.post(`/v1/games/${game.id}/messages`, { text: 'Still here' }),
    late.post(`/v1/games/${game.id}/messages/read`, {}),
  ]);
  expect(answers.map(({ status }) => status)).toEqual([200, 204, 200, 404, 201, 201, 201, 204]);
  const tables = [
    'calendars',
    'blocks',
    'emails',
    'webhooks',
    'push_subscriptions',
    'messages',
    'read_marks',
  ];
  const stored = [];
  for (const table of tables)
    if (JSON.stringify(await query(`SELECT * FROM ${table}`)).includes(late.id)) stored.push(table);
  expect(stored).toEqual([]);
  expect(await query('SELECT login FROM players WHERE id = $1', [late.id])).toEqual([
    { login: null },
  ]);
});

describe('a banned player', () => {
  test.each(['REST', 'GraphQL'])(
    'exports their data and deletes their account over %s',
    async (api) => {
      const player = await register(service);
      const credentials = { login: player.id, password: 'a fine password' };
      await player.ok('put', '/v1/me/credentials', credentials);
      await ban(player);
      const { token } = await nobody.ok('post', '/v1/tokens', {
        ...credentials,
        evenIfBanned: true,
      });
      const device = new Caller(service, token);
      expect(refusal(await device.post('/v1/games', { ruleset: DUEL }))).toBe('403 BANNED');
      if (api === 'REST') {
        expect((await player.read('/v1/me/data')).account.banned).toBe(true);
        await device.ok('delete', '/v1/me');
      } else {
        const { data } = await player.graphql('{ myData { account { banned } } }');
        expect(data.myData.account.banned).toBe(true);
        expect((await device.graphql('mutation { deleteMe }')).data).toEqual({ deleteMe: true });
      }
      expect(refusal(await player.get('/v1/me/data'))).toBe('401 UNAUTHENTICATED');
    },
  );

  test('of an application exports their data, but cannot be made anew without the ban', async () => {
    const player = await (await newApplication(service)).player('troll');
    await ban(player);
    expect((await player.read('/v1/me/data')).account.externalId).toBe('troll');
    expect(refusal(await player.send('delete', '/v1/me'))).toBe('403 BANNED');
  });
});

test('a ban and a deletion that kill -9 cuts short are finished after the restart', async () => {
  const doomed = await Service.start(
    { ADMIN_TOKEN, ...newEmbedded() },
    { preload: './test/accounts/die-midway.js' },
  );
  try {
    const key = await newApplication(doomed);
    const [troll, leaver, other] = await Promise.all(
      ['troll', 'leaver', 'other'].map((it) => key.player(it)),
    );
    const games = await Promise.all(
      Array.from({ length: 10 }, (_, index) => key.seat([index % 2 ? troll : leaver, other])),
    );
    const count = async (status) =>
      (await other.read(`/v1/me/games?status=${status}`)).items.length;
    const cutShort = await Promise.allSettled([ban(troll), leaver.send('delete', '/v1/me')]);
    expect(cutShort.map(({ status }) => status)).toEqual(['rejected', 'rejected']);
    await doomed.restart({ preload: undefined });
    await until(async () => (await count('playing')) === 0);
    expect(await count('finished')).toBe(games.length);
    expect(refusal(await leaver.get('/v1/me'))).toBe('404 NOT_FOUND');
  } finally {
    await doomed.stop();
  }
});

withPostgres('on Postgres', () => {
  test.each(['banned', 'deleted'])(
    'a join that is under way as its player is %s waits for the mark, and is undone',
    async (cause) => {
      const [host, late] = [await register(service), await register(service)];
      const game = await host.create({ ruleset: DUEL });
      const mark = new pg.Client(service.database.DATABASE_URL);
      await mark.connect();
      try {
        await mark.query(`BEGIN; SELECT FROM players WHERE id = '${late.id}' FOR UPDATE;
        UPDATE players SET ${MARKS[cause]} WHERE id = '${late.id}'`);
        const joining = late.act(game, 'join', { invite: game.invite });
        const blocked = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
        await until(async () => (await sql(service.database, blocked)).length);
        await mark.query('COMMIT');
        await joining;
      } finally {
        await mark.end();
      }
      expect((await endOf(host, game)).reason).toBe('resignation');
    },
  );

  test('deletions that race with their players’ other devices leave nothing', async () => {
    const other = await register(service);
    for (let round = 0; round < 10; round++) {
      const [player, game] = [await register(service), await other.create({ ruleset: DUEL })];
      const answers = await Promise.all([
        player.send('put', '/v1/me/schedule', { timeZone: 'UTC' }),
        player.send('delete', '/v1/me'),
        player.send('put', `/v1/me/blocks/${other.id}`),
        other.send('put', `/v1/me/blocks/${player.id}`),
        player.send('put', '/v1/me/email', { address: `${player.id}@example.com` }),
        player.post(`/v1/games/${game.id}/join`, { invite: game.invite }),
      ]);
      expect(answers.filter(({ status }) => status >= 500)).toEqual([]);
      await until(async () => (await other.game(game)).status !== 'playing');
      const left = `SELECT FROM calendars WHERE player_id = $1 UNION ALL SELECT FROM emails WHERE player_id = $1
        UNION ALL SELECT FROM blocks WHERE $1 IN (player_id, blocked_id)`;
      expect(await query(left, [player.id])).toEqual([]);
    }
  });
});
