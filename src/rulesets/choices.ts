/** What the seat on turn may do, as the API shows it. Worker threads run this too. */
import {
  type LegalMove,
  movesIn,
  movesWithin,
  Narrator,
  type Position,
  rulesOf,
  unplayableIn,
} from '../engine/index.js';
import { wordsIn } from '../platform/words/catalogues.js';
import type { Language } from '../platform/words/message.js';
import { DeferredList } from '../platform/workers/deferred-list.js';
import type { WorkOf } from '../platform/workers/work.js';
import type { AnalysisDto, LegalMoveDto, UnplayableDto } from './rulesets.dto.js';

/** Listing so many takes about a millisecond, and their sentences a few more. */
export const MOST_MOVES_ON_REQUEST_THREAD = 150;

export type Choices = Pick<AnalysisDto, 'legalMoves' | 'unplayable'>;

/** The rules, and the people whom sentences name. */
export type Table = ConstructorParameters<typeof Narrator>[0] & Parameters<typeof rulesOf>[0];

export interface Turn {
  readonly table: Table;
  readonly position: Position;
  readonly asksForText: boolean;
  readonly language: Language;
}

const LEGAL_MOVES: WorkOf<typeof legalMovesAt> = { script: import.meta.url, name: 'legalMovesAt' };
const UNPLAYABLE: WorkOf<typeof unplayableAt> = { script: import.meta.url, name: 'unplayableAt' };

/** It is always quick: where there are many moves, the lists are left for a worker thread. */
export function choicesAt(turn: Turn): Choices {
  const [rules, { position }] = [rulesOf(turn.table), turn];
  const moves = movesWithin(rules, position, MOST_MOVES_ON_REQUEST_THREAD);
  return moves
    ? { legalMoves: told(moves, turn), unplayable: unplayableAmong(moves, turn) }
    : { legalMoves: deferredMovesAt(turn), unplayable: DeferredList.of(UNPLAYABLE, turn) };
}

export function deferredMovesAt(turn: Turn): DeferredList<LegalMoveDto> {
  return DeferredList.of(LEGAL_MOVES, turn);
}

export function legalMovesAt(turn: Turn): LegalMoveDto[] {
  return told(movesIn(rulesOf(turn.table), turn.position), turn);
}

export function unplayableAt(turn: Turn): UnplayableDto[] {
  return unplayableAmong(movesIn(rulesOf(turn.table), turn.position), turn);
}

export function unplayableAmong(
  moves: readonly LegalMove[],
  { table, position, language }: Turn,
): UnplayableDto[] {
  return unplayableIn(rulesOf(table), position, moves, wordsIn(language));
}

/** Each move with its sentence. REST sends that only to one who `asksForText`. */
export function told(
  moves: readonly LegalMove[],
  { table, position, asksForText, language }: Turn,
): LegalMoveDto[] {
  const [narrator, seat] = [new Narrator(table, wordsIn(language)), position.turn];
  return moves.map((move) =>
    asksForText
      ? { ...move, text: narrator.move(move, seat) }
      : Object.assign(new MoveWithLazyText(() => narrator.move(move, seat)), move),
  );
}

/** JSON leaves a getter out and GraphQL calls it if it is selected, so no sentence is written in vain. */
class MoveWithLazyText {
  readonly #tell: () => string;

  constructor(tell: () => string) {
    this.#tell = tell;
  }

  get text(): string {
    return this.#tell();
  }
}
