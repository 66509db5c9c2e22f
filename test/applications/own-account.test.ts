import { Caller, DUEL, refusal, register, seatTable, TOCK } from '../support/api.js';
import { newApplication } from '../support/applications.js';
import { useSharedService } from '../support/service.js';
import { listen } from '../support/streams.js';

const service = useSharedService();
const block = (player, { id }) => player.ok('put', `/v1/me/blocks/${id}`);

describe('a blocked player', () => {
  test('cannot invite you, by any way of inviting, until you relent', async () => {
    const {
      game,
      players: [pest, player],
    } = await seatTable(service, { ruleset: DUEL });
    await player.act(game, 'resign');
    await block(player, pest);
    await block(player, pest);
    const table = await pest.create({ ruleset: TOCK });
    const invite = () => pest.post(`/v1/games/${table.id}/invitations`, { playerId: player.id });

    expect(refusal(await invite())).toBe('403 FORBIDDEN');
    expect(refusal(await pest.post('/v1/games', { ruleset: DUEL, invite: [player.id] }))).toBe(
      '403 FORBIDDEN',
    );
    expect((await pest.act(game, 'rematch')).invited).toEqual([]);
    expect((await player.read('/v1/me/blocks')).items).toMatchObject([{ player: { id: pest.id } }]);
    await player.ok('delete', `/v1/me/blocks/${pest.id}`);
    expect((await invite()).status).toBe(200);
  });

  test('cannot join a table that you host or sit at, or your rematch', async () => {
    const {
      game,
      players: [player, pest],
    } = await seatTable(service, { ruleset: DUEL });
    await player.act(game, 'resign');
    await player.act(game, 'rematch');
    await block(player, pest);
    const hosted = await player.create({ ruleset: TOCK, seat: null, visibility: 'public' });
    const satAt = await (await register(service)).create({ ruleset: TOCK, visibility: 'public' });
    await player.act(satAt, 'join');
    for (const path of [`${hosted.id}/join`, `${satAt.id}/join`, `${game.id}/rematch`])
      expect(refusal(await pest.post(`/v1/games/${path}`))).toBe('403 FORBIDDEN');
  });

  test('is not seated with you by your application', async () => {
    const key = await newApplication(service);
    const players = [await key.player('a'), await key.player('b')];
    await block(players[1], players[0]);
    await expect(key.seat(players)).rejects.toThrow('403: One of them has blocked another.');
  });
});

test('my data holds all my games, a running one without its hands, and is the same in both APIs', async () => {
  const {
    game,
    players: [player, other],
  } = await seatTable(service, { ruleset: DUEL, dealer: 1 });
  await block(player, other);
  const ids = [game.id];
  while (ids.length < 12) ids.unshift((await player.create({ ruleset: TOCK, seat: null })).id);

  const data = await player.read('/v1/me/data');
  expect(data).toMatchObject({
    account: { id: player.id, name: 'Seat 0' },
    tokens: [{ current: true }],
    blocks: [{ player: { id: other.id } }],
  });
  expect(data.games.map(({ id }) => id)).toEqual(ids);
  expect(data.games.at(-1)).toEqual(await player.read(`/v1/games/${game.id}/export`));
  const [card] = (await player.game(game)).position.hand;
  expect(JSON.stringify(data)).not.toContain(`"${card}"`);

  const page = async (after?) =>
    (
      await player.graphql(
        'query ($after: String) { myData(after: $after) { games { json } next } }',
        { after },
      )
    ).data.myData;
  const first = await page();
  const second = await page(first.next);
  expect([...first.games, ...second.games].map(({ json }) => JSON.parse(json))).toEqual(data.games);
  expect(second.next).toBeNull();
});

test('a change of password signs the other devices out, if it is asked to', async () => {
  const laptop = await register(service);
  const credentials = { login: 'changer', password: 'four marbles' };
  await laptop.ok('put', '/v1/me/credentials', credentials);
  const phone = new Caller(
    service,
    (await new Caller(service).ok('post', '/v1/tokens', credentials)).token,
  );
  await laptop.ok('put', '/v1/me/credentials', credentials);
  const stream = await listen(phone, '/v1/me/stream');
  expect(stream.status).toBe(200);

  await laptop.ok('put', '/v1/me/credentials', { ...credentials, signOutOthers: true });
  await stream.end();
  expect([(await phone.get('/v1/me')).status, (await laptop.get('/v1/me')).status]).toEqual([
    401, 200,
  ]);
});
