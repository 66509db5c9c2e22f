import { checkDeal, MarbledClient } from '../../src/client/index.js';
import { PRESETS } from '../../src/engine/index.js';
import { Caller, eventsOf, refusal, register, seatTable, TOCK } from '../support/api.js';
import { marbled } from '../support/processes.js';
import { recorded } from '../support/recorded.js';
import { useSharedService } from '../support/service.js';
import { listen, subscribe } from '../support/streams.js';

const service = useSharedService();
const anyone = new Caller(service);
const rulesOf = (ruleset) => anyone.ok('post', '/v1/rules', { ruleset });
const KING_ONLY_STARTS = { faces: [{ face: 'K', actions: [{ kind: 'start' }] }] };
const DOG = { ...TOCK, preset: 'dog', house: { homeEntry: 'if-it-fits', ...KING_ONLY_STARTS } };

describe('rules that need no game', () => {
  test('the presets are listed with their differences in words, and the rulesets stay 24', async () => {
    const { items } = await anyone.read('/v1/presets');
    expect(items.map(({ id }) => id)).toEqual([
      'toc',
      'dog',
      'keezen',
      'pegs-and-jokers',
      'wahoo',
      'mensch',
      'jackaroo',
      'aggravation',
    ]);
    expect(items[2].differences).toEqual(
      expect.arrayContaining(['There are no jokers.', 'King: Start a marble.']),
    );
    expect((await anyone.read('/v1/rulesets')).items).toHaveLength(24);
  });

  test('a rule book has the options, the board and the words, over both APIs', async () => {
    const book = await rulesOf(DOG);
    expect(book.options).toMatchObject({
      holesPerSide: 16,
      homeEntry: 'if-it-fits',
      exchange: true,
    });
    expect(book.board.holes.filter(({ kind }) => kind === 'track')).toHaveLength(64);
    expect(book.faces).toContainEqual({ face: 'K', text: 'Start a marble.' });
    const { data } = await anyone.graphql(
      'query ($ruleset: RulesetInput!) { rules(ruleset: $ruleset) { rulesId sections { title text } } }',
      { ruleset: DOG },
    );
    expect(data.rules).toEqual({ rulesId: book.rulesId, sections: book.sections });
    expect(await new MarbledClient({ baseUrl: service.url }).board(book.ruleset)).toEqual(
      book.board,
    );
    expect(await anyone.read('/v1/boards?game=tock&preset=dog')).toEqual(book.board);
  });

  test('rulesId is the same for two spellings of the same rules, and for good', async () => {
    const dog = await rulesOf(DOG);
    expect((await rulesOf({ game: 'tock', house: dog.options })).rulesId).toBe(dog.rulesId);
    const typed = {
      game: 'Tock',
      preset: ' DOG',
      house: {
        homeEntry: 'If-It-Fits',
        jokers: null,
        faces: [{ face: 'k', actions: [{ kind: 'Start' }] }],
      },
    };
    expect((await rulesOf(typed)).rulesId).toBe(dog.rulesId);
    expect((await rulesOf({ ...DOG, seats: 6 })).rulesId).not.toBe(dog.rulesId);
    expect([(await rulesOf(TOCK)).rulesId, dog.rulesId]).toEqual([
      'fc48921ad1de3859',
      '6a16efd19d9b2c29',
    ]);
  });

  test.each([
    [{ preset: 'wahoo' }, 'ruleset.preset'],
    [{ house: { holes: 12 } }, 'ruleset.house.holes'],
    [{ house: { holesPerSide: 9 } }, 'ruleset.house.holesPerSide'],
    [{ house: { tries: 3 } }, 'ruleset.house.tries'],
    [{ house: { faces: [null] } }, 'ruleset.house.faces'],
    [
      { house: { faces: [{ face: '2', actions: [{ kind: 'move' }] }] } },
      'ruleset.house.faces[0].actions[0].steps',
    ],
    [{ house: { suits: 2, deals: [8] } }, 'ruleset.house.deals'],
  ])('%j is refused by name, for a game too', async (changes, field) => {
    const body = { ruleset: { ...TOCK, ...changes } };
    for (const answer of [
      await anyone.post('/v1/rules', body),
      await (await register(service)).post('/v1/games', body),
    ])
      expect([refusal(answer), answer.body.field]).toEqual(['400 INVALID_INPUT', field]);
  });

  test('analysis takes fresh and mustDiscard', async () => {
    const marbles = [0, 1, 2, 3].map((seat) => [
      seat ? `b${seat}` : 't0',
      ...Array(3).fill(`b${seat}`),
    ]);
    const analyse = (preset, more) =>
      anyone.post('/v1/analysis?text=true', {
        ruleset: { ...TOCK, preset },
        position: { marbles, turn: 0, hand: ['2S'], ...more },
      });
    const textsOf = async (...args) =>
      (await analyse(...args)).body.legalMoves.map(({ text }) => text);
    expect(await textsOf('dog', {})).toHaveLength(2);
    expect(await textsOf('dog', { fresh: ['T0'] })).toEqual([
      'Seat 0 plays 2♠ and moves 2 to hole 2.',
    ]);
    expect(await textsOf('toc', { mustDiscard: true })).toEqual(['Seat 0 discards 2♠.']);
    expect((await analyse('dog', { fresh: ['t16'] })).body.field).toBe('position.fresh');
    expect((await analyse('dog', { mustDiscard: true })).body.field).toBe('position.mustDiscard');
  });
});

describe('a client that knows no house rules', () => {
  test('is given plain rulesets with no new field', async () => {
    const game = await (
      await register(service)
    ).create({ ruleset: { ...TOCK, preset: null, house: {} } });
    expect(game.ruleset).toEqual({ game: 'tock', seats: 4, teams: 2, mode: 'cards' });
  });

  test('neither finds nor joins a table that has them', async () => {
    const [host, guest] = [await register(service), await register(service)];
    const game = await host.create({ ruleset: DOG, visibility: 'public' });
    expect(game.ruleset).toEqual({ ...DOG, teams: 2, mode: 'cards' });
    const lists = async (query) =>
      (await guest.read(`/v1/games?${query}`)).items.some(({ id }) => id === game.id);
    expect([await lists('game=tock'), await lists('game=tock&rules=any')]).toEqual([false, true]);

    const refused = await guest.post(`/v1/games/${game.id}/join`);
    expect([refusal(refused), refused.body.detail]).toEqual([
      '409 HOUSE_RULES',
      expect.stringContaining('Dog with house rules'),
    ]);
    expect((await guest.act(game, 'join', { rules: 'any' })).you).toBe(1);
  });
});

test("a private table's rules open to its invite code, and to nobody else", async () => {
  const game = await (await register(service)).create({ ruleset: DOG });
  const path = `/v1/games/${game.id}/rules`;
  expect(refusal(await anyone.get(path))).toBe('404 NOT_FOUND');
  expect(await anyone.read(`${path}?invite=${game.invite}`)).toEqual(await rulesOf(DOG));
});

test('text is sent only when asked for, and is the same by every way of asking', async () => {
  const { game, players, onTurn } = await seatTable(service, { seed: 'words' });
  const mover = await onTurn();
  expect(JSON.stringify([await mover.game(game), await mover.log(game)])).not.toContain('"text"');

  const [{ move, text }] = (await mover.game(game, '?text=true')).legalMoves;
  const selected = await mover.graphql(
    'query ($id: ID!) { game(id: $id) { legalMoves { text } } }',
    { id: game.id },
  );
  expect(selected.data.game.legalMoves[0].text).toBe(text);
  const streams = [
    await listen(players[0], `/v1/games/${game.id}/stream?text=true&after=${game.version}`),
    subscribe(
      players[0],
      `subscription { gameEvents(gameId: "${game.id}", after: ${game.version}) { text } }`,
    ),
  ];
  const send = (query) =>
    mover.ok('post', `/v1/games/${game.id}/moves${query}`, { move }, { 'Idempotency-Key': 'once' });
  expect((await send('')).entry.text).toBeUndefined();
  const told = [
    (await send('?text=true')).entry,
    (await players[0].log(game, '&text=true')).at(-1),
    ...(await Promise.all(streams.map(async (it) => (await it.waitFor(1))[0]))),
  ];
  expect(told.map((entry) => entry.text)).toEqual(Array(4).fill(text));
  expect(text).toMatch(/^Seat \d (plays|discards) /);
  for (const stream of streams) stream.close();
});

test('a game with house rules counts in the totals, and under no ruleset', async () => {
  const { game, players } = await seatTable(service, {
    ruleset: { game: 'marbles', seats: 2, preset: 'mensch' },
  });
  await players[1].act(game, 'resign');
  expect(await anyone.read(`/v1/players/${players[0].id}/stats`)).toMatchObject({
    games: 1,
    wins: 1,
    rulesets: [],
  });
  const rematch = await players[0].act(game, 'rematch');
  expect((await players[1].act(game, 'rematch')).rulesId).toBe(rematch.rulesId);
});

describe('the recorded game of each preset', () => {
  const records = PRESETS.map(({ id }) => recorded(id));
  const verify = (...list) =>
    marbled(['verify', '-'], {}, list.map((it) => JSON.stringify(it)).join('\n'));

  test('replays as it did when it was played', async () => {
    const { code, stdout } = await verify(...records);
    expect([code, stdout.match(/^Record \d+: Self-consistent/gm).length]).toEqual([
      0,
      PRESETS.length,
    ]);
  });

  test.each([
    ['EVENTS_DIFFER', (record) => (record.entries[0].events[0].options.suits = 9)],
    ['IMPOSSIBLE_EVENT', (record) => (record.entries[0].events[0].options.suits = 99)],
    ['IMPOSSIBLE_EVENT', (record) => delete record.entries[0].events[0].options.suits],
    ['IMPOSSIBLE_EVENT', (record) => delete record.entries[0].events[0].options],
    ['IMPOSSIBLE_EVENT', (record) => delete record.entries[0].events[0].ruleset.preset],
    ['IMPOSSIBLE_EVENT', (record) => (record.entries[0].events[0].ruleset.house = { suits: 9 })],
    ['IMPOSSIBLE_EVENT', (record) => (record.entries[0].events[0].ruleset.house = { suits: 'x' })],
    ['SUMMARY_DIFFERS', (record) => (record.ruleset.preset = 'toc')],
    ['EVENTS_DIFFER', (record) => (eventsOf(record.entries, 'GiftReceived')[0].gift = 'X8')],
  ])('is refused as %s when it is changed', async (reason, change) => {
    const record = structuredClone(records[1]);
    change(record);
    expect((await (await register(service)).post('/v1/games/import', record)).body.reason).toBe(
      reason,
    );
  });

  test("fails the SDK's check if its deck is not the one that was shuffled", async () => {
    const record = structuredClone(records[1]);
    record.entries[0].events[0].options.jokers = 5;
    expect((await checkDeal(record)).verdict).toBe('failed');
  });
});
