import { DUEL, refusal, register } from '../support/api.js';
import {
  ADMIN_TOKEN,
  newApplication,
  operatorOf,
  servedUntilRefused,
} from '../support/applications.js';
import { useService } from '../support/service.js';
import { listen, subscribe } from '../support/streams.js';

const tight = useService({
  ADMIN_TOKEN,
  RATE_LIMIT: 'on',
  RATE_READS: '10',
  RATE_ADDRESS_FACTOR: '2',
  MAX_STREAMS: '1',
  MAX_OPEN_GAMES: '2',
});
const range = (count) => [...Array(count).keys()];

test('a player has an allowance inside the application’s, and neither is the address’s', async () => {
  const [key, other] = [
    await newApplication(tight, 'A', { rateFactor: 3 }),
    await newApplication(tight, 'B', { rateFactor: 3 }),
  ];
  const [plain, reads] = [
    await register(tight),
    (caller) => servedUntilRefused(() => caller.get('/v1/me')),
  ];
  expect(await reads(await key.player('a'))).toEqual([10, 'Too many requests.']);
  expect(await reads(await key.tokenFor(await key.player('b')))).toEqual([
    10,
    'Too many requests.',
  ]);
  expect(await reads(key)).toEqual([10, 'Too many requests from this application.']);
  expect(await reads(await key.player('c'))).toEqual([
    0,
    'Too many requests from this application.',
  ]);

  expect(await reads(plain)).toEqual([10, 'Too many requests.']);
  await reads(await register(tight));
  expect(await reads(await register(tight))).toEqual([0, 'Too many requests from this address.']);
  expect(await reads(other)).toEqual([30, 'Too many requests from this application.']);
});

test('an application is held to its own limits on players, open games and streams', async () => {
  const key = await newApplication(tight, 'Small', {
    maxPlayers: 3,
    maxOpenGames: 3,
    maxStreams: 2,
  });
  const players = [await key.player('a'), await key.player('b'), await key.player('c')];
  const addPlayer = () => key.send('put', '/v1/app/players/d', { name: 'D' });
  expect(refusal(await addPlayer())).toBe('409 LIMIT_REACHED');

  for (let games = 0; games < 2; games++) await key.seat([players[0]]);
  await expect(key.seat([players[0]])).rejects.toThrow(`Player ${players[0].id} has 2 open games`);
  await players[1].create({ ruleset: DUEL });
  for (const caller of [key, players[2]])
    await expect(caller.create({ ruleset: DUEL })).rejects.toThrow(
      'The application has 3 open games',
    );

  const streams = [];
  for (const index of [0, 0, 1, 2]) streams.push(await listen(players[index], '/v1/me/stream'));
  expect(streams.map(({ status }) => status)).toEqual([200, 429, 200, 429]);
  for (const stream of streams) stream.close();

  const { limits } = await operatorOf(tight).ok('patch', `/v1/admin/applications/${key.id}`, {
    limits: { maxPlayers: null },
  });
  expect(limits).toEqual({ rateFactor: 200, maxPlayers: 100_000, maxOpenGames: 3, maxStreams: 2 });
  expect((await addPlayer()).status).toBe(200);
});

test('an application’s WebSockets are not held to the number that one address may have', async () => {
  const key = await newApplication(tight);
  const sockets = [];
  for (const index of range(4)) {
    const player = await key.player(`p${index}`);
    const { id } = await player.create({ ruleset: DUEL });
    sockets.push(
      subscribe(player, 'subscription ($id: ID!) { gameEvents(gameId: $id) { version } }', { id }),
    );
    await sockets[index].waitFor(1);
  }
  expect(sockets.map(({ hasEnded }) => hasEnded)).toEqual([false, false, false, false]);
  for (const socket of sockets) socket.close();
});
