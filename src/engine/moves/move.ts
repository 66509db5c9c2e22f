import { nth } from '../../lib/lists.js';
import { baseOf, CENTRE, type HoleId } from '../board/holes.js';
import type { Marbles } from '../board/position.js';
import { type Card, dieOf, type Token } from '../rules/cards.js';
import type { WordPlays } from '../rules/faces.js';
import { formatMove, type WrittenMove } from './notation.js';

/** The kinds of move, but for those that a module in `actions/` adds with its `word`. */
export const BASIC_MOVE_KINDS = [
  'start',
  'move',
  'split',
  'swap',
  'discard',
  'pass',
  'push',
  'bump',
  'fold',
  'give',
] as const;
export type MoveKind = (typeof BASIC_MOVE_KINDS)[number] | keyof WordPlays;
export type PlayKind = Exclude<MoveKind, 'discard' | 'pass' | 'fold' | 'give'>;

export interface Capture {
  readonly seat: number;
  readonly marble: number;
  readonly hole: HoleId;
}

/** A teammate's marble that is landed on, and so sent to its entrance. */
export interface Promotion {
  readonly seat: number;
  readonly marble: number;
  readonly from: HoleId;
  readonly to: HoleId;
}

/** What a move does to one marble. */
export interface Part {
  readonly seat: number;
  readonly marble: number;
  readonly from: HoleId;
  readonly to: HoleId;
  /** The holes visited, ending with `to`. */
  readonly path: readonly HoleId[];
  readonly captures: readonly Capture[];
  readonly promotion?: Promotion | null;
}

/** Something that can be done on the board, whichever card or die pays for it. */
export interface Play {
  readonly kind: PlayKind;
  /** In an order in which they can be played. */
  readonly parts: readonly Part[];
  /** What follows the card or die in notation: `t3-t8,t9-t11`, `t3=t40` or `force`. */
  readonly notation: string;
}

export interface LegalMove {
  /** The move in notation. */
  readonly move: string;
  readonly kind: MoveKind;
  readonly card: Card | null;
  readonly die: number | null;
  readonly parts: readonly Part[];
}

/** A legal move as the API gives it. A later service may have more kinds. */
export interface OpenMove extends Omit<LegalMove, 'kind'> {
  readonly kind: string;
}

export const NO_CAPTURES: readonly Capture[] = Object.freeze([]);

export const PASS: LegalMove = { move: 'pass', kind: 'pass', card: null, die: null, parts: [] };
export const FOLD: LegalMove = { move: 'fold', kind: 'fold', card: null, die: null, parts: [] };

export function giftOf(card: Card): LegalMove {
  const move = formatMove({ form: 'give', token: card });
  return { move, kind: 'give', card, die: null, parts: [] };
}

export function discardOf(card: Card): LegalMove {
  const move = formatMove({ form: 'discard', token: card });
  return { move, kind: 'discard', card, die: null, parts: [] };
}

export function moveOf(token: Token, { kind, parts, notation }: Play): LegalMove {
  const die = dieOf(token);
  return { move: token + ':' + notation, kind, card: die === null ? token : null, die, parts };
}

export function movesMarbleOf({ parts }: Pick<LegalMove, 'parts'>, seat: number): boolean {
  for (const part of parts) if (part.seat === seat) return true;
  return false;
}

export function entersCentre({ kind, parts }: Pick<LegalMove, 'kind' | 'parts'>): boolean {
  return kind !== 'swap' && parts.some((part) => part.to === CENTRE);
}

export function isPaidWith(move: OpenMove, token: Token): boolean {
  return move.card === token || (move.die !== null && move.die === dieOf(token));
}

/** Whether `written` names this move. A swap's holes and a seven's parts may be in any order. */
export function isWrittenAs(move: LegalMove, written: WrittenMove): boolean {
  if (written.form === 'pass' || written.form === 'fold') return move.kind === written.form;
  if (!isPaidWith(move, written.token)) return false;
  switch (written.form) {
    case 'swap':
      return move.kind === 'swap' && move.parts.every(({ from }) => written.holes.includes(from));
    case 'legs':
      return (
        move.kind !== 'swap' &&
        move.parts.length === written.legs.length &&
        move.parts.every((part) =>
          written.legs.some(({ from, to }) => from === part.from && to === part.to),
        )
      );
    default:
      return move.kind === written.form;
  }
}

export function marblesAfter(marbles: Marbles, { parts }: Pick<LegalMove, 'parts'>): Marbles {
  const after = marbles.map((own) => own.slice());
  for (const { seat, marble, to, captures, promotion } of parts) {
    nth(after, seat)[marble] = to;
    if (promotion) nth(after, promotion.seat)[promotion.marble] = promotion.to;
    for (const taken of captures) nth(after, taken.seat)[taken.marble] = baseOf(taken.seat);
  }
  return after;
}
