import { checkDeal } from '../../src/client/index.js';
import { PRESETS, readRuleset, RULESETS } from '../../src/engine/index.js';
import { readRecord } from '../../src/histories/records/record.js';
import { verifiedSteps } from '../../src/histories/records/verify.js';
import { LocalGame } from '../../src/local/index.js';
import { botsAt, Caller, DUEL, refusal, register, TOCK } from '../support/api.js';
import { newApplication } from '../support/applications.js';
import { seededUniform } from '../support/chance.js';
import { useSharedService } from '../support/service.js';

const service = useSharedService();

/** Seat 0 wins with an ace: its last marble stands at its entrance. */
const NEARLY_HOME = [
  ['t54', 'h0.2', 'h0.3', 'h0.4'],
  ['t20', 'b1', 'b1', 'b1'],
];
const PUZZLE = { marbles: NEARLY_HOME, turn: 0, hands: [['AS', '9C']] };
const inBase = (seats) => [...Array(seats).keys()].map((seat) => Array(4).fill(`b${seat}`));

test('a puzzle is played from its position, and its record proves the deal from there on', async () => {
  const host = await register(service);
  const game = await host.create({ ruleset: DUEL, setup: PUZZLE, bots: botsAt([1]) });
  expect(game).toMatchObject({
    origin: 'setup',
    position: { marbles: NEARLY_HOME, turn: 0, hand: ['AS', '9C'] },
    seats: [{ cards: 2 }, { cards: 5, hand: null }],
    warnings: [{ code: 'CHOSEN_POSITION' }],
  });
  const { game: won } = await host.act(game, 'moves', { move: 'AS:t54-h0.1' });
  expect(won.result).toEqual({ winner: 0, reason: 'home' });

  const record = await host.read(`/v1/games/${game.id}/export`);
  expect(await checkDeal(record, game)).toMatchObject({ verdict: 'fair', draws: 1 });
  expect((await host.post('/v1/games/import', record)).status).toBe(201);
  expect((await host.get(`/v1/games/${game.id}/review`)).status).toBe(200);
  expect((await host.act(game, 'fork', { at: 1 })).origin).toBe('fork');

  // The host would then have chosen a card of the other seat's.
  const position = record.entries[0].events[1];
  Object.assign(position, { handSizes: [2, 1], toDeal: [0, 4] });
  expect((await host.post('/v1/games/import', record)).body.reason).toBe('IMPOSSIBLE_EVENT');
});

test('it is taken over GraphQL, in any letter case, and shows nobody another seat’s given hand', async () => {
  const host = await register(service);
  const marbles = NEARLY_HOME.map((own) => own.map((hole) => ` ${hole.toUpperCase()}`));
  const setup = { marbles, turn: 0, hands: [['as'], ['kh ', 'Qd']] };
  const { data } = await host.graphql(
    'mutation ($input: CreateGameInput!) { createGame(input: $input) { id position { marbles } } }',
    { input: { ruleset: DUEL, setup, visibility: 'public' } },
  );
  const game = data.createGame;
  expect(game.position.marbles).toEqual(NEARLY_HOME);
  const guest = await register(service);
  expect((await guest.act(game, 'join', {})).position.hand).toEqual(['KH', 'QD']);
  const seen = [await guest.game(game), await guest.log(game), await new Caller(service).log(game)];
  expect(JSON.stringify(seen)).not.toContain('"AS"');
});

test('it counts in its host’s standings, but is never listed, rated or in statistics', async () => {
  const key = await newApplication(service);
  const [ann, bo] = [await key.player('ann'), await key.player('bo')];
  const input = { setup: PUZZLE, tags: ['lesson'], visibility: 'public' };
  const game = await key.seat([ann, bo], input);
  expect((await key.read('/v1/games')).items).toEqual([]);
  await ann.act(game, 'moves', { move: 'AS:t54-h0.1' });
  expect((await key.read('/v1/me/games?tag=lesson')).items.map(({ id }) => id)).toEqual([game.id]);
  const [first] = (await key.read('/v1/standings?tag=lesson')).items;
  expect(first).toMatchObject({ player: { id: ann.id }, games: 1, wins: 1 });
  expect((await ann.read(`/v1/players/${ann.id}/stats`)).games).toBe(0);
  await expect(key.seat([ann, bo], { ...input, rated: true })).rejects.toThrow('takes no setup');
});

const ONE_DIE = { game: 'marbles', seats: 2, mode: 'one-die' };

test.each([
  ['marbles', 'There must be 2 seats', DUEL, { marbles: inBase(3) }],
  ['marbles', 'no hole t99', DUEL, { marbles: [['t99', 'b0', 'b0', 'b0'], NEARLY_HOME[1]] }],
  [
    'marbles',
    'Two marbles stand in t20',
    DUEL,
    { marbles: [['t20', 'b0', 'b0', 'b0'], NEARLY_HOME[1]] },
  ],
  [
    'marbles',
    'already home',
    DUEL,
    { marbles: [['h0.1', 'h0.2', 'h0.3', 'h0.4'], NEARLY_HOME[1]] },
  ],
  ['turn', '0 to 1', DUEL, { turn: 2 }],
  ['hands', 'only 2 seats', DUEL, { hands: [['AS'], ['2S'], ['3S']] }],
  ['hands', 'AS more often', DUEL, { hands: [['AS'], ['AS']] }],
  ['hands', 'no X1', DUEL, { hands: [['X1']] }],
  ['hands', 'at most 5', DUEL, { hands: [['AS', '2S', '3S', '4S', '5S', '6S']] }],
  ['hands', 'Seat 0 must hold', TOCK, { marbles: inBase(4), hands: [[]] }],
  ['hands', 'no cards', ONE_DIE, { hands: [['AS']] }],
  ['dice', 'no dice', DUEL, { dice: [1] }],
  ['dice', 'no move', ONE_DIE, { dice: [3] }],
  ['fresh', 'own start', DUEL, { fresh: ['t0'] }],
])('an impossible position is refused at %s: %s', async (field, detail, ruleset, change) => {
  const setup = { marbles: NEARLY_HOME, turn: 0, ...change };
  const answer = await (await register(service)).post('/v1/games', { ruleset, setup });
  expect([refusal(answer), answer.body.field]).toEqual(['400 INVALID_INPUT', `setup.${field}`]);
  expect(answer.body.detail).toContain(detail);
});

test('the seat on turn plays the dice that are given, with the roll that they earn, or else rolls', () => {
  const begin = (dice) =>
    LocalGame.create({ ruleset: ONE_DIE, setup: { marbles: inBase(2), turn: 1, dice } });
  expect(begin([6]).view('all')).toMatchObject({ turn: 1, dice: [6], earnedRoll: true });
  const { events } = begin([]).log('all')[0];
  expect(events.find(({ type }) => type === 'DiceRolled').seat).toBe(1);
});

const presets = PRESETS.map(({ id, game, mode }) =>
  readRuleset({ game, mode, seats: 4, preset: id }),
);

test.each([...RULESETS.filter(({ seats, game }) => seats <= 3 || game === 'tock'), ...presets])(
  'in %j, play goes on from a position with uneven hands, and verifies',
  (ruleset) => {
    const below = seededUniform(ruleset.seats + ruleset.teams);
    const earlier = LocalGame.create({ ruleset, seed: 'earlier' });
    earlier.playBots(30);
    const { marbles, fresh, hands } = earlier.view('all');
    const given = hands.slice(0, -1).map((hand) => hand.slice(0, 1 + below(5)));
    const setup = {
      marbles,
      fresh,
      turn: ruleset.seats - 1,
      hands: given.some((it) => it.length > 0) ? given : [],
    };
    const players = [{ seat: 0, name: 'Ann' }];
    const game = LocalGame.create({ ruleset, setup, players, seed: 'later' });
    game.playBots();
    game.move(game.hint(0));
    while (game.version < 120 && !game.result)
      game.move(game.hint(undefined, 'easy'), game.awaited[0]);
    if (!game.result) game.resign(0);
    const steps = [...verifiedSteps(readRecord(game.record()))];
    expect(steps[0].state.play.marbles).toEqual(marbles);
    expect(steps.at(-1).state.play.result).toEqual(game.result);
  },
);
