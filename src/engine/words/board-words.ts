/** What a move does on the board, as things that its player does: "moves 4 back to hole 68". */
import { distinct } from '../../lib/lists.js';
import type { Board } from '../board/board.js';
import type { PlayEventFields, SeenPlayEvent } from '../flow/events.js';
import type { SeatNames } from './seat-names.js';
import { holeName, listed } from './phrases.js';

type Moved = Readonly<PlayEventFields['MarbleMoved']>;
type Swapped = Readonly<PlayEventFields['MarblesSwapped']>;

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five'];

export class BoardWords {
  constructor(
    private readonly board: Board,
    private readonly names: SeatNames,
    private readonly player: number,
  ) {}

  phrasesFor(events: readonly SeenPlayEvent[]): string[] {
    const moves = events.filter((event) => event.type === 'MarbleMoved');
    const swaps = events.filter((event) => event.type === 'MarblesSwapped');
    const victims = events.flatMap((event) => (event.type === 'MarbleCaptured' ? event.seat : []));
    return [
      ...swaps.map((swap) => this.swap(swap)),
      ...moves.map((move) => this.trip(move)),
      ...(victims.length > 0 ? [`captures ${this.victims(victims)}`] : []),
    ];
  }

  private trip({ seat, from, to, path, manner }: Moved): string {
    const whose = `${this.names.seat(seat)}'s marble`;
    const marble = seat === this.player ? '' : ` ${whose}`;
    const journey = `from ${holeName(from)} to ${holeName(to)}`;
    if (manner === 'promotion')
      return `sends ${marble ? whose : 'their own marble'} on to its entrance, ${holeName(to)}`;
    if (manner === 'bump') return `jumps${marble} ${journey}`;
    if (from.startsWith('b')) return `starts ${marble ? whose : 'a marble'} on ${holeName(to)}`;
    if (from === 'c') return `moves${marble} ${journey}`;

    const verb = manner === 'push' && marble ? 'pushes' : 'moves';
    const steps = `${path.length}${this.isBackward(from, path) ? ' back' : ''}`;
    // Several marbles may be as far from the centre.
    return `${verb}${marble} ${steps} ${to === 'c' ? journey : `to ${holeName(to)}`}`;
  }

  private isBackward(from: string, [next = from]: readonly string[]): boolean {
    const { board } = this;
    const [left, reached] = [board.hole(from), board.hole(next)];
    return reached.kind === 'track' && (reached.index + 1) % board.track.length === left.index;
  }

  private swap({ seat, from, otherSeat, to }: Swapped): string {
    const { names, player } = this;
    if (seat === otherSeat) {
      const whose = seat === player ? 'their own' : `${names.seat(seat)}'s`;
      return `swaps two of ${whose} marbles, in ${holeName(from)} and ${holeName(to)}`;
    }
    if (otherSeat === player)
      return `swaps their marble in ${holeName(to)} with ${names.seat(seat)}'s in ${holeName(from)}`;
    const whose = seat === player ? 'their' : `${names.seat(seat)}'s`;
    return `swaps ${whose} marble in ${holeName(from)} with ${names.seat(otherSeat)}'s in ${holeName(to)}`;
  }

  private victims(seats: readonly number[]): string {
    const named = distinct(seats).map((seat) => {
      const count = seats.filter((other) => other === seat).length;
      if (seat === this.player) return `${NUMBERS[count]} of their own marbles`;
      const name = this.names.seat(seat);
      return count === 1 ? name : `${NUMBERS[count]} of ${name}'s marbles`;
    });
    return listed(named);
  }
}
