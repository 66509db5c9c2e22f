import { Reflex } from '../../src/bots/strategy/reflex.js';
import { Sketch } from '../../src/bots/strategy/sketch.js';
import { reachOf, terrainOf } from '../../src/bots/strategy/terrain.js';
import { tokensOf } from '../../src/engine/board/position.js';
import { legalMoves, marblesAfter, positionOf, rulesOf } from '../../src/engine/index.js';
import { firstSteps, KEYS } from '../engine/support.js';

// Playouts have a quick copy of the rules of movement. This holds it to the engine's.
test.each(KEYS)('nearly every imagined move in %s is one that the engine allows', (key) => {
  const states = firstSteps(key, 11, 250).map(({ before }) => before);
  const terrain = terrainOf(rulesOf(states[0]));
  const { holes } = terrain.rules.board;
  const sketch = new Sketch(terrain);
  const reflex = new Reflex(sketch);
  const picture = (marbles) => marbles.map((own) => own.toSorted()).join(' ');

  const strays = states.slice(1).filter((state) => {
    const hand = tokensOf(positionOf(state)).map((token) => reachOf(terrain, token));
    sketch.show(state.marbles);
    reflex.play(state.turn, hand);
    const imagined = state.marbles.map((own, seat) =>
      own.map((_, index) => holes[sketch.holeOf(seat * 4 + index)].id),
    );
    const allowed = legalMoves(state).map((move) => picture(marblesAfter(state.marbles, move)));
    return !allowed.includes(picture(imagined));
  });
  // It leaves out rare plays, such as a seven that can be spent only in three parts.
  expect(strays.length / states.length).toBeLessThan(0.02);
});
