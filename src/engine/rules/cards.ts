import { nth, range } from '../../lib/lists.js';

/** A card in notation: `AS`, `10D`, or a joker, `X1` to `X8`. Equal cards have one name. */
export type Card = string;

/** What a move is paid with: a card, or a die written `d1` to `d6`. */
export type Token = string;

export const SUITS = ['S', 'H', 'D', 'C'] as const;
export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'] as const;
export const COLOURS = ['red', 'black'] as const;
export type Colour = (typeof COLOURS)[number];
const JOKERS = range(8).map((index) => `X${index + 1}`);

export interface Deck {
  readonly id: string;
  /** In the order that every shuffle of the whole deck starts from. */
  readonly cards: readonly Card[];
}

const DECK_ORDER = new Map(
  [...SUITS.flatMap(runOf), ...JOKERS].map((card, index) => [card, index]),
);

/** The decks of the two sheets. */
export const DECKS: readonly Deck[] = [
  { id: 'standard-52', cards: cardsOf(4, 0) },
  { id: 'jokers-54', cards: cardsOf(4, 2) },
];

export function deckOf(suits: number, jokers: number): Deck {
  const cards = cardsOf(suits, jokers);
  const known = DECKS.find((deck) => deck.cards.join() === cards.join());
  return known ?? { id: `suits-${suits}-jokers-${jokers}`, cards };
}

function cardsOf(suits: number, jokers: number): Card[] {
  const runs = range(suits).flatMap((run) => runOf(nth(SUITS, run % SUITS.length)));
  return inDeckOrder([...runs, ...JOKERS.slice(0, jokers)]);
}

function runOf(suit: string): Card[] {
  return RANKS.map((rank) => rank + suit);
}

export function isCard(text: string): boolean {
  return DECK_ORDER.has(text);
}

/** `A` to `K`, or `X` for a joker. */
export function rankOf(card: Card): string {
  return card.startsWith('X') ? 'X' : card.slice(0, -1);
}

/** Null for a joker. */
export function colourOf(card: Card): Colour | null {
  if (rankOf(card) === 'X') return null;
  return card.endsWith('H') || card.endsWith('D') ? 'red' : 'black';
}

export function inDeckOrder(cards: readonly Card[]): Card[] {
  return [...cards].sort((a, b) => (DECK_ORDER.get(a) ?? 0) - (DECK_ORDER.get(b) ?? 0));
}

export function tokenOfDie(die: number): Token {
  return `d${die}`;
}

/** The pips of a die's token, or null for a card. */
export function dieOf(token: Token): number | null {
  return token[0] === 'd' ? Number(token.slice(1)) : null;
}
