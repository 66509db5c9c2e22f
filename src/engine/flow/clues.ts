/** What play has shown of the hands that are still held, beyond the cards that lie face up. */
import { nth } from '../../lib/lists.js';
import type { HoleId } from '../board/holes.js';
import type { Marbles } from '../board/position.js';
import type { Card } from '../rules/cards.js';
import type { Viewer } from './event-declaration.js';
import { seesHand } from './event-secrecy.js';
import type { PlayEvent } from './events.js';
import { freshHoles, type Tally } from './tally.js';

/** A seat holds a card that it was given, and has shown none like it since. */
export interface GiftClue {
  readonly seat: number;
  readonly fromSeat: number;
  readonly card: Card;
}

/** A seat's latest discard, with the board on which the rules allowed it. */
export interface DiscardClue {
  readonly seat: number;
  readonly card: Card;
  readonly marbles: Marbles;
  readonly fresh: readonly HoleId[];
  /** How many of the cards that it held beside that one it must still hold. */
  readonly held: number;
}

export interface Clues {
  readonly gifts: readonly GiftClue[];
  readonly discards: readonly DiscardClue[];
}

/** What the clues need to know of the rest of a state. */
interface Table {
  readonly marbles: Marbles;
  readonly hands: readonly (readonly Card[])[];
  readonly bonus: Card | null;
  readonly tally?: Tally;
  readonly clues?: Clues;
}

const NO_CLUES: Clues = { gifts: [], discards: [] };

/** The clues after an event. They are the same object if it changes none. */
export function cluesAfter(table: Table, event: PlayEvent): Clues | undefined {
  const { clues, marbles, tally } = table;
  switch (event.type) {
    case 'GiftReceived': {
      const { seat, fromSeat, gift: card } = event;
      const { gifts, discards } = clues ?? NO_CLUES;
      return { gifts: [...gifts, { seat, fromSeat, card }], discards };
    }
    case 'DeckShuffled':
      // The discarded cards are hidden again, and a view names no hidden card but a gift.
      return clues?.discards.length ? { gifts: clues.gifts, discards: [] } : clues;
    case 'HandFolded':
      return afterShowing(clues, event.seat, event.cards);
    case 'CardPlayed':
      return table.bonus ? clues : afterShowing(clues, event.seat, [event.card]);
    case 'CardDiscarded': {
      const { seat, card } = event;
      if (table.bonus) return clues;
      const shown = afterShowing(clues, seat, [card]);
      const held = nth(table.hands, seat).length - 1;
      if (held === 0 || tally?.mustDiscard) return shown;
      const { gifts, discards } = shown ?? NO_CLUES;
      const clue = { seat, card, marbles, fresh: freshHoles(marbles, tally), held };
      return { gifts, discards: [...discards.filter((other) => other.seat !== seat), clue] };
    }
    default:
      return clues;
  }
}

/** Only the two who passed a card know of it. Everyone saw the discards. */
export function cluesFor({ clues = NO_CLUES }: Table, viewer: Viewer): Clues {
  if (clues.gifts.length === 0) return clues;
  const gifts = clues.gifts.filter(
    ({ seat, fromSeat }) => seesHand(viewer, seat) || seesHand(viewer, fromSeat),
  );
  return { gifts, discards: clues.discards };
}

function afterShowing(
  clues: Clues | undefined,
  seat: number,
  cards: readonly Card[],
): Clues | undefined {
  const isOwn = (clue: { readonly seat: number }): boolean => clue.seat === seat;
  if (!clues?.gifts.some(isOwn) && !clues?.discards.some(isOwn)) return clues;
  return {
    gifts: clues.gifts.filter((gift) => !(isOwn(gift) && cards.includes(gift.card))),
    discards: clues.discards
      .map((clue) => (isOwn(clue) ? { ...clue, held: clue.held - cards.length } : clue))
      .filter(({ held }) => held > 0),
  };
}
