import { Caller, DUEL, refusal, seatTable, TOCK } from '../support/api.js';
import { useSharedService } from '../support/service.js';

const service = useSharedService();
const JSON_TYPE = { 'content-type': 'application/json' };
const IN_BASE = [0, 1, 2, 3].map((seat) => Array(4).fill(`b${seat}`));
let player, game;

beforeAll(async () => {
  ({
    game,
    players: [player],
  } = await seatTable(service, { ruleset: DUEL }));
});

afterEach(async () => {
  expect((await player.read('/v1/me/games')).items).toEqual([game]);
});

test('a choice is taken as a generated C# client spells it', async () => {
  const faces = [{ face: '_7', actions: [{ kind: 'ForceDiscard' }] }];
  const ruleset = { game: 'Tock', preset: 'PegsAndJokers', house: { faces } };
  expect((await player.ok('post', '/v1/rules', { ruleset })).ruleset).toMatchObject({
    preset: 'pegs-and-jokers',
    house: { faces: [{ face: '7', actions: [{ kind: 'force-discard' }] }] },
  });
});

const nested = (depth) => (depth === 0 ? 1 : { a: nested(depth - 1) });
const at = (position) => ({ ruleset: TOCK, position: { marbles: IN_BASE, turn: 0, ...position } });
const withMarbles = (...own) => at({ marbles: [own, ...IN_BASE.slice(1)] });

test.each([
  ['/v1/players', {}, 'name', 'is required'],
  ['/v1/players', { name: 5 }, 'name', 'must be a string'],
  ['/v1/players', { name: '' }, 'name', '1 to 64'],
  ['/v1/players', { name: ' \u200b ' }, 'name', 'visible text'],
  ['/v1/players', { name: 'a\0b' }, 'name', 'NUL'],
  ['/v1/players', { name: 'a\ud800' }, 'name', 'surrogate'],
  ['/v1/players', { name: 'a\x1b[2J' }, 'name', 'control characters'],
  ['/v1/players', { name: 'x'.repeat(65) }, 'name', '1 to 64'],
  ['/v1/players', { name: 'A', admin: true }, 'admin', 'not a known field'],
  ['/v1/players', { name: 'A', constructor: 1 }, 'constructor', 'not a known field'],
  ['/v1/players', ['A'], 'body', 'JSON object'],
  ['/v1/games', { ruleset: TOCK, entropy: 'a\ufe0f'.repeat(129) }, 'entropy', '1 to 256'],
  ['/v1/games', { turnSeconds: 0 }, 'ruleset', 'is required'],
  ['/v1/games', { ruleset: 'tock' }, 'ruleset', 'must be an object'],
  ['/v1/games', { ruleset: [TOCK] }, 'ruleset', 'must be an object'],
  ['/v1/games', { ruleset: { game: 'chess' } }, 'ruleset.game', 'one of tock, marbles'],
  ['/v1/games', { ruleset: { game: 'tock', seats: 5 } }, 'ruleset', 'not played that way'],
  ['/v1/games', { ruleset: { game: 'tock', seats: '4' } }, 'ruleset.seats', 'whole number'],
  ['/v1/games', { ruleset: { ...TOCK, jokers: 4 } }, 'ruleset.jokers', 'not a known field'],
  ['/v1/games', { ruleset: TOCK, seat: 1.5 }, 'seat', 'whole number'],
  ['/v1/games', { ruleset: TOCK, seat: 4 }, 'seat', '0 to 3'],
  ['/v1/games', { ruleset: TOCK, dealer: 1 }, 'dealer', 'only in Marbles'],
  ['/v1/games', { ruleset: DUEL, dealer: 2 }, 'dealer', '0 to 1'],
  ['/v1/games', { ruleset: TOCK, turnSeconds: 0 }, 'turnSeconds', 'at least 1'],
  ['/v1/games', { ruleset: TOCK, turnSeconds: 2592001 }, 'turnSeconds', 'at most'],
  ['/v1/games', { ruleset: TOCK, bots: [null] }, 'bots', 'list of'],
  ['/v1/games', { ruleset: TOCK, bots: [{ seat: 1, level: 'god' }] }, 'bots[0].level', 'one of'],
  ['/v1/games', { ruleset: TOCK, bots: [{ seat: 0, level: 'easy' }] }, 'bots[0].seat', 'twice'],
  ['/v1/games', { ruleset: TOCK, invite: ['nobody'] }, 'invite', 'no player'],
  ['/v1/games', { ruleset: TOCK, metadata: { a: 'x'.repeat(2048) } }, 'metadata', '2048 bytes'],
  ['/v1/games', { ruleset: TOCK, metadata: { 'a\0': 1 } }, 'metadata', 'NUL'],
  ['/v1/games', { ruleset: TOCK, metadata: nested(9) }, 'metadata', '8 deep'],
  ['/v1/games', { ruleset: TOCK, idempotencyKey: 'k' }, 'idempotencyKey', 'not a known field'],
  ['/v1/games/ID/moves', { move: 'five forward' }, 'move', 'notation'],
  ['/v1/games/ID/moves', { move: '' }, 'move', 'notation'],
  ['/v1/games/ID/moves', { move: 'pass', version: 2 ** 31 }, 'version', 'at most'],
  ['/v1/games/ID/moves', { move: null, version: -1 }, 'move', 'is required'],
  ['/v1/games/ID/resign', { sure: true }, 'sure', 'not a known field'],
  ['/v1/analysis', at({ marbles: [] }), 'position.marbles', '4 seats'],
  ['/v1/analysis', at({ marbles: [[1]] }), 'position.marbles', 'list of'],
  [
    '/v1/analysis',
    withMarbles('t1', 't1', 'b0', 'b0'),
    'position.marbles',
    'Two marbles stand in t1',
  ],
  [
    '/v1/analysis',
    withMarbles('h1.1', 'b0', 'b0', 'b0'),
    'position.marbles',
    'cannot stand in h1.1',
  ],
  ['/v1/analysis', withMarbles('t72', 'b0', 'b0', 'b0'), 'position.marbles', 'no hole t72'],
  ['/v1/analysis', at({ turn: 4 }), 'position.turn', '0 to 3'],
  ['/v1/analysis', at({ hand: ['5H', '5H'] }), 'position.hand', 'twice'],
  ['/v1/analysis', at({ dice: [6] }), 'position.dice', 'no dice'],
  ['/v1/me/webhooks', { url: 'file:///hook' }, 'url', 'HTTP or HTTPS'],
])('POST %s %j is refused by naming %s', async (path, body, field, cause) => {
  const response = await player.post(path.replace('ID', game.id), body);
  expect(response.type).toBe('application/problem+json');
  expect(response.body).toMatchObject({
    status: 400,
    code: 'INVALID_INPUT',
    field,
    detail: expect.stringContaining(cause),
  });
});

test.each([
  ['/v1/games?limit=0', 'limit'],
  ['/v1/games?limit=1001', 'limit'],
  ['/v1/games?limit=1&limit=2', 'limit'],
  ['/v1/games?after=x', 'after'],
  ['/v1/games?stauts=waiting', 'stauts'],
  ['/v1/me/games?after=1_1', 'after'],
  ['/v1/rulesets?after=x', 'after'],
  ['/v1/boards?game=tock&seats=5', 'ruleset'],
  ['/v1/games/ID?at=0', 'at'],
  ['/v1/games/ID?at=3', 'at'],
  ['/v1/games/ID?view=2', 'view'],
  ['/v1/games/ID?view=me', 'view'],
  ['/v1/games/ID/log?after=-1', 'after'],
  ['/v1/games/ID/stream?include=all', 'include'],
  ['/v1/invites/%00', 'code'],
  ['/v1/games/%E0%A4%A', 'path'],
])('GET %s is refused by naming %s', async (path, field) => {
  expect((await player.get(path.replace('ID', game.id))).body).toMatchObject({
    status: 400,
    code: 'INVALID_INPUT',
    field,
  });
});

test.each([
  '/v1/games/42',
  "/v1/games/'%20OR%201=1",
  '/v1/players/42',
  '/v1/players/42/stats',
  '/v1/me/webhooks/42/deliveries',
  '/v1/nothing',
])('GET %s is not found', async (path) => {
  expect(refusal(await player.get(path))).toBe('404 NOT_FOUND');
});

test.each(['{"name": "A"', '{"name": "A"}x', "{'name': 'A'}", '{"__proto__": {"name": "A"}}'])(
  'the body %s is refused',
  async (text) => {
    expect(refusal(await player.post('/v1/players', text, JSON_TYPE))).toBe('400 INVALID_INPUT');
  },
);

test('a body that is not JSON, or is too large, is refused', async () => {
  expect(refusal(await player.post('/v1/players', 'name=A'))).toBe('415 UNSUPPORTED_MEDIA_TYPE');
  expect(refusal(await player.post('/v1/players', { name: 'x'.repeat(70_000) }))).toBe(
    '413 PAYLOAD_TOO_LARGE',
  );
});

test.each([
  ['{ me {', 'INVALID_INPUT'],
  ['{ nothing }', 'INVALID_INPUT'],
  ['{ game(id: "42") { id } }', 'NOT_FOUND'],
  ['{ gameLog(gameId: "42", after: "x") { nodes { version } } }', 'INVALID_INPUT'],
  ['query ($at: Int!) { game(id: "42", at: $at) { id } }', 'INVALID_INPUT'],
  ['mutation { registerPlayer(input: { name: "a\\u0000" }) { id } }', 'INVALID_INPUT'],
  ['mutation { importGame(input: { record: "{" }) { id } }', 'INVALID_INPUT'],
  ['mutation { importGame(input: { record: "{}" }) { id } }', 'INVALID_RECORD'],
  ['subscription { myTurns { id } }', 'INVALID_INPUT'],
  ['', 'INVALID_INPUT'],
])('GraphQL answers %j with %s', async (query, code) => {
  const { status, body } = await player.post('/graphql', { query });
  expect(status).toBeLessThan(500);
  expect(body.errors[0].extensions.code).toBe(code);
});

test('GraphQL gives malformed JSON and a missing token their codes too', async () => {
  expect(
    (await player.post('/graphql', '{"query":', JSON_TYPE)).body.errors[0].extensions.code,
  ).toBe('INVALID_INPUT');
  expect((await new Caller(service).graphql('{ me { id } }')).errors[0].extensions).toEqual({
    code: 'UNAUTHENTICATED',
  });
});
