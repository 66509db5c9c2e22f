/** One game in which every seat plays what the model likes best, and what the model made of it. */
import { decisionIn } from '../../dist/src/bots/strategy/decision.js';
import { CardPlayout } from '../../dist/src/bots/strategy/imagined/card-playout.js';
import { DicePlayout } from '../../dist/src/bots/strategy/imagined/dice-playout.js';
import { LearnedField } from '../../dist/src/bots/strategy/learned/learned-field.js';
import { TERMS } from '../../dist/src/bots/strategy/learned/model.js';
import { chanceFrom, initialState, start, viewFor } from '../../dist/src/engine/index.js';

/** Under some house rules a game hardly ends. */
const MOST_STEPS = 700;
/** Positions that follow each other teach much the same, so one in so many is kept. */
const THINNING = 2;
/** How much of a position's target is the next one's target, and not the next one's own estimate. */
const LAMBDA = 0.7;

/**
 * Gives the positions that are to be learned from, each with the `target` that its chances should have
 * been, and each placing of a seat's marbles that is in them, once.
 */
export function selfPlay(model, below: (bound: number) => number) {
  const { ruleset, deck } = model.prices.rules;
  const chance = chanceFrom(() => below);
  const { state } = start(initialState(ruleset), chance);
  const [positions, placings] = [[], new Map()];
  if (state.result) return { positions, placings };
  const decision = decisionIn(viewFor(state, 'all'));
  const priced = new LearnedField(model, state.marbles, decision.view.fresh);
  const playout = new (deck ? CardPlayout : DicePlayout)(decision, priced);
  playout.guess(below);
  playout.begin(decision.moves[below(decision.moves.length)]);

  for (let steps = 0; steps < MOST_STEPS && !playout.isOver(); steps++) {
    const { turns } = playout;
    playout.step();
    if (playout.turns === turns || playout.isOver()) continue;
    const endsHand = deck && playout.hands.every((hand) => hand.length === 0);
    if (endsHand || below(THINNING) === 0) positions.push(positionOf(playout, placings));
  }

  let later = playout.chances();
  for (const position of positions.toReversed()) {
    const target = (position.target = later);
    later = position.chances.map((own, team) => own + LAMBDA * (target[team] - own));
  }
  return { positions, placings };
}

function positionOf(playout, placings) {
  const { priced, judge, hands } = playout;
  const { model, field } = priced;
  const chances = playout.chances();
  const teams = judge.teams.map((reading) => {
    const [terms, features] = [copyOf(reading.terms, model.terms.length), copyOf(reading.features)];
    return { burden: reading.burden, terms, features, seats: [] };
  });
  for (let seat = 0; seat < priced.seats; seat++) {
    const { terms, seats } = teams[seat % priced.teams];
    for (const { index } of hands[seat] ?? []) {
      const features = model.cardFeatures[index];
      for (let at = 0; at < features.length; at++) terms[TERMS.firstOfCard + at] -= features[at];
    }
    if (field.isFinished(seat)) continue;
    const spots = new Uint8Array(model.ways.homeSize);
    const key = priced.readSpots(seat, spots);
    if (!placings.has(key)) placings.set(key, { spots, slope: 0 });
    seats.push(placings.get(key));
  }
  return { chances, teams, spread: judge.spread, target: null };
}

function copyOf(values: Float64Array, length = values.length) {
  const copy = [];
  for (let at = 0; at < length; at++) copy.push(at < values.length ? values[at] : 0);
  return copy;
}
