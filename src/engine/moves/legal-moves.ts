import { hasTurn, type OpenPosition, type Position } from '../board/position.js';
import type { Rules } from '../rules/rules.js';
import { allowedMoves } from './duties.js';
import { explain } from './explain.js';
import { Field } from './field.js';
import { isWrittenAs, type LegalMove } from './move.js';
import type { Leg, WrittenMove } from './notation.js';
import { EVERY_PLAY } from './play-list.js';
import type { Refusal } from './refusal.js';

/** Every move open to the seat on turn, each once, with its paths and captures. With no such seat, none. */
export function movesIn(rules: Rules, position: OpenPosition): LegalMove[] {
  if (!hasTurn(position)) return [];
  return allowedMoves(fieldOf(rules, position), position);
}

/** As `movesIn`, but it stops, and gives null, as soon as it knows of more than `most` moves. */
export function movesWithin(
  rules: Rules,
  position: OpenPosition,
  most: number,
): LegalMove[] | null {
  if (!hasTurn(position)) return [];
  const moves = allowedMoves(fieldOf(rules, position), position, EVERY_PLAY, most + 1);
  return moves.length > most ? null : moves;
}

/** Whether the seat on turn has any legal move. It looks no further than the first. */
export function hasMove(rules: Rules, position: OpenPosition): boolean {
  return movesWithin(rules, position, 0) === null;
}

/** The legal move that `written` names, as it would be listed. No other play is looked for. */
export function findMove(
  rules: Rules,
  position: Position,
  written: WrittenMove,
): LegalMove | undefined {
  const filter = { token: 'token' in written ? written.token : undefined, legs: legsOf(written) };
  const moves = allowedMoves(fieldOf(rules, position), position, filter);
  return moves.find((move) => isWrittenAs(move, written));
}

/** The legal move that `written` names, or the reason why there is none. */
export function judge(rules: Rules, position: Position, written: WrittenMove): LegalMove | Refusal {
  return findMove(rules, position, written) ?? explain(fieldOf(rules, position), position, written);
}

function fieldOf(rules: Rules, { marbles, fresh }: Position): Field {
  return new Field(rules, marbles, fresh);
}

function legsOf(written: WrittenMove): readonly Leg[] {
  if (written.form !== 'swap') return written.form === 'legs' ? written.legs : [];
  const [one, other] = written.holes;
  return [
    { from: one, to: other },
    { from: other, to: one },
  ];
}
