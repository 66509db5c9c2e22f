import type { HoleId } from '../board/holes.js';
import type { Token } from '../rules/cards.js';
import type { WordPlays } from '../rules/faces.js';

export interface Leg {
  readonly from: HoleId;
  readonly to: HoleId;
}

/** A move as it is written, before any rule has been applied to it. */
export type WrittenMove =
  | { readonly form: 'pass' }
  | { readonly form: 'fold' }
  | { readonly form: 'give'; readonly token: Token }
  | { readonly form: 'discard'; readonly token: Token }
  | { readonly form: keyof WordPlays; readonly token: Token }
  | { readonly form: 'swap'; readonly token: Token; readonly holes: readonly [HoleId, HoleId] }
  | { readonly form: 'legs'; readonly token: Token; readonly legs: readonly Leg[] };

export function formatMove(move: WrittenMove): string {
  switch (move.form) {
    case 'pass':
    case 'fold':
      return move.form;
    case 'swap':
      return `${move.token}:${formatSwap(...move.holes)}`;
    case 'legs':
      return `${move.token}:${move.legs.map(formatLeg).join()}`;
    default:
      return `${move.token}:${move.form}`;
  }
}

export function formatLeg({ from, to }: Leg): string {
  return `${from}-${to}`;
}

export function formatSwap(one: HoleId, other: HoleId): string {
  return `${one}=${other}`;
}
