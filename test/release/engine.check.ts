import assert from 'node:assert/strict';
import { test } from 'node:test';
import { seededUniform } from '../support/chance.js';
import { today } from './program.js';
import { releases } from './releases.js';

const GAMES = 4;
const engine = await today.load('./engine');

/** Each state, list of moves and reason for an idle card of a seeded game, and each event between them. */
function* gameOn(them, ruleset, seed) {
  const [luck, below] = [seededUniform(seed), seededUniform(~seed)];
  const chance = them.chanceFrom(() => luck);
  let { state, events } = them.start(them.initialState(ruleset), chance);
  while (state.result === null) {
    const moves = them.legalMoves(state);
    const idle = them.unplayableIn(them.rulesOf(state), them.positionOf(state), moves);
    yield {
      state,
      events,
      moves,
      idle: idle.map(({ reason, hole }) => [reason, hole]),
      setup: them.setupOf(state),
    };
    ({ state, events } = them.play(state, moves[below(moves.length)], chance));
  }
  yield { state, events };
}

for (const { name, release } of releases) {
  const released = await release.load('./engine');

  test(`${name}: its rulesets give the same deals, and the same legal moves in the same order`, () => {
    for (const [index, ruleset] of released.RULESETS.entries()) {
      for (let seed = index * GAMES; seed < (index + 1) * GAMES; seed++) {
        const steps = gameOn(engine, ruleset, seed);
        for (const step of gameOn(released, ruleset, seed))
          assert.equal(JSON.stringify(steps.next().value), JSON.stringify(step));
      }
    }
  });

  test(`${name}: its rules describe themselves as they did`, () => {
    const described = (them, ruleset) => {
      const { supply, blockers, duty, deck, tokens, shape } = them.rulesFor(ruleset);
      const powers = [...tokens].map(([token, power]) => [
        token,
        Object.entries(power)
          .filter(([, it]) => it)
          .sort(),
      ]);
      return [
        JSON.stringify(supply),
        blockers,
        duty,
        deck,
        powers,
        shape.holesPerSide,
        shape.corner,
      ];
    };
    for (const ruleset of released.RULESETS)
      assert.deepEqual(described(engine, ruleset), described(released, ruleset));
  });
}
