import type { Chance } from './chance.js';
import { redeal, refillFlow, roundsFlow } from './dealing.js';
import type { PlayEvent } from './events.js';
import { judge, movesIn } from './legal-moves.js';
import { nth } from './lists.js';
import type { LegalMove } from './move.js';
import type { WrittenMove } from './notation.js';
import { isTeamHome, type Position } from './position.js';
import { isRefusal, type Refusal } from './refusal.js';
import { diceFlow } from './rolling.js';
import { powerOf } from './rules.js';
import { teamOf } from './ruleset.js';
import { type PlayState, positionOf, rulesOf } from './state.js';
import { type Flow, Table } from './table.js';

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
  const table = new Table(state, chance);
  if (state.opening) {
    if (table.rules.deck) redeal(table, state.opening.handSizes);
    table.record({ type: 'TurnStarted', seat: state.opening.turn });
  } else {
    flowOf(table).open();
  }
  return { events: table.events, state: table.state };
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
  const table = new Table(state, chance);
  const seat = livePosition(state).turn;
  pay(table, seat, move);
  moveMarbles(table, seat, move);

  const team = teamOf(state.ruleset, seat);
  const drawsCard = move.card !== null && powerOf(table.rules, move.card).drawsCard;
  if (isTeamHome(state.ruleset, table.state.marbles, team) && !state.conceded.includes(team)) {
    table.record({ type: 'GameEnded', winner: team, reason: 'home' });
  } else if (drawsCard && move.kind !== 'discard') {
    table.record({ type: 'BonusCardDrawn', seat, card: nth(state.stack, 0) });
  } else {
    flowOf(table).next(seat);
  }
  return { move, events: table.events, state: table.state };
}

function livePosition(state: PlayState): Position {
  const position = positionOf(state);
  if (!position) throw new Error('No seat is on turn: the game has not begun or has ended');
  return position;
}

function flowOf(table: Table): Flow {
  const { supply } = table.rules;
  switch (supply.kind) {
    case 'dice':
      return diceFlow(table, supply);
    case 'rounds':
      return roundsFlow(table, supply);
    case 'refill':
      return refillFlow(table, supply);
  }
}

function pay(table: Table, seat: number, { kind, card, die }: LegalMove): void {
  if (card !== null) {
    table.record({ type: kind === 'discard' ? 'CardDiscarded' : 'CardPlayed', seat, card });
  } else if (die !== null) {
    table.record({ type: 'DiePlayed', seat, die });
  } else {
    table.record({ type: 'DiceLost', seat, dice: table.state.dice });
  }
}

function moveMarbles(table: Table, bySeat: number, { kind, parts }: LegalMove): void {
  if (kind === 'swap') {
    const { seat, marble, from, to } = nth(parts, 0);
    const { seat: otherSeat, marble: otherMarble } = nth(parts, 1);
    table.record({ type: 'MarblesSwapped', seat, marble, from, to, otherSeat, otherMarble });
    return;
  }
  for (const { seat, marble, from, to, path, captures } of parts) {
    table.record({ type: 'MarbleMoved', seat, marble, from, to, path });
    for (const taken of captures) table.record({ type: 'MarbleCaptured', ...taken, bySeat });
  }
}
