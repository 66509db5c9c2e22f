import type { HoleId } from '../board/board.js';
import { isCard, type Token } from '../rules/cards.js';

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
  | { readonly form: 'swap'; readonly token: Token; readonly holes: readonly [HoleId, HoleId] }
  | { readonly form: 'legs'; readonly token: Token; readonly legs: readonly Leg[] };

const HOLE = String.raw`(t(?:0|[1-9]\d{0,2})|h\d\.\d|b\d|c)`;
const LEG = new RegExp(`^${HOLE}-${HOLE}$`);
const SWAP = new RegExp(`^${HOLE}=${HOLE}$`);
const DIE = /^d[1-6]$/;

/** Reads a move in any letter case and spacing. Gives null for text that is not notation. */
export function parseMove(text: string): WrittenMove | null {
  const plain = text.replace(/\s/g, '').toLowerCase();
  if (plain === 'pass' || plain === 'fold') return { form: plain };

  const [head = '', action, excess] = plain.split(':');
  const isDie = DIE.test(head);
  const token = isDie ? head : head.toUpperCase();
  if (action === undefined || excess !== undefined || !(isDie || isCard(token))) return null;
  if (action === 'discard' || action === 'give') return { form: action, token };

  const [, first, second] = SWAP.exec(action) ?? [];
  if (first && second) return { form: 'swap', token, holes: [first, second] };

  const legs: Leg[] = [];
  for (const leg of action.split(',')) {
    const [, from, to] = LEG.exec(leg) ?? [];
    if (!from || !to) return null;
    legs.push({ from, to });
  }
  return { form: 'legs', token, legs };
}

export function formatMove(move: WrittenMove): string {
  switch (move.form) {
    case 'pass':
    case 'fold':
      return move.form;
    case 'discard':
    case 'give':
      return `${move.token}:${move.form}`;
    case 'swap':
      return `${move.token}:${move.holes[0]}=${move.holes[1]}`;
    case 'legs':
      return `${move.token}:${formatLegs(move.legs)}`;
  }
}

function formatLegs(legs: readonly Leg[]): string {
  let text = '';
  for (const { from, to } of legs) text += `${text && ','}${from}-${to}`;
  return text;
}
