import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seededUniform } from '../support/chance.js';
import { today } from './program.js';
import { latest } from './releases.js';

const GAMES = 2;
const engine = await today.load('./engine');

/** Each state, list of moves and reason for an idle card of a seeded game, and each event between them. */
function* gameOn(them, ruleset, seed) {
  const [luck, below] = [seededUniform(seed), seededUniform(~seed)];
  const chance = them.chanceFrom(() => luck);
  let { state, events } = them.start(them.initialState(ruleset), chance);
  while (state.result === null) {
    const moves = them.legalMoves(state);
    // During an exchange nobody is on turn, so there is no position.
    const position = them.positionOf(state);
    const idle = position ? them.unplayableIn(them.rulesOf(state), position, moves) : [];
    yield {
      state: withoutAdditions(state),
      events,
      moves,
      idle: idle.map(({ reason, hole }) => [reason, hole]),
      setup: them.setupOf(state),
    };
    ({ state, events } = them.play(state, moves[below(moves.length)], chance));
  }
  yield { state: withoutAdditions(state), events };
}

/** Since 2.0.0 a state also holds its clues, and the options that its house rules came to. */
function withoutAdditions({ options, clues, ...state }) {
  return state;
}

const { name, release } = latest;
const released = await release.load('./engine');

test(`${name}: its rulesets give the same deals, and the same legal moves in the same order`, () => {
  const presets = released.PRESETS.map(({ id, game }) =>
    released.findRuleset({ game, preset: id, seats: 4 }),
  );
  for (const [index, ruleset] of [...released.RULESETS, ...presets].entries()) {
    for (let seed = index * GAMES; seed < (index + 1) * GAMES; seed++) {
      const steps = gameOn(engine, ruleset, seed);
      for (const step of gameOn(released, ruleset, seed))
        assert.equal(JSON.stringify(steps.next().value), JSON.stringify(step));
    }
  }
});
