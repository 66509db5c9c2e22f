/** What a `LocalGame` gives. Each is plain JSON, with the names that the API has for the same things. */
import type { Clues, LegalMove, OpenPosition, PlayView, Unplayable } from '../engine/index.js';
import type { BotLevel } from '../games/model/bot-levels.js';
import type { Entry } from '../games/model/events.js';
import type { ShownEntry, WrittenRecord } from '../games/model/record.js';
import type { Supply } from '../games/model/table-view.js';

export const SAVE_FORMAT = 'marbled.local/1';

export interface Person {
  readonly id: string;
  readonly name: string;
}

type JsonEntry = Omit<ShownEntry, 'at'> & { readonly at: string };

export type LocalRecord = WrittenRecord<JsonEntry>;

export interface LocalEntry extends JsonEntry {
  readonly text: string;
}

/** It holds the seed and every hand. */
export interface SavedGame {
  readonly format: typeof SAVE_FORMAT;
  readonly id: string;
  readonly people: readonly Person[];
  readonly entries: readonly Entry[];
}

export interface LocalSeat {
  readonly seat: number;
  readonly team: number;
  readonly player: Person | null;
  readonly bot: BotLevel | null;
  readonly cards: number;
  readonly hand: readonly string[] | null;
  readonly gift: string | null;
  readonly resigned: boolean;
}

/** The fields of the API's `Game` that a game has without a service. */
export interface LocalTable extends Pick<
  PlayView,
  'ruleset' | 'rulesVersion' | 'dealer' | 'conceded' | 'result'
> {
  readonly id: string;
  readonly status: string;
  readonly version: number;
  readonly options: NonNullable<PlayView['options']> | null;
  readonly origin: string;
  readonly commitment: string;
  readonly phase: string;
  readonly seats: readonly LocalSeat[];
  readonly waitingFor: readonly { readonly seat: number }[];
  readonly view: string;
  readonly you: number | null;
  readonly position: Required<OpenPosition>;
  readonly supply: Supply;
  readonly clues: Clues;
  readonly legalMoves: readonly (LegalMove & { readonly text: string })[];
  readonly unplayable: readonly Unplayable[];
}
