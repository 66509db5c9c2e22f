/** What a move does on the board, as the deeds of its player: "moves 4 back to hole 68". */
import { distinct } from '../../lib/lists.js';
import type { Board } from '../board/board.js';
import type { PlayEventFields, SeenPlayEvent } from '../flow/events.js';
import { type Message, message } from './message.js';
import type { SeatNames } from './seat-names.js';

type Moved = Readonly<PlayEventFields['MarbleMoved']>;
type Swapped = Readonly<PlayEventFields['MarblesSwapped']>;

export class BoardWords {
  constructor(
    private readonly board: Board,
    private readonly names: SeatNames,
    private readonly player: number,
  ) {}

  deedsIn(events: readonly SeenPlayEvent[]): Message[] {
    const moves = events.filter((event) => event.type === 'MarbleMoved');
    const swaps = events.filter((event) => event.type === 'MarblesSwapped');
    const victims = events.flatMap((event) => (event.type === 'MarbleCaptured' ? event.seat : []));
    return [
      ...swaps.map((swap) => this.swap(swap)),
      ...moves.map((move) => this.trip(move)),
      ...(victims.length > 0 ? [this.captures(victims)] : []),
    ];
  }

  private trip({ seat, from, to, path, manner }: Moved): Message {
    const { board } = this;
    const params = { ...this.ownerOf(seat), from, to, steps: path.length };
    const [left, next] = [board.hole(from), board.hole(path[0] ?? to)];
    if (manner === 'promotion') return message('deed.promotes', params);
    if (manner === 'bump') return message('deed.jumps', params);
    if (left.kind === 'base') return message('deed.starts', params);
    if (left.kind === 'centre') return message('deed.leavesCentre', params);
    if (next.kind === 'track' && (next.index + 1) % board.track.length === left.index)
      return message('deed.moves.back', params);

    const verb = manner === 'push' && !params.isOwn ? 'pushes' : 'moves';
    if (board.corners.includes(left) && board.corners.includes(next))
      return message(`deed.${verb}.byCorners`, params);
    // Several marbles may be as far from the centre, so that deed says where the marble stood.
    const way = board.hole(to).kind === 'centre' ? 'intoCentre' : 'forward';
    return message(`deed.${verb}.${way}`, params);
  }

  private swap({ seat, from, otherSeat, to }: Swapped): Message {
    if (seat === otherSeat)
      return message('deed.swapsOneColour', { ...this.ownerOf(seat), from, to });
    // The player's own marble is named first.
    const [one, other] = otherSeat === this.player ? [otherSeat, seat] : [seat, otherSeat];
    const holes = one === seat ? { from, to } : { from: to, to: from };
    return message('deed.swaps', { ...this.ownerOf(one), other: this.names.seat(other), ...holes });
  }

  private captures(seats: readonly number[]): Message {
    const victims = distinct(seats).map((seat) => {
      const { isOwn, owner } = this.ownerOf(seat);
      const count = seats.filter((other) => other === seat).length;
      return message(isOwn ? 'victims.own' : 'victims.others', { owner, count });
    });
    return message('deed.captures', { victims });
  }

  private ownerOf(seat: number): { isOwn: boolean; owner: string } {
    return { isOwn: seat === this.player, owner: this.names.seat(seat) };
  }
}
