import { randomUUID } from 'node:crypto';
import { Caller, DUEL, eventsOf, playOn, refusal, register, seatTable } from '../support/api.js';
import { ADMIN_TOKEN, newApplication, operatorOf } from '../support/applications.js';
import { newDatabase } from '../support/databases.js';
import { backupOf, rebuildIn, restoreInto, withOpen } from '../support/operations.js';
import { marbled } from '../support/processes.js';
import { useService } from '../support/service.js';
import { listen } from '../support/streams.js';

const service = useService({ ADMIN_TOKEN, TRUST_PROXY: 'loopback' });
const [operator, nobody] = [operatorOf(service), new Caller(service)];
const PASSWORD = 'four marbles go home';
const change = ({ id }, body) => operator.ok('patch', `/v1/admin/players/${id}`, body);
const auditOf = async ({ id }) => (await operator.read(`/v1/admin/audit?targetId=${id}`)).items;
const idsIn = async (caller, path) => (await caller.read(path)).items.map(({ id }) => id);

describe('the admin token', () => {
  test('is refused at the start if it is short, and is not repeated', async () => {
    const { code, stderr } = await marbled(['serve'], { ADMIN_TOKEN: 'hunter2' });
    expect([code, stderr]).toEqual([
      1,
      expect.stringMatching(/^marbled: ADMIN_TOKEN must be 32 or more/),
    ]);
    expect(stderr).not.toContain('hunter2');
  });

  test('takes ten wrong guesses from an address, and then not even the right one', async () => {
    const from = { 'x-forwarded-for': '203.0.113.9' };
    const answers = [];
    for (const token of [...Array(11).fill('wrong'), ADMIN_TOKEN])
      answers.push((await new Caller(service, token).get('/v1/admin/audit', from)).status);
    expect(answers).toEqual([...Array(10).fill(401), 429, 429]);
    expect((await operator.get('/v1/admin/audit')).status).toBe(200);
  });

  test('is no token anywhere else', async () => {
    expect(refusal(await operator.get('/v1/games'))).toBe('401 UNAUTHENTICATED');
  });
});

test('a repeat that makes an application or a key gets the first, and is audited once', async () => {
  const twice = async (path, body) => {
    const key = { 'idempotency-key': randomUUID() };
    const first = await operator.ok('post', path, body, key);
    expect(await operator.ok('post', path, body, key)).toEqual(first);
    return first;
  };
  const application = await twice('/v1/admin/applications', { name: 'Once' });
  await twice(`/v1/admin/applications/${application.id}/keys`, {});
  const { items } = await operator.read('/v1/admin/audit');
  expect(items.map(({ action }) => action)).toEqual(['key-created', 'application-created']);
});

describe('a player', () => {
  test('is found by id, external id, or part of a name or login, taken as text', async () => {
    const player = await register(service, '100% Wool');
    await player.ok('put', '/v1/me/credentials', { login: 'sheep_1', password: PASSWORD });
    const theirs = await (await newApplication(service, '100% App')).player('U77');
    const found = (q) => idsIn(operator, `/v1/admin/players?q=${encodeURIComponent(q)}`);
    for (const q of ['%', ' wOOl ', 'SHEEP_', player.id.toUpperCase()])
      expect(await found(q)).toEqual([player.id]);
    expect([await found('U77'), await found("' OR '1")]).toEqual([[theirs.id], []]);
  });

  test('who is banned is shut out at once, and their games go on without them', async () => {
    const {
      game,
      players: [troll, ...others],
    } = await seatTable(service);
    await troll.ok('put', '/v1/me/credentials', { login: 'troll', password: PASSWORD });
    const [table, stream] = [
      await troll.create({ ruleset: DUEL, invite: [others[0].id] }),
      await listen(troll, '/v1/me/stream'),
    ];
    await change(troll, { banned: true, name: 'Renamed' });

    await stream.end();
    expect(refusal(await troll.get('/v1/me'))).toBe('403 BANNED');
    expect(refusal(await nobody.post('/v1/tokens', { login: 'troll', password: PASSWORD }))).toBe(
      '403 BANNED',
    );
    expect(await others[0].game(game)).toMatchObject({
      status: 'playing',
      host: { name: 'Renamed' },
    });
    expect(eventsOf(await others[0].log(game), 'PlayerResigned')).toMatchObject([
      { seat: 0, cause: 'banned' },
    ]);
    expect((await operator.read(`/v1/admin/games/${table.id}`)).result.reason).toBe('cancelled');
    await change(troll, { banned: false });
    expect((await troll.get('/v1/me')).status).toBe(200);
  });

  test('of an application cannot be rid of a ban through its key', async () => {
    const key = await newApplication(service);
    const troll = await key.player('troll');
    const stream = await listen(troll, '/v1/me/stream');
    await change(troll, { banned: true });
    await stream.end();
    await key.player('troll');
    for (const answer of [
      await troll.get('/v1/me'),
      await key.post('/v1/app/players/troll/tokens', {}),
      await key.send('delete', '/v1/app/players/troll'),
    ])
      expect(refusal(answer)).toBe('403 BANNED');
    await expect(key.seat([troll])).rejects.toThrow('banned');
  });

  test('signs in once with a recovery code, however it is typed, and may repeat that request', async () => {
    const player = await register(service);
    const issue = () => operator.ok('post', `/v1/admin/players/${player.id}/recovery-code`);
    const [earlier, { code }] = [await issue(), await issue()];
    const [typed, key] = [
      ` ${code.toUpperCase().replaceAll('-', ' ')}\n`,
      { 'idempotency-key': randomUUID() },
    ];
    const recover = (sent, headers?) => nobody.post('/v1/recoveries', { code: sent }, headers);

    expect(refusal(await recover(earlier.code))).toBe('401 UNAUTHENTICATED');
    const { body } = await recover(typed, key);
    expect((await new Caller(service, body.token).read('/v1/me')).id).toBe(player.id);
    expect((await recover(typed, key)).body).toEqual(body);
    expect(refusal(await recover(code))).toBe('401 UNAUTHENTICATED');
  });
});

describe('a game', () => {
  test('that the operator ends has no winner, counts for nobody, and can be imported', async () => {
    const { game, players } = await seatTable(service, { ruleset: DUEL });
    const ended = await operator.ok('post', `/v1/admin/games/${game.id}/end`);
    expect(ended).toMatchObject({ result: { winner: null, reason: 'operator' }, invite: null });
    expect((await nobody.read(`/v1/players/${players[0].id}/stats`)).games).toBe(0);
    const record = await players[0].read(`/v1/games/${game.id}/export`);
    expect((await players[0].ok('post', '/v1/games/import', record)).result).toEqual(ended.result);

    expect(refusal(await operator.post(`/v1/admin/games/${game.id}/end`))).toBe(
      '409 GAME_NOT_RUNNING',
    );
    expect((await auditOf(game)).map(({ action }) => action)).toEqual(['game-ended']);
  });

  test('that is hidden is gone for all but its own people, until it is shown again', async () => {
    const [host, guest] = [await register(service), await register(service)];
    const game = await host.create({ ruleset: DUEL, visibility: 'public' });
    const stream = await listen(nobody, `/v1/games/${game.id}/stream`);
    await operator.ok('post', `/v1/admin/games/${game.id}/hide`);

    await stream.end();
    expect(await idsIn(nobody, '/v1/games')).not.toContain(game.id);
    for (const answer of [
      await guest.get(`/v1/games/${game.id}?watch=${game.watch}`),
      await guest.get(`/v1/invites/${game.invite}`),
      await guest.post(`/v1/games/${game.id}/join`, { invite: game.invite }),
    ])
      expect(refusal(answer)).toBe('404 NOT_FOUND');
    expect((await host.game(game)).visibility).toBe('private');
    await operator.ok('post', `/v1/admin/games/${game.id}/hide`, { hidden: false });
    expect(await idsIn(nobody, '/v1/games')).toContain(game.id);
  });
});

describe('marbled admin', () => {
  const admin = (...args) => marbled(['admin', ...args], { ADMIN_TOKEN, MARBLED_URL: service.url });
  const json = async (...args) => JSON.parse((await admin(...args, '--json')).stdout);

  test('manages an application and its keys', async () => {
    const { id, key, keys } = await json('applications', 'create', 'From the shell');
    const [limited, added] = await Promise.all([
      admin('applications', 'limits', id, '--max-players', '1,500', '--max-streams', 'default'),
      admin('applications', 'add-key', id, 'staging'),
    ]);
    expect(limited.stdout).toMatch(
      /^ID +KEYS +RATE FACTOR +MAX PLAYERS.*\n\S+ +\d +200 +1500 .* From the shell\n$/,
    );
    await admin('applications', 'revoke-key', id, keys[0].id);
    const statusOf = async (token) => (await new Caller(service, token).get('/v1/me')).status;
    expect([await statusOf(key), await statusOf(/mbk_\S+/.exec(added.stdout)[0])]).toEqual([
      401, 200,
    ]);
  });

  test('gives an application a provider, and takes it away', async () => {
    const { id } = await json('applications', 'create', 'Phone');
    const oidc = { issuer: 'http://127.0.0.1:1', audience: 'phone' };
    const flags = ['--issuer', oidc.issuer, '--audience', oidc.audience];
    expect((await json('applications', 'oidc', id, ...flags)).oidc).toEqual(oidc);
    expect((await json('applications', 'oidc', id, '--off')).oidc).toBeNull();
  });

  test('moderates a player and their game, and the audit log has each step', async () => {
    const {
      game,
      players: [player],
    } = await seatTable(service, { ruleset: DUEL, visibility: 'public' });
    const [renamed, exported, hidden, recovery, unsure] = await Promise.all([
      admin('players', 'rename', player.id, 'Plain name'),
      json('players', 'export', player.id),
      json('games', 'hide', game.id),
      json('players', 'recover', player.id),
      admin('players', 'delete', player.id),
    ]);
    expect(renamed.stdout).toMatch(/NAME\n.* Plain name\n$/);
    expect([exported.games[0].id, hidden.visibility, recovery.code.length]).toEqual([
      game.id,
      'private',
      29,
    ]);
    expect(unsure).toMatchObject({ code: 1, stderr: expect.stringContaining('--yes') });
    expect((await json('games', 'end', game.id)).status).toBe('abandoned');
    const corrected = await admin(
      'games',
      'correct',
      game.id,
      '--winner',
      '1',
      '--reason',
      'It was won',
    );
    expect(corrected.stdout).toMatch(/WINNER +REASON.*\n.* 1 +corrected /);
    expect((await json('games', 'void', game.id, '--reason', 'It was not')).result.reason).toBe(
      'void',
    );
    await admin('players', 'ban', player.id, '--annul');
    expect(await json('players', 'find', 'plain NAME')).toMatchObject([
      { id: player.id, banned: true },
    ]);

    await admin('players', 'delete', player.id, '--yes');
    const audit = await json('audit', player.id);
    expect(audit.map(({ action }) => action).sort()).toEqual([
      'player-deleted',
      'player-exported',
      'player-updated',
      'player-updated',
      'recovery-code-created',
    ]);
    expect(JSON.stringify(audit)).not.toMatch(/Plain name|Seat 0/);
  });

  test('says what is wrong in one line', async () => {
    const answers = await Promise.all([
      marbled(['admin', 'audit']),
      admin('games', 'end', 'nonsense'),
    ]);
    expect(answers.map(({ code, stderr }) => [code, stderr])).toEqual([
      [1, 'marbled: Set ADMIN_TOKEN to the value that the service has.\n'],
      [1, 'marbled: No game that you may see has this id.\n'],
    ]);
  });
});

test('a backup and a rebuild keep applications, bans, blocks and the audit log, and hold no secret', async () => {
  const key = await newApplication(service, 'Kept', { maxPlayers: 7 });
  const players = [await key.player('a', { metadata: { kept: 1 } }), await key.player('b')];
  const [troll, leaver] = [
    await key.player('c'),
    await key.player('gone-id', { metadata: { it: 'gone-metadata' } }),
  ];
  const [game, hidden] = [
    await key.seat(players, { visibility: 'public' }),
    await key.seat(players, { visibility: 'public' }),
  ];
  await playOn({ game, players }, 2);
  await operator.ok('post', `/v1/admin/games/${hidden.id}/hide`);
  for (const { id } of [troll, leaver]) await players[0].ok('put', `/v1/me/blocks/${id}`);
  await leaver.ok('put', `/v1/me/blocks/${troll.id}`);
  await change(troll, { banned: true });
  await change(leaver, { name: 'gone-name' });
  await key.ok('delete', '/v1/app/players/gone-id');
  const phone = await key.tokenFor(players[0]);
  const { code } = await operator.ok(
    'post',
    `/v1/admin/players/${(await register(service)).id}/recovery-code`,
  );
  const answers = () =>
    Promise.all([
      ...['/v1/admin/audit', '/v1/admin/applications'].map(operator.read),
      ...['/v1/app/players', '/v1/games', '/v1/me/games'].map(key.read),
      phone.read('/v1/me/data'),
      nobody.read('/v1/games'),
    ]);
  const before = await answers();
  expect(before[5].blocks.map(({ player }) => player.id)).toEqual([troll.id]);

  await service.stop();
  const backup = await backupOf(service.database);
  for (const secret of [
    key.token,
    phone.token,
    ADMIN_TOKEN,
    code,
    code.replaceAll('-', ''),
    'gone-',
  ])
    expect(backup + service.log).not.toContain(secret);
  Object.assign(service.settings, await newDatabase());
  await withOpen(service.database, async (database) => {
    await restoreInto(database, backup);
    // Only its host then says which tenant this game belongs to.
    await database.source.query(`DELETE FROM games WHERE id = '${game.id}'; DELETE FROM members`);
    await rebuildIn(database);
  });
  await service.start();
  const withoutCodes = (all) => JSON.stringify(all).replace(/"(invite|watch)":"[\w-]+"/g, '');
  expect(withoutCodes(await answers())).toBe(withoutCodes(before));
  expect((await nobody.post('/v1/recoveries', { code })).status).toBe(201);
});
