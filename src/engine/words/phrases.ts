/** The small words that sentences are made of. */
import type { HoleId } from '../board/board.js';
import { type Card, rankOf } from '../rules/cards.js';

const SUIT_SIGNS: Readonly<Record<string, string>> = { S: '♠', H: '♥', D: '♦', C: '♣' };
const FACE_NAMES: Readonly<Record<string, string>> = {
  A: 'Ace',
  J: 'Jack',
  Q: 'Queen',
  K: 'King',
  X: 'Joker',
};

/** "a", "a and b", "a, b and c". */
export function listed(items: readonly string[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "10♥", or "a joker". */
export function cardName(card: Card): string {
  const rank = rankOf(card);
  return rank === 'X' ? 'a joker' : `${rank}${SUIT_SIGNS[card.slice(-1)] ?? ''}`;
}

/** "Ace", "7" or "Joker"; for a die, its pips. */
export function faceName(face: string): string {
  return FACE_NAMES[face] ?? face.replace('d', '');
}

/** A hole as a picture labels it: "hole 12", "home hole 2", "the centre". */
export function holeName(hole: HoleId): string {
  if (hole === 'c') return 'the centre';
  if (hole.startsWith('b')) return 'the base';
  return hole.startsWith('h') ? `home hole ${hole.slice(-1)}` : `hole ${hole.slice(1)}`;
}
