import { chooseMove } from '../../src/bots/strategy/index.js';
import {
  flawIn,
  legalMoves,
  Narrator,
  parseMove,
  positionOf,
  readRuleset,
  ruleBookOf,
  rulesOf,
  unplayableIn,
  viewFor,
} from '../../src/engine/index.js';
import { seededUniform } from '../support/chance.js';
import { listed, played, stateOf, typesOf } from './support.js';

const FORCE = { kind: 'force-discard' };
const TEN = { face: '10', actions: [{ kind: 'move', steps: 10 }, FORCE] };
const table = (hands, marbles = [], house = {}, rest = {}) =>
  stateOf({ game: 'tock', house: { faces: [TEN], ...house } }, { hands, marbles, ...rest });

test('it is written 10H:force, moves nothing, and leaves the next seat only a discard', () => {
  const state = table(['10H 2C', '5S 6S'], ['t3', 't20']);
  expect(listed(state)).toEqual(['10H:t3-t13', '10H:force', '2C:t3-t5']);
  const outcome = played(state, '10h : FORCE');
  expect(outcome.move).toEqual({
    move: '10H:force',
    kind: 'force',
    card: '10H',
    die: null,
    parts: [],
  });
  expect(typesOf(outcome)).toEqual(['CardPlayed', 'TurnStarted', 'DiscardForced']);
  expect(outcome.state.marbles).toEqual(state.marbles);
  expect(listed(outcome.state)).toEqual(['5S:discard', '6S:discard']);
  expect(flawIn(rulesOf(state), positionOf(outcome.state))).toBeNull();
});

test('the card’s other action forces nothing', () => {
  const { state } = played(table(['10H', '5S'], ['t3', 't20']), '10H:t3-t13');
  expect(listed(state)).toEqual(['5S:t20-t25']);
});

test('it skips empty hands, reaches a partner, and lapses when nobody else holds a card', () => {
  expect(positionOf(played(table(['10H', '', '5S']), '10H:force').state)).toMatchObject({
    turn: 2,
    mustDiscard: true,
  });
  expect(positionOf(played(table(['10H 2C']), '10H:force').state)).toMatchObject({
    turn: 0,
    mustDiscard: false,
  });
});

test('a seat that must discard cannot force in its turn', () => {
  const { state } = played(table(['10H', '10S']), '10H:force');
  expect(listed(state)).toEqual(['10S:discard']);
});

test.each(['fold', 'discard'])('it is always a play, so it prevents a %s', (whenStuck) => {
  const state = table(['10H 2C'], [], { whenStuck });
  expect(listed(state)).toEqual(['10H:force']);
  const idle = unplayableIn(rulesOf(state), positionOf(state), legalMoves(state));
  expect(idle.map(({ card }) => card)).toEqual(['2C']);
});

test('it is no own play, so its holder may still help or discard, and it is listed once', () => {
  expect(listed(table(['10H 2C'], ['', '', 't40']))).toEqual([
    '10H:force',
    '10H:t40-t50',
    '10H:discard',
    '2C:t40-t42',
    '2C:discard',
  ]);
});

test('it does not begin the count towards a stalemate afresh', () => {
  const { state } = played(table(['10H 2C', '5S'], [], {}, { tally: { idle: 499 } }), '10H:force');
  expect(played(state, '5S:discard').state.result).toEqual({ winner: null, reason: 'stalemate' });
});

test('a wild joker has it', () => {
  const faces = [TEN, { face: 'X', actions: [{ kind: 'wild' }] }];
  expect(listed(table(['X1'], [], { faces }))).toEqual(['X1:b0-t0', 'X1:force']);
});

test('a face’s `then` follows its other actions, and is refused where there are none', () => {
  const state = table(
    ['10H', '5S'],
    ['t3'],
    { faces: [{ ...TEN, then: 'again' }] },
    { stack: '2D' },
  );
  expect(typesOf(played(state, '10H:t3-t13'))).toContain('BonusCardDrawn');
  expect(typesOf(played(state, '10H:force'))).toEqual([
    'CardPlayed',
    'TurnStarted',
    'DiscardForced',
  ]);
  const faces = [{ face: '10', actions: [FORCE], then: 'again' }];
  expect(() => readRuleset({ game: 'tock', house: { faces } })).toThrow('then: would do nothing');
});

test('a die cannot have it', () => {
  const faces = [{ face: 'd2', actions: [FORCE] }];
  expect(() => readRuleset({ game: 'marbles', house: { faces } })).toThrow('a die may only');
  expect(parseMove('force')).toBeNull();
});

test('it is told before and after it is played, and is in the rule book', () => {
  const state = table(['10H', '5S']);
  const { move, events } = played(state, '10H:force');
  const narrator = new Narrator(state);
  expect(narrator.move(move, 0)).toBe('Seat 0 plays 10♥ to force a discard.');
  expect(narrator.entry({ move: move.move, events })).toBe(
    'Seat 0 plays 10♥ to force a discard. Seat 1 must discard.',
  );
  const { faces, sections } = ruleBookOf(rulesOf(state));
  expect(faces[9].text).toBe('Move 10 forward or make the next player discard a card.');
  expect(sections.find(({ title }) => title === 'Your turn').text).toContain('Forcing a discard');
});

test('a bot forces an opponent to discard, but not its partner', () => {
  const choice = (hands) => chooseMove('easy', viewFor(table(hands), 0), seededUniform(1)).move;
  expect(choice(['10H', '5S', '6S'])).toBe('10H:force');
  expect(choice(['10H', '', '6S'])).toBe('10H:discard');
});
