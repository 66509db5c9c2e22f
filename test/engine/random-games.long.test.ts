// These checks run some hundred thousand times, where `expect` would be most of the cost.
import assert from 'node:assert';
import {
  evolve,
  flawIn,
  flawInSetup,
  inDeckOrder,
  isRefusal,
  isTeamHome,
  judge,
  legalMoves,
  marblesAfter,
  parseMove,
  positionOf,
  REFUSAL_REASONS,
  rulesFor,
  setupOf,
} from '../../src/engine/index.js';
import { seededUniform } from '../support/chance.js';
import { gameOf, KEYS, rulesetOf } from './support.js';

const MOST_MOVES = 10_000;
const same = (one, other) => assert.strictEqual(JSON.stringify(one), JSON.stringify(other));

/** Order within a seven or a swap means nothing. */
const unordered = (move) => {
  const [token, action = ''] = move.split(':');
  return [token, action.includes('='), ...action.split(/[,=]/).sort()].join();
};

/** Moves that are nearly right: the cards or dice held, the marbles there are, holes in reach. */
function nearMisses(rules, { marbles, turn, hand, dice, bonus }, legal, below) {
  const pick = (items) => items[below(items.length)];
  const held = [...hand, ...dice.map((die) => `d${die}`), ...(bonus ? [bonus] : [])];
  const anyHole = () => pick(marbles[below(2) ? turn : below(marbles.length)]);
  const leg = (most) => {
    const from = anyHole();
    const [route] = rules.board.walks(turn, rules.board.hole(from), 1 + below(most));
    return `${from}-${route?.end.id ?? rules.board.camp(turn).start.id}`;
  };
  const action = pick(legal).move.split(':')[1] ?? 'discard';
  return [
    'pass',
    `${pick([...rules.abilities.keys()])}:${action}`,
    ...[action, 'discard', leg(13), `${leg(6)},${leg(6)}`, `${anyHole()}=${anyHole()}`].map(
      (rest) => `${pick(held)}:${rest}`,
    ),
  ];
}

function checkMoves(rules, state, below) {
  const position = positionOf(state);
  const legal = legalMoves(state);
  const names = new Set(legal.map(({ move }) => unordered(move)));
  assert(legal.length > 0 && names.size === legal.length, 'each move is listed once');
  for (const { move } of legal) same(judge(rules, position, parseMove(move)).move, move);

  for (const move of nearMisses(rules, position, legal, below)) {
    const verdict = judge(rules, position, parseMove(move));
    assert(isRefusal(verdict) !== names.has(unordered(move)), `${move} is refused unless listed`);
    if (isRefusal(verdict))
      assert(verdict.reason in REFUSAL_REASONS && verdict.detail.endsWith('.'));
  }
}

function checkConserved(rules, { marbles, hands, stack, discards, bonus }) {
  same(flawIn(rules, { marbles, turn: 0, hand: [], dice: [], bonus: null }), null);
  const cards = [...hands.flat(), ...stack, ...discards, ...(bonus ? [bonus] : [])];
  same(inDeckOrder(cards), rules.deck?.cards ?? []);
}

test.each(KEYS)('a random game of %s keeps every invariant and ends', (key) => {
  const rules = rulesFor(rulesetOf(key));
  const seed = KEYS.indexOf(key);
  const below = seededUniform(seed + 100);
  let folded = null;
  let count = 0;

  for (const { before, move, events, state } of gameOf(key, seed)) {
    assert(count++ < MOST_MOVES, 'the game ends');
    // Events are stored as JSON, so they are folded as they would be read back.
    folded = JSON.parse(JSON.stringify(events)).reduce(evolve, folded ?? before);
    same(folded, state);
    checkConserved(rules, state);
    if (move) same(marblesAfter(before.marbles, move), state.marbles);
    if (state.turn === null) continue;
    same(flawInSetup(rules, setupOf(state)), null);
    checkMoves(rules, state, below);
  }
  expect(isTeamHome(rules.ruleset, folded.marbles, folded.result.winner)).toBe(true);
});
