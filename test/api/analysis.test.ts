import cases from '../fixtures/rule-cases.json';
import { Caller, refusal, seatTable, TOCK } from '../support/api.js';
import { useSharedService } from '../support/service.js';

const service = useSharedService();
const nobody = new Caller(service);
const inBase = (seat) => Array(4).fill(`b${seat}`);
const atHome = (seat) => [1, 2, 3, 4].map((hole) => `h${seat}.${hole}`);
const analyse = (marbles, hand, move) =>
  nobody.post('/v1/analysis', { ruleset: TOCK, position: { marbles, turn: 0, hand }, move });

test('every worked position gets as many legal moves, and the same result of a move, with no token', async () => {
  for (const { name, ruleset, position, legal, play, after } of cases) {
    const { legalMoves, marbles } = await nobody.ok('post', '/v1/analysis', {
      ruleset,
      position,
      move: play,
    });
    const sorted = (all) => all?.map((own) => own.toSorted());
    expect([name, legalMoves.length, sorted(marbles)]).toEqual([name, legal.length, sorted(after)]);
  }
});

test('a game’s own position can be sent as it is', async () => {
  const { game, onTurn } = await seatTable(service);
  const { ruleset, position, legalMoves, unplayable } = await (await onTurn()).game(game);
  expect(await nobody.ok('post', '/v1/analysis', { ruleset, position })).toEqual({
    legalMoves,
    unplayable,
    marbles: null,
  });
});

test('an illegal move gets its reason and the hole at fault, in both APIs', async () => {
  const marbles = [['t15', 'b0', 'b0', 'b0'], ['t18', 'b1', 'b1', 'b1'], inBase(2), inBase(3)];
  const { body } = await analyse(marbles, ['5H', 'AS'], '5H:t15-t20');
  expect(body).toMatchObject({
    status: 422,
    code: 'ILLEGAL_MOVE',
    reason: 'PATH_BLOCKED',
    hole: 't18',
    detail: expect.stringContaining('t18'),
    params: { hole: 't18', from: 't15' },
  });
  const { errors } = await nobody.graphql(
    'query ($position: PositionInput!) { analysis(ruleset: { game: "tock" }, position: $position, move: "5H:t15-t20") { marbles } }',
    { position: { marbles, turn: 0, hand: ['5H', 'AS'] } },
  );
  expect(errors).toMatchObject([
    {
      message: body.detail,
      extensions: {
        code: 'ILLEGAL_MOVE',
        reason: 'PATH_BLOCKED',
        hole: 't18',
        params: body.params,
      },
    },
  ]);
});

test('a refused ruleset or position gives the values of its sentence, and an idle card only its own fields', async () => {
  const rules = await nobody.post('/v1/rules', {
    ruleset: { game: 'tock', house: { suits: 2, deals: [8] } },
  });
  expect(rules.body.params).toEqual({ seats: 4, needed: 32, cards: 28 });
  const marbles = [0, 1, 2, 3].map(inBase);
  expect((await analyse(marbles, ['X7'])).body.params).toEqual({ card: 'X7' });
  const [idle] = (await analyse(marbles, ['5H'])).body.unplayable;
  expect(Object.keys(idle)).toEqual(['card', 'die', 'reason', 'detail', 'hole']);
});

test('a position that is won has no moves, and one that two teams have won is impossible', async () => {
  expect(
    (await analyse([atHome(0), inBase(1), atHome(2), inBase(3)], ['AS'])).body.legalMoves,
  ).toEqual([]);
  expect(refusal(await analyse([0, 1, 2, 3].map(atHome), ['AS']))).toBe('400 INVALID_INPUT');
});

test('there are 24 rulesets, and each has a board with a place for every marble', async () => {
  const { items } = await nobody.read('/v1/rulesets');
  expect(items).toHaveLength(24);
  for (const ruleset of items) {
    const { game, seats } = ruleset;
    const { holes } = await nobody.read(`/v1/boards?${new URLSearchParams(ruleset)}`);
    const count = (kind) => holes.filter((hole) => hole.kind === kind).length;
    const track = (seats > 4 ? 6 : 4) * (game === 'tock' ? 18 : 14);
    expect(['track', 'home', 'base', 'centre'].map(count)).toEqual([
      track,
      seats * 4,
      seats,
      game === 'tock' ? 0 : 1,
    ]);
  }
});
