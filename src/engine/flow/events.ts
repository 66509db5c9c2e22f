import type { HoleId } from '../board/board.js';
import type { Marbles } from '../board/position.js';
import type { Card } from '../rules/cards.js';

/** A position to play on from, in place of a fresh deal. */
export interface Setup {
  readonly marbles: Marbles;
  readonly turn: number;
  readonly dealer: number | null;
  readonly dice: readonly number[];
  readonly earnedRoll: boolean;
  readonly bonus: Card | null;
  readonly discards: readonly Card[];
  readonly handSizes: readonly number[];
  /** Each seat's hand in turn, and then the stack. */
  readonly cards: readonly Card[];
}

/** The fields of each event of play. Events record outcomes, so replay needs no chance. */
export interface PlayEventFields {
  PositionSet: Setup;
  /** `cards` went face up round the table; there are none when the dealer was drawn by lot. */
  DealerDrawn: { seat: number; cards: readonly Card[] };
  FirstTurnRolled: { seat: number; die: number };
  /** `seat` is the dealer, and `cards` the new stack from its top. */
  DeckShuffled: {
    seat: number;
    source: 'deck' | 'discards' | 'stack';
    count: number;
    cards: readonly Card[];
  };
  CardsDealt: { seat: number; count: number; cards: readonly Card[] };
  TurnStarted: { seat: number };
  DiceRolled: { seat: number; dice: readonly number[]; earnedRoll: boolean };
  DiePlayed: { seat: number; die: number };
  DiceLost: { seat: number; dice: readonly number[] };
  TurnSkipped: { seat: number };
  CardPlayed: { seat: number; card: Card };
  CardDiscarded: { seat: number; card: Card };
  BonusCardDrawn: { seat: number; card: Card };
  MarbleMoved: { seat: number; marble: number; from: HoleId; to: HoleId; path: readonly HoleId[] };
  MarbleCaptured: { seat: number; marble: number; hole: HoleId; bySeat: number };
  MarblesSwapped: {
    seat: number;
    marble: number;
    from: HoleId;
    to: HoleId;
    otherSeat: number;
    otherMarble: number;
  };
  TeamConceded: { team: number };
  GameEnded: { winner: number | null; reason: string };
}

/** Turns a table of fields by type into the union of its events. */
export type EventsOf<Fields> = {
  [Type in keyof Fields]: Readonly<{ type: Type } & Fields[Type]>;
}[keyof Fields];

export type PlayEvent = EventsOf<PlayEventFields>;
