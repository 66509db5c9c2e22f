/** Tells moves and entries as a player would. It is given only what a view shows, so it can tell no more. */
import type { Board } from '../board/board.js';
import { rulesOf } from '../house/compile.js';
import type { OpenMove } from '../moves/move.js';
import type { Catalogue } from './catalogue.js';
import { ENGLISH } from './english.js';
import { EntryWords, resultMessage, type ToldEntry } from './entry-words.js';
import type { Message } from './message.js';
import { moveMessage } from './move-words.js';
import { SeatNames, type Table } from './seat-names.js';

interface Result {
  readonly winner: number | null;
  readonly reason: string;
}

export class Narrator {
  private readonly names: SeatNames;
  private readonly board: Board;

  constructor(
    table: Table,
    private readonly words: Catalogue = ENGLISH,
  ) {
    this.names = new SeatNames(table, words);
    this.board = rulesOf(table).board;
  }

  /** What a seat is called. Two players of one name are told apart by their seats. */
  nameOf(seat: number): string {
    return this.names.seat(seat);
  }

  /** What a legal move would do, in one sentence. */
  move(move: OpenMove, seat: number): string {
    return this.words.say(this.moveMessage(move, seat));
  }

  /** What happened in an entry, in a sentence or a few. */
  entry(entry: ToldEntry): string {
    return this.words.sayAll(this.entryMessages(entry));
  }

  /** How a game ended. */
  result(result: Result): string {
    return this.words.say(this.resultMessage(result));
  }

  moveMessage(move: OpenMove, seat: number): Message {
    return moveMessage(this.board, this.names, move, seat);
  }

  /** One for each sentence. */
  entryMessages(entry: ToldEntry): Message[] {
    return new EntryWords(this.board, this.names, entry).messages();
  }

  resultMessage(result: Result): Message {
    return resultMessage(this.names, result);
  }
}
