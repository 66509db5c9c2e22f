import { movesIn, Narrator, readRuleset, rulesFor } from '../../src/engine/index.js';
import { Caller, refusal, register, seatTable } from '../support/api.js';
import { useService, useSharedService } from '../support/service.js';
import { listen, subscribe } from '../support/streams.js';
import {
  playUntilWide,
  WIDE_DOG,
  WIDE_RULES,
  wideAnalysis,
  WIDEST_DOG,
} from '../support/wide-positions.js';

const service = useSharedService();
const ANALYSIS = (fields) =>
  `query ($ruleset: RulesetInput!, $position: PositionInput!) {
    analysis(ruleset: $ruleset, position: $position) { ${fields} } }`;

/** Checking each of thousands of moves against the spec would take most of the test's time. */
async function fetched({ headers, service: { url } }, path, body) {
  const sending = body && { method: 'POST', body: JSON.stringify(body) };
  const options = { ...sending, headers: { ...headers, 'content-type': 'application/json' } };
  return (await fetch(url + path, options)).json();
}

function enginesMoves(given, position) {
  const ruleset = readRuleset(given);
  const whole = { dice: [], bonus: null, fresh: [], mustDiscard: false, ...position };
  return { moves: movesIn(rulesFor(ruleset), whole), narrator: new Narrator({ ruleset }) };
}

describe('an analysis', () => {
  const nobody = new Caller(service);

  test('of a position with thousands of moves has them all, with their sentences if asked', async () => {
    const { moves, narrator } = enginesMoves(WIDE_DOG.ruleset, WIDE_DOG.position);
    const told = moves.map((move) => ({ ...move, text: narrator.move(move, 0) }));
    const answerTo = async (query) =>
      JSON.stringify((await fetched(nobody, `/v1/analysis${query}`, WIDE_DOG)).legalMoves);
    expect(moves.length).toBeGreaterThan(3000);
    expect((await answerTo('')) === JSON.stringify(moves)).toBe(true);
    expect((await answerTo('?text=true')) === JSON.stringify(told)).toBe(true);
  });

  test('gives GraphQL the same from a worker thread as from its own resolvers', async () => {
    const query = `${ANALYSIS(`
      legalMoves { ...Cost, kind @skip(if: true), says: text, parts { to } }
      again: legalMoves { __typename ... @include(if: true) { move } ... @include(if: false) { die } }
      legalMoves { parts { path promotion { to } captures { __typename hole } } }
      unplayable { card reason }`)}
      fragment Cost on LegalMove { card die }`;
    const marbles = [0, 1, 2, 3].map((seat) => [
      `t${3 + seat}`,
      `b${seat}`,
      `b${seat}`,
      `b${seat}`,
    ]);
    const position = { turn: 0, hand: ['7H', '2S', 'AS'], marbles };
    // House rules, even those that change nothing, are left to a worker thread.
    const [plain, house] = [{}, { house: { marblesPerSeat: 4 } }].map((more) => ({
      ruleset: { game: 'tock', seats: 4, ...more },
      position,
    }));
    const expected = await nobody.graphql(query, plain);
    expect(JSON.stringify(expected)).toMatch(/"__typename":"Capture"/);
    expect(JSON.stringify(await nobody.graphql(query, house))).toBe(JSON.stringify(expected));
    expect(await subscribe(nobody, query, house).end()).toEqual([expected.data.analysis]);
  });

  test('is given for the widest position of a preset', async () => {
    const { data } = await nobody.graphql(ANALYSIS('legalMoves { die }'), WIDEST_DOG);
    expect(data.analysis.legalMoves.length).toBeGreaterThan(45_000);
  });

  test('is refused past its limit, in both APIs, though a move can still be found wrong', async () => {
    const tooWide = wideAnalysis(8);
    expect(refusal(await nobody.post('/v1/analysis?text=true', tooWide))).toBe(
      '422 ANSWER_TOO_LARGE',
    );
    const { errors } = await nobody.graphql(ANALYSIS('legalMoves { move }'), tooWide);
    expect(errors[0].extensions.code).toBe('ANSWER_TOO_LARGE');
    expect(refusal(await nobody.post('/v1/analysis', { ...tooWide, move: '7H:t1-t2' }))).toBe(
      '422 ILLEGAL_MOVE',
    );
  });
});

test('a game in a wide position shows all its moves by every route, and can be played on', async () => {
  const { game, players } = await seatTable(service, {
    ruleset: WIDE_RULES,
    seed: 'wide',
    hints: true,
  });
  const path = `/v1/games/${game.id}`;
  const { version, position, legalMoves, unplayable } = await playUntilWide(
    500,
    (seat) => fetched(players[seat], path),
    async (seat, move) => (await fetched(players[seat], `${path}/moves`, { move })).game,
  );
  const [player] = players;
  const names = enginesMoves(WIDE_RULES, position).moves.map(({ move }) => move);
  const namesIn = (shown) => shown.legalMoves.map(({ move }) => move);
  const stream = await listen(player, `${path}/stream?include=game&after=${version - 1}`);
  const socket = subscribe(
    player,
    `subscription { gameEvents(gameId: "${game.id}", after: ${version - 1}) { game { legalMoves { move } } } }`,
  );
  const query = `{ myGames { nodes { legalMoves { move } unplayable { card } } } }`;
  const [listed] = (await player.graphql(query)).data.myGames.nodes;
  const shown = [
    { legalMoves },
    listed,
    (await fetched(player, '/v1/me/games')).items[0],
    (await fetched(player, `${path}/log?include=game&after=${version - 60}&limit=60`)).items.at(-1)
      .game,
    (await stream.waitFor(1))[0].game,
    (await socket.waitFor(1))[0].game,
  ];
  expect(shown.map(namesIn)).toEqual(shown.map(() => names));
  expect(listed.unplayable).toEqual(unplayable.map(({ card }) => ({ card })));

  const { move } = await player.read(`${path}/hint`);
  await player.act(game, 'moves', { move, version });
  for (const follower of [stream, socket]) {
    expect((await follower.waitFor(2))[1].game.legalMoves).toEqual([]);
    follower.close();
  }
});

describe('under the limits', () => {
  const limited = useService({ RATE_LIMIT: 'on', RATE_READS: '40', MAX_QUERY_COST: '2000' });

  async function answersBeforeRefusal(path, body) {
    const player = await register(limited);
    let count = 0;
    while ((await fetched(player, path, body)).code !== 'RATE_LIMITED') count++;
    return count;
  }

  test('a list of moves, and a set of house rules, are charged by their size', async () => {
    expect(await answersBeforeRefusal('/v1/analysis', WIDE_DOG)).toBe(1);
    expect(await answersBeforeRefusal('/v1/rules', { ruleset: WIDE_RULES })).toBe(4);
  });

  test('a GraphQL answer cannot grow without bound by asking for a long list again', async () => {
    const player = await register(limited);
    const { errors } = await player.graphql(
      ANALYSIS('a: legalMoves { move } b: legalMoves { move } c: legalMoves { move }'),
      WIDE_DOG,
    );
    expect(errors[0].extensions.code).toBe('QUERY_TOO_COMPLEX');
  });
});
