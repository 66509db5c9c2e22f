import { hasTurn, type OpenPosition, type Position } from '../board/position.js';
import type { Rules } from '../rules/rules.js';
import { allowedMoves } from './duties.js';
import { explain } from './explain.js';
import { Field } from './field.js';
import { isWrittenAs, type LegalMove, movesMarbleOf } from './move.js';
import type { WrittenMove } from './notation.js';
import type { Refusal } from './refusal.js';

/** Every move open to the seat on turn, each once, with its paths and captures. With no such seat, none. */
export function movesIn(rules: Rules, position: OpenPosition): LegalMove[] {
  if (!hasTurn(position)) return [];
  return allowedMoves(new Field(rules, position.marbles, position.fresh), position);
}

/** The legal move that `written` names, or the reason why there is none. */
export function judge(rules: Rules, position: Position, written: WrittenMove): LegalMove | Refusal {
  const own = ownPlayWrittenAs(rules, position, written);
  if (own) return own;
  const legal = movesIn(rules, position);
  return (
    legal.find((move) => isWrittenAs(move, written)) ??
    explain(new Field(rules, position.marbles, position.fresh), position, written, legal)
  );
}

/** A play of one's own marble is legal whatever else is in hand, so only its card is looked at. */
function ownPlayWrittenAs(
  rules: Rules,
  position: Position,
  written: WrittenMove,
): LegalMove | undefined {
  if (written.form !== 'legs' || !position.hand.includes(written.token)) return undefined;
  const move = movesIn(rules, { ...position, hand: [written.token] }).find((it) =>
    isWrittenAs(it, written),
  );
  return move && movesMarbleOf(move, position.turn) ? move : undefined;
}
