import { botsAt, Caller, DUEL, eventsOf, refusal, register, seatTable } from '../support/api.js';
import { backupOf } from '../support/operations.js';
import { useService } from '../support/service.js';
import { listen, subscribe } from '../support/streams.js';

const service = useService();
const nobody = new Caller(service);
const PASSWORD = 'four marbles go home';

async function account(login, name = 'Player') {
  const player = await register(service, name);
  await player.ok('put', '/v1/me/credentials', { login, password: PASSWORD });
  const signIn = async (label) => {
    const { token } = await nobody.ok('post', '/v1/tokens', { login, password: PASSWORD, label });
    return new Caller(service, token);
  };
  return { player, signIn };
}

describe('a guest', () => {
  test('needs only a name, which need not be unique', async () => {
    const [one, other] = [await register(service, 'Zoë 🎲'), await register(service, 'Zoë 🎲')];
    expect(one.id).not.toBe(other.id);
    expect(await one.read('/v1/me')).toMatchObject({ id: one.id, name: 'Zoë 🎲', login: null });
    expect(await nobody.read(`/v1/players/${one.id}`)).toEqual({
      id: one.id,
      name: 'Zoë 🎲',
      bot: false,
    });
  });

  test('keeps a name that looks like SQL or markup as it is', async () => {
    const name = `'); DROP TABLE players;--<b>$1`;
    expect((await (await register(service, name)).read('/v1/me')).name).toBe(name);
  });

  test('shows under a new name in games that exist already', async () => {
    const { game, players } = await seatTable(service, { ruleset: DUEL });
    await players[1].ok('patch', '/v1/me', { name: 'Renamed' });
    expect((await players[0].game(game)).seats[1].player.name).toBe('Renamed');
  });

  test.each([undefined, 'Bearer nonsense', 'Basic abc', 'Bearer'])(
    'is not let in with %s',
    async (header) => {
      const response = await nobody.get('/v1/me', header && { authorization: header });
      expect(refusal(response)).toBe('401 UNAUTHENTICATED');
      expect(response.headers['www-authenticate']).toBe('Bearer');
    },
  );

  test('with a wrong token is refused even where no token is needed', async () => {
    expect(refusal(await new Caller(service, 'wrong').get('/v1/games'))).toBe(
      '401 UNAUTHENTICATED',
    );
  });
});

describe('an account', () => {
  test('goes on from another device, whatever the letter case of its login', async () => {
    const { player } = await account('North');
    const signedIn = await nobody.ok('post', '/v1/tokens', { login: 'nORTH', password: PASSWORD });
    expect(signedIn.id).toBe(player.id);
    expect(await new Caller(service, signedIn.token).read('/v1/me')).toMatchObject({
      login: 'north',
    });
  });

  test('has a login that no other may take', async () => {
    await account('taken');
    const second = await register(service);
    const response = await second.send('put', '/v1/me/credentials', {
      login: 'TAKEN',
      password: PASSWORD,
    });
    expect(refusal(response)).toBe('409 LOGIN_TAKEN');
  });

  test('answers a wrong password just as it does an unknown login', async () => {
    await account('known');
    const wrong = await nobody.post('/v1/tokens', { login: 'known', password: 'not the one' });
    const unknown = await nobody.post('/v1/tokens', { login: 'unknown', password: 'not the one' });
    expect(refusal(wrong)).toBe('401 UNAUTHENTICATED');
    expect(unknown.body).toEqual(wrong.body);
  });

  test('takes ten guesses, even all at once, and then not even the right password', async () => {
    await account('guessed');
    const guess = (password) => nobody.post('/v1/tokens', { login: 'guessed', password });
    const answers = await Promise.all(Array.from({ length: 14 }, (_, n) => guess(`guess ${n}`)));
    expect(answers.filter(({ status }) => status === 401)).toHaveLength(10);
    const locked = await guess(PASSWORD);
    expect(refusal(locked)).toBe('429 RATE_LIMITED');
    expect(Number(locked.headers['retry-after'])).toBeGreaterThan(60);
  });
});

describe('tokens', () => {
  test('are listed, and revoking one closes its streams and voids its tickets', async () => {
    const { player, signIn } = await account('devices');
    const phone = await signIn('phone');
    const game = await player.create({ ruleset: DUEL });
    const { items } = await player.read('/v1/me/tokens');
    expect(items).toMatchObject([
      { label: null, current: true },
      { label: 'phone', current: false },
    ]);

    const { ticket } = await phone.ok('post', '/v1/tickets');
    const kept = await listen(player, '/v1/me/stream');
    const byHeader = await listen(phone, `/v1/games/${game.id}/stream`);
    const byTicket = await listen(nobody, `/v1/me/stream?ticket=${ticket}`);
    const socket = subscribe(
      phone,
      `subscription { gameEvents(gameId: "${game.id}") { version } }`,
    );
    await socket.waitFor(1);
    await player.ok('delete', `/v1/me/tokens/${items[1].id}`);

    await Promise.all([byHeader.end(), byTicket.end(), socket.end()]);
    expect(socket.errors[0].extensions.code).toBe('UNAUTHENTICATED');
    expect(refusal(await phone.get('/v1/me'))).toBe('401 UNAUTHENTICATED');
    expect(refusal(await nobody.get(`/v1/me/stream?ticket=${ticket}`))).toBe('401 UNAUTHENTICATED');
    await player.act(game, 'bots');
    await kept.waitFor(({ type }) => type === 'game-started');
    kept.close();
  });

  test('of other devices can be revoked at once, but not those of other players', async () => {
    const { player, signIn } = await account('everywhere');
    const phone = await signIn();
    const [{ id }] = (await player.read('/v1/me/tokens')).items;
    const stranger = await register(service);
    expect(refusal(await stranger.send('delete', `/v1/me/tokens/${id}`))).toBe('404 NOT_FOUND');
    await phone.ok('delete', '/v1/me/tokens');
    expect([(await player.get('/v1/me')).status, (await phone.get('/v1/me')).status]).toEqual([
      401, 200,
    ]);
  });

  test('a ticket opens streams and nothing else, and cannot be altered', async () => {
    const { ticket } = await (await register(service)).ok('post', '/v1/tickets');
    const longer = ticket.replace(/\.(\d+)\./, (_, expiry) => `.${Number(expiry) + 1}.`);
    expect(refusal(await nobody.get(`/v1/me?ticket=${ticket}`))).toBe('401 UNAUTHENTICATED');
    expect(refusal(await new Caller(service, ticket).get('/v1/me'))).toBe('401 UNAUTHENTICATED');
    expect(refusal(await nobody.get(`/v1/me/stream?ticket=${longer}`))).toBe('401 UNAUTHENTICATED');
  });
});

describe('deleting an account', () => {
  test('resigns its games, removes its name everywhere and leaves the histories whole', async () => {
    const { player: leaver, signIn } = await account('leaver', 'Name To Forget');
    const stayer = await register(service, 'Stayer');
    const against = async (input) => {
      const game = await stayer.create({ ruleset: DUEL, ...input });
      return leaver.act(game, 'join', { invite: game.invite });
    };
    const ended = await stayer.act(await against(), 'resign');
    const record = await stayer.read(`/v1/games/${ended.id}/export`);
    const imported = await stayer.ok('post', '/v1/games/import', record);
    const running = await against();
    const waiting = await against({ ruleset: { game: 'tock', seats: 4 }, bots: botsAt([2]) });
    const hosted = await leaver.create({ ruleset: DUEL, visibility: 'public' });

    await leaver.ok('delete', '/v1/me');

    expect(await stayer.game(running)).toMatchObject({
      result: { winner: 0, reason: 'resignation' },
    });
    expect(eventsOf(await stayer.log(running), 'PlayerResigned')).toMatchObject([
      { cause: 'deleted' },
    ]);
    expect((await stayer.game(waiting)).seats[1].player).toBeNull();
    expect((await stayer.game(hosted)).result).toEqual({ winner: null, reason: 'cancelled' });
    expect((await stayer.read(`/v1/games/${ended.id}/export`)).entries).toEqual(record.entries);
    for (const game of [ended, imported, await stayer.ok('post', '/v1/games/import', record)]) {
      expect((await stayer.game(game)).seats[1].player.name).toBe('Deleted player');
    }
    expect(refusal(await leaver.get('/v1/me'))).toBe('401 UNAUTHENTICATED');
    expect(refusal(await stayer.get(`/v1/players/${leaver.id}`))).toBe('404 NOT_FOUND');
    await expect(signIn()).rejects.toThrow('401');
  });
});

test('with no ADMIN_TOKEN there is no admin API', async () => {
  const caller = new Caller(service, 'any-token-at-all');
  expect(refusal(await caller.get('/v1/admin/audit'))).toBe('404 NOT_FOUND');
});

test('no token, password or deleted name is in the database or in the service’s log', async () => {
  const { player } = await account('secretive', 'Name To Keep');
  const game = await player.create({ ruleset: DUEL });
  const { ticket } = await player.ok('post', '/v1/tickets');
  await nobody.read(`/v1/invites/${game.invite}`);
  await nobody.game(game, `?watch=${game.watch}`);
  await player.act(game, 'cancel');
  await (await listen(nobody, `/v1/games/${game.id}/stream?ticket=${ticket}`)).end();
  await service.stop();

  const everything = await backupOf(service.database);
  expect(everything).toContain('Name To Keep');
  for (const secret of [player.token, PASSWORD, 'Name To Forget'])
    expect(everything).not.toContain(secret);
  expect(service.log).toContain('"route":"/v1/invites/:code"');
  for (const secret of [player.token, PASSWORD, ticket, game.invite, game.watch]) {
    expect(service.log).not.toContain(secret);
  }
});
