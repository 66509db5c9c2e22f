import { nth } from '../../lib/lists.js';
import { isTeamHome, type Position } from '../board/position.js';
import { judge, movesIn } from '../moves/legal-moves.js';
import type { LegalMove } from '../moves/move.js';
import type { WrittenMove } from '../moves/notation.js';
import { isRefusal, type Refusal } from '../moves/refusal.js';
import { powerOf } from '../rules/rules.js';
import { teamOf } from '../rules/ruleset.js';
import type { Chance } from './chance.js';
import { redeal, refillFlow, roundsFlow } from './dealing.js';
import type { PlayEvent } from './events.js';
import { type Flow, Recorder } from './recorder.js';
import { diceFlow } from './rolling.js';
import { type PlayState, positionOf, rulesOf } from './state.js';

/** What happened, and the state that it leads to. */
export interface Outcome {
  readonly events: readonly PlayEvent[];
  readonly state: PlayState;
}

export interface MoveOutcome extends Outcome {
  readonly move: LegalMove;
}

/** The moves open to the seat on turn. There are none outside play, and always some within it. */
export function legalMoves(state: PlayState): LegalMove[] {
  const position = positionOf(state);
  return position ? movesIn(rulesOf(state), position) : [];
}

/** Draws for the dealer or the first turn, and deals or rolls up to the first decision. */
export function start(state: PlayState, chance: Chance): Outcome {
  const recorder = new Recorder(state, chance);
  if (state.opening) {
    if (recorder.rules.deck) redeal(recorder, state.opening.handSizes);
    recorder.record({ type: 'TurnStarted', seat: state.opening.turn });
  } else {
    flowOf(recorder).open();
  }
  return { events: recorder.events, state: recorder.state };
}

/** Plays a written move for the seat on turn, or says why it cannot be played. */
export function decide(
  state: PlayState,
  written: WrittenMove,
  chance: Chance,
): MoveOutcome | Refusal {
  const verdict = judge(rulesOf(state), livePosition(state), written);
  return isRefusal(verdict) ? verdict : play(state, verdict, chance);
}

/** Plays one of `legalMoves(state)`, unchecked, and all that follows up to the next decision. */
export function play(state: PlayState, move: LegalMove, chance: Chance): MoveOutcome {
  const recorder = new Recorder(state, chance);
  const seat = livePosition(state).turn;
  pay(recorder, seat, move);
  moveMarbles(recorder, seat, move);

  const team = teamOf(state.ruleset, seat);
  const drawsCard = move.card !== null && powerOf(recorder.rules, move.card).drawsCard;
  if (isTeamHome(state.ruleset, recorder.state.marbles, team) && !state.conceded.includes(team)) {
    recorder.record({ type: 'GameEnded', winner: team, reason: 'home' });
  } else if (drawsCard && move.kind !== 'discard') {
    recorder.record({ type: 'BonusCardDrawn', seat, card: nth(state.stack, 0) });
  } else {
    flowOf(recorder).next(seat);
  }
  return { move, events: recorder.events, state: recorder.state };
}

function livePosition(state: PlayState): Position {
  const position = positionOf(state);
  if (!position) throw new Error('No seat is on turn: the game has not begun or has ended');
  return position;
}

function flowOf(recorder: Recorder): Flow {
  const { supply } = recorder.rules;
  switch (supply.kind) {
    case 'dice':
      return diceFlow(recorder, supply);
    case 'rounds':
      return roundsFlow(recorder, supply);
    case 'refill':
      return refillFlow(recorder, supply);
  }
}

function pay(recorder: Recorder, seat: number, { kind, card, die }: LegalMove): void {
  if (card !== null) {
    recorder.record({ type: kind === 'discard' ? 'CardDiscarded' : 'CardPlayed', seat, card });
  } else if (die !== null) {
    recorder.record({ type: 'DiePlayed', seat, die });
  } else {
    recorder.record({ type: 'DiceLost', seat, dice: recorder.state.dice });
  }
}

function moveMarbles(recorder: Recorder, bySeat: number, { kind, parts }: LegalMove): void {
  if (kind === 'swap') {
    const { seat, marble, from, to } = nth(parts, 0);
    const { seat: otherSeat, marble: otherMarble } = nth(parts, 1);
    recorder.record({ type: 'MarblesSwapped', seat, marble, from, to, otherSeat, otherMarble });
    return;
  }
  for (const { seat, marble, from, to, path, captures } of parts) {
    recorder.record({ type: 'MarbleMoved', seat, marble, from, to, path });
    for (const taken of captures) recorder.record({ type: 'MarbleCaptured', ...taken, bySeat });
  }
}
