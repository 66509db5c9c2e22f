/** What a legal move would do, before it is played. */
import { moduleOfWord } from '../actions/index.js';
import type { Board } from '../board/board.js';
import { boardEventsOf } from '../flow/decide.js';
import type { OpenMove } from '../moves/move.js';
import type { Card } from '../rules/cards.js';
import { BoardWords } from './board-words.js';
import { type Message, message } from './message.js';
import type { SeatNames } from './seat-names.js';

export function moveMessage(board: Board, names: SeatNames, move: OpenMove, seat: number): Message {
  const onBoard = new BoardWords(board, names, seat).deedsIn(boardEventsOf(move, seat));
  const deeds = [paymentOf(names, move, seat), ...onBoard];
  return message('told.deeds', { name: names.seat(seat), deeds });
}

/** A play that moves nothing has words of its own, since nothing on the board tells what it was. */
export function playOfCard(card: Card, kind: string | undefined): Message {
  return moduleOfWord(kind)?.word?.tell(card) ?? message('deed.playsCard', { card });
}

function paymentOf(names: SeatNames, { kind, card, die }: OpenMove, seat: number): Message {
  if (die !== null) return message('deed.playsDie', { die });
  if (card === null) return message(kind === 'fold' ? 'deed.foldsHand' : 'deed.passes');
  if (kind === 'give') return message('deed.gives', { card, receiver: names.receiver(seat) });
  return kind === 'discard' ? message('deed.discards', { card }) : playOfCard(card, kind);
}
