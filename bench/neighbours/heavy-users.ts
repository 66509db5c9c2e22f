/** What one user can do to a service within its default limits. Each goes on until its process ends. */
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../src/lib/lists.js';
import { withFiller } from '../../test/support/recorded.js';
import { inParallel } from '../support/measure.js';
import { SEATS, TOCK } from '../support/scripts.js';
import { drain, read } from './client.js';

/** `game` has ended after about 850 moves, and `silentUrl` takes requests and never answers. */
export interface Scene {
  url: string;
  game: { id: string; watch: string; version: number };
  silentUrl: string;
}

const DUEL = { game: 'marbles', seats: 2, mode: 'cards' };

async function register({ url }: Scene) {
  return (await read(`${url}/v1/players`, { body: { name: 'Heavy' } })).token;
}

function startGames({ url }: Scene, token: string, count: number, body: object) {
  return inParallel(range(count), 8, () => read(`${url}/v1/games`, { token, body }));
}

function amongBots(level: string) {
  return { ruleset: TOCK, seat: null, bots: SEATS.map((seat) => ({ seat, level })) };
}

/** Keeps so many requests under way. Even when refused, it waits only a moment. */
function repeat(atOnce: number, send: () => Promise<number>) {
  const worker = async () => {
    for (;;) if ((await send()) === 429) await sleep(50);
  };
  return Promise.all(range(atOnce).map(worker));
}

async function importing(scene: Scene, filler: (hostId: string) => object[]) {
  const token = await register(scene);
  const [{ id, host }] = await startGames(scene, token, 1, { ruleset: DUEL, seat: null });
  await read(`${scene.url}/v1/games/${id}/cancel`, { token, body: {} });
  const short = await read(`${scene.url}/v1/games/${id}/export`, { token });
  const body = JSON.stringify(withFiller(short, filler(host.id)));
  return repeat(2, () => drain(`${scene.url}/v1/games/import`, { token, body }));
}

function joinsAndLeaves(times: number, playerId: string, entropy: string | null) {
  return range(times).flatMap(() => [
    { type: 'PlayerJoined', seat: 0, playerId, entropy },
    { type: 'PlayerLeft', seat: 0, playerId },
  ]);
}

export const HEAVY_USERS: Record<string, (scene: Scene) => Promise<unknown>> = {
  '280 games of easy bots': async (scene) =>
    startGames(scene, await register(scene), 280, amongBots('easy')),

  async '280 games of strong bots, and 16 reviews'(scene) {
    const { url, game } = scene;
    const token = await register(scene);
    const body = await read(`${url}/v1/games/${game.id}/export?watch=${game.watch}`);
    await startGames(scene, token, 280, amongBots('strong'));
    const copies = await inParallel(range(16), 4, () =>
      read(`${url}/v1/games/import`, { token, body }),
    );
    await Promise.all(copies.map(({ id }) => drain(`${url}/v1/games/${id}/review`, { token })));
  },

  async 'A webhook that never answers, with 150 games'(scene) {
    const token = await register(scene);
    await read(`${scene.url}/v1/me/webhooks`, { token, body: { url: scene.silentUrl } });
    const bots = [{ seat: 1, level: 'easy' }];
    await startGames(scene, token, 150, { ruleset: DUEL, bots, turnSeconds: 2 });
  },

  '30 aliases of a whole log with its games'({ url, game }) {
    const field = `gameLog(gameId: "${game.id}", watch: "${game.watch}", first: 1000, view: "all") {
      nodes { game { legalMoves { move parts { path } } } } }`;
    const query = `{ ${range(30).map((alias) => `a${alias}: ${field}`)} }`;
    return repeat(16, () => drain(`${url}/graphql`, { body: { query } }));
  },

  'Whole logs with their games, over REST': ({ url, game }) =>
    repeat(16, () =>
      drain(`${url}/v1/games/${game.id}/log?include=game&limit=1000&view=all&watch=${game.watch}`),
    ),

  'Records with 12,000 joins that bring entropy': (scene) =>
    importing(scene, (id) => joinsAndLeaves(12_000, id, 'e'.repeat(256))),

  'The longest records that are taken': (scene) =>
    importing(scene, (id) => [
      ...joinsAndLeaves(100, id, 'e'.repeat(256)),
      ...joinsAndLeaves(14_800, id, null),
    ]),

  async '2,000 spectators resuming at once'({ url, game }) {
    const stream = `${url}/v1/games/${game.id}/stream?watch=${game.watch}&after=${game.version - 10}`;
    for (;;) await Promise.all(range(2000).map((it) => drain(stream, { from: 2 + (it % 8) })));
  },

  'Invalid documents and unknown routes': ({ url }) =>
    Promise.all([
      repeat(8, () => drain(`${url}/graphql`, { body: { query: `{ ${'a { b } '.repeat(25)} }` } })),
      repeat(8, () => drain(`${url}/v1/nothing`)),
    ]),
};
