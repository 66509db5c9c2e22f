import { nth, range } from '../../lib/lists.js';
import { isTeamHome } from '../board/position.js';
import { rulesOf } from '../house/compile.js';
import { judge, movesIn, movesWithin } from '../moves/legal-moves.js';
import type { LegalMove, OpenMove } from '../moves/move.js';
import type { WrittenMove } from '../moves/notation.js';
import { isRefusal, type Refusal } from '../moves/refusal.js';
import { inDeckOrder } from '../rules/cards.js';
import { abilityOf, sequelOf } from '../rules/rules.js';
import type { Chance } from './chance.js';
import { cardsFlow } from './dealing.js';
import type { PlayEvent } from './events.js';
import { giftsFrom, give, judgeGift } from './exchange.js';
import { type Flow, Recorder } from './recorder.js';
import { diceFlow } from './rolling.js';
import { awaitedSeats, type PlayState, positionOf } from './state.js';

/** What happened, and the state that it leads to. */
export interface Outcome {
  readonly events: readonly PlayEvent[];
  readonly state: PlayState;
}

export interface MoveOutcome extends Outcome {
  readonly move: LegalMove;
}

/** The moves open to the first seat that is awaited. There are none outside play, and always some within it. */
export function legalMoves(state: PlayState): LegalMove[] {
  const position = positionOf(state);
  if (position) return movesIn(rulesOf(state), position);
  const [giver] = awaitedSeats(state);
  return giver === undefined ? [] : giftsFrom(nth(state.hands, giver));
}

/** The moves open to a seat, which has none unless it is awaited. */
export function legalMovesOf(state: PlayState, seat: number): LegalMove[] {
  if (!awaitedSeats(state).includes(seat)) return [];
  return state.turn === null ? giftsFrom(nth(state.hands, seat)) : legalMoves(state);
}

/** As `legalMovesOf`, but it stops, and gives null, as soon as it knows of more than `most` moves. */
export function legalMovesWithin(state: PlayState, seat: number, most: number): LegalMove[] | null {
  const position = seat === state.turn && positionOf(state);
  if (position) return movesWithin(rulesOf(state), position, most);
  const gifts = legalMovesOf(state, seat);
  return gifts.length > most ? null : gifts;
}

/** Draws for the dealer or the first turn, and deals or rolls up to the first decision. */
export function start(state: PlayState, chance: Chance): Outcome {
  const recorder = new Recorder(state, chance);
  if (state.opening) flowOf(recorder).resume(state.opening);
  else flowOf(recorder).open();
  return { events: recorder.events, state: recorder.state };
}

/** Plays a written move for an awaited seat, by default the first, or says why it cannot be played. */
export function decide(
  state: PlayState,
  written: WrittenMove,
  chance: Chance,
  seat?: number,
): MoveOutcome | Refusal {
  const actor = requireActor(state, seat);
  const position = positionOf(state);
  const verdict = position
    ? judge(rulesOf(state), position, written)
    : judgeGift(nth(state.hands, actor), written);
  return isRefusal(verdict) ? verdict : play(state, verdict, chance, actor);
}

/** Plays one of the seat's legal moves, unchecked, and all that follows up to the next decision. */
export function play(
  state: PlayState,
  move: LegalMove,
  chance: Chance,
  seat?: number,
): MoveOutcome {
  const recorder = new Recorder(state, chance);
  const actor = requireActor(state, seat);
  if (move.kind === 'give' && move.card) give(recorder, actor, move.card);
  else takeTurn(recorder, actor, move);
  return { move, events: recorder.events, state: recorder.state };
}

function requireActor(state: PlayState, seat: number | undefined): number {
  const actor = awaitedSeats(state).find((awaited) => awaited === (seat ?? awaited));
  if (actor !== undefined) return actor;
  if (seat !== undefined) throw new Error(`Seat ${seat} is not awaited`);
  throw new Error('No seat is on turn: the game has not begun or has ended');
}

function takeTurn(recorder: Recorder, seat: number, move: LegalMove): void {
  pay(recorder, seat, move);
  for (const event of boardEventsOf(move, seat)) recorder.record(event);

  // A push can bring another team home.
  const { ruleset, marbles, conceded } = recorder.state;
  const winner = range(ruleset.teams).find(
    (team) => isTeamHome(ruleset, marbles, team) && !conceded.includes(team),
  );
  if (winner !== undefined) return recorder.record({ type: 'GameEnded', winner, reason: 'home' });
  const { card } = move;
  flowOf(recorder).next(seat, card ? sequelOf(abilityOf(recorder.rules, card), move) : undefined);
}

function flowOf(recorder: Recorder): Flow {
  const { deck } = recorder.rules;
  return deck ? cardsFlow(recorder, deck) : diceFlow(recorder);
}

function pay(recorder: Recorder, seat: number, { kind, card, die }: LegalMove): void {
  const { hands, dice } = recorder.state;
  if (card !== null) {
    recorder.record({ type: kind === 'discard' ? 'CardDiscarded' : 'CardPlayed', seat, card });
  } else if (die !== null) {
    recorder.record({ type: 'DiePlayed', seat, die });
  } else if (kind === 'fold') {
    // The order of a hand would tell which card was a gift.
    recorder.record({ type: 'HandFolded', seat, cards: inDeckOrder(nth(hands, seat)) });
  } else {
    recorder.record({ type: 'DiceLost', seat, dice });
  }
}

/** What a move does on the board. */
export function boardEventsOf(
  { kind, parts }: Pick<OpenMove, 'kind' | 'parts'>,
  bySeat: number,
): PlayEvent[] {
  if (kind === 'swap') {
    const { seat, marble, from, to } = nth(parts, 0);
    const { seat: otherSeat, marble: otherMarble } = nth(parts, 1);
    return [{ type: 'MarblesSwapped', seat, marble, from, to, otherSeat, otherMarble }];
  }
  const events: PlayEvent[] = [];
  for (const { seat, marble, from, to, path, captures, promotion } of parts) {
    const moved = { type: 'MarbleMoved', seat, marble, from, to, path } as const;
    events.push(kind === 'push' || kind === 'bump' ? { ...moved, manner: kind } : moved);
    if (promotion)
      events.push({ type: 'MarbleMoved', ...promotion, path: [promotion.to], manner: 'promotion' });
    for (const taken of captures) events.push({ type: 'MarbleCaptured', ...taken, bySeat });
  }
  return events;
}
