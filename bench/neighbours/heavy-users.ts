/** What one user can do to a service within its default limits. Each goes on until its process ends. */
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../../src/lib/lists.js';
import { withFiller } from '../../test/support/recorded.js';
import { playUntilWide, WIDE_RULES, wideAnalysis } from '../../test/support/wide-positions.js';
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

/** A game in which the heavy user, at seat 0, has tens of thousands of legal moves. */
async function wideGame(scene: Scene) {
  const tokens = await inParallel(range(WIDE_RULES.seats), 1, () => register(scene));
  const made = { ruleset: WIDE_RULES, seed: 'wide', hints: true };
  const [{ id, invite }] = await startGames(scene, tokens[0], 1, made);
  const path = `${scene.url}/v1/games/${id}`;
  for (const [seat, token] of [...tokens.entries()].slice(1))
    await read(`${path}/join`, { token, body: { seat, invite, rules: 'any' } });
  const { position } = await playUntilWide(
    20_000,
    (seat) => read(path, { token: tokens[seat] }),
    async (seat, move) =>
      (await read(`${path}/moves`, { token: tokens[seat], body: { move } })).game,
  );
  return { path, token: tokens[0], position };
}

/** Each number up to 400 gives another board or deck. */
function houseRules(number: number) {
  const house = {
    holesPerSide: 11 + (number % 10),
    jokers: Math.floor(number / 10) % 8,
    suits: 8 + Math.floor(number / 80),
  };
  return { ...WIDE_RULES, house: { ...WIDE_RULES.house, ...house } };
}

function joinsAndLeaves(times: number, playerId: string, entropy: string | null) {
  return range(times).flatMap(() => [
    { type: 'PlayerJoined', seat: 0, playerId, entropy },
    { type: 'PlayerLeft', seat: 0, playerId },
  ]);
}

type Load = (scene: Scene) => Promise<unknown>;

const LOADS: Record<string, Load> = {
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

  'Analyses of 87,000 moves, with their sentences': ({ url }) =>
    repeat(1, () => drain(`${url}/v1/analysis?text=true`, { body: wideAnalysis(8) })),

  'Analyses of 65,000 moves, with their sentences': ({ url }) =>
    repeat(1, () => drain(`${url}/v1/analysis?text=true`, { body: wideAnalysis(6) })),

  'Analyses of 65,000 moves, over GraphQL'({ url }) {
    const query = `query ($ruleset: RulesetInput!, $position: PositionInput!) {
      analysis(ruleset: $ruleset, position: $position) { legalMoves { move text parts { to } } } }`;
    return repeat(1, () =>
      drain(`${url}/graphql`, { body: { query, variables: wideAnalysis(6) } }),
    );
  },

  'Four loops of rule books for house rules'({ url }) {
    let count = 0;
    return repeat(4, () =>
      drain(`${url}/v1/rules`, { body: { ruleset: houseRules(count++ % 400) } }),
    );
  },

  async '200 games of bots on 200 house rulesets'(scene) {
    const token = await register(scene);
    const ruleset = (it: number) => ({
      ...TOCK,
      house: { ...houseRules(it).house, faces: undefined },
    });
    await inParallel(range(200), 8, (it) =>
      drain(`${scene.url}/v1/games`, {
        token,
        body: { ...amongBots('easy'), ruleset: ruleset(it) },
      }),
    );
  },
};

/** These first set their scene, which is not measured, and then give their load. */
const PREPARED_LOADS: Record<string, (scene: Scene) => Promise<() => Promise<unknown>>> = {
  async 'A plan of 32 illegal moves, in a wide position'(scene) {
    const { path, token, position } = await wideGame(scene);
    const card = position.hand.find((it) => /^(7|8|9|10)/.test(it));
    const body = { moves: range(32).map((it) => `${card}:t${it}-t${it + 8}`) };
    return () => repeat(1, () => drain(`${path}/plan`, { token, method: 'PUT', body }));
  },

  async 'Hints in three wide positions'(scene) {
    const games = await Promise.all(range(3).map(() => wideGame(scene)));
    return () =>
      Promise.all(
        games.map(({ path, token }) => repeat(4, () => drain(`${path}/hint`, { token }))),
      );
  },

  async 'Reading a game in a wide position'(scene) {
    const { path, token } = await wideGame(scene);
    return () => repeat(4, () => drain(`${path}?text=true`, { token }));
  },

  async '2,000 tickets that cannot match'(scene) {
    const tokens = await inParallel(range(200), 8, () => register(scene));
    const join = (it: number) =>
      drain(`${scene.url}/v1/queue`, {
        token: tokens[it % 200],
        body: { ruleset: DUEL, turnSeconds: 3600 + it },
      });
    return () => inParallel(range(2000), 16, join);
  },
};

export const HEAVY_USERS: typeof PREPARED_LOADS = {
  ...Object.fromEntries(
    Object.entries(LOADS).map(([name, load]) => [name, async (scene: Scene) => () => load(scene)]),
  ),
  ...PREPARED_LOADS,
};
