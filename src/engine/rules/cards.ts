/** A card in notation: `AS`, `10D`, or a joker, `X1` or `X2`. */
export type Card = string;

/** What a move is paid with: a card, or a die written `d1` to `d6`. */
export type Token = string;

export const SUITS = ['S', 'H', 'D', 'C'] as const;
export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'] as const;
export const JOKERS = ['X1', 'X2'] as const;

export interface Deck {
  readonly id: string;
  /** In the order that every shuffle of the whole deck starts from. */
  readonly cards: readonly Card[];
}

const SUITED_CARDS: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));

export const STANDARD_DECK: Deck = { id: 'standard-52', cards: SUITED_CARDS };
export const JOKER_DECK: Deck = { id: 'jokers-54', cards: [...SUITED_CARDS, ...JOKERS] };
export const DECKS: readonly Deck[] = [STANDARD_DECK, JOKER_DECK];

const DECK_ORDER = new Map(JOKER_DECK.cards.map((card, index) => [card, index]));

export function isCard(text: string): boolean {
  return DECK_ORDER.has(text);
}

/** `A` to `K`, or `X` for a joker. */
export function rankOf(card: Card): string {
  return card.startsWith('X') ? 'X' : card.slice(0, -1);
}

export function inDeckOrder(cards: readonly Card[]): Card[] {
  return [...cards].sort((a, b) => (DECK_ORDER.get(a) ?? 0) - (DECK_ORDER.get(b) ?? 0));
}

export function tokenOfDie(die: number): Token {
  return `d${die}`;
}

/** The pips of a die's token, or null for a card. */
export function dieOf(token: Token): number | null {
  return token.startsWith('d') ? Number(token.slice(1)) : null;
}
