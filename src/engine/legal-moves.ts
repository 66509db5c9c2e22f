import { DUTIES } from './duties.js';
import { explain } from './explain.js';
import { Field } from './field.js';
import { isWrittenAs, type LegalMove } from './move.js';
import type { WrittenMove } from './notation.js';
import type { Position } from './position.js';
import type { Refusal } from './refusal.js';
import type { Rules } from './rules.js';

/** Every move open to the seat on turn, each once, with its paths and captures. */
export function movesIn(rules: Rules, position: Position): LegalMove[] {
  return DUTIES[rules.duty](new Field(rules, position.marbles), position);
}

/** The legal move that `written` names, or the reason why there is none. */
export function judge(rules: Rules, position: Position, written: WrittenMove): LegalMove | Refusal {
  const legal = movesIn(rules, position);
  return (
    legal.find((move) => isWrittenAs(move, written)) ??
    explain(new Field(rules, position.marbles), position, written, legal)
  );
}
