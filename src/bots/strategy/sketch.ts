import { MARBLES_PER_SEAT, type Marbles, type Route } from '../../engine/index.js';
import type { Terrain } from './terrain.js';

/** The worth of a play that is not allowed, which loses every comparison. */
export const BARRED = -Infinity;
const NOBODY = -1;

/**
 * Marbles on a board as small numbers, for play that is imagined by the thousand. A marble is
 * `seat * 4 + index`, and a hole is its index in the board.
 */
export class Sketch {
  readonly seats: number;
  readonly teams: number;
  private readonly spots: Uint8Array;
  private readonly occupants: Int8Array;
  private readonly bases: Uint8Array;
  private readonly starts: Uint8Array;
  private readonly isHomeHole: Uint8Array;
  private readonly friendsBlock: boolean;

  constructor(readonly terrain: Terrain) {
    const { ruleset, board, blockers } = terrain.rules;
    this.seats = ruleset.seats;
    this.teams = ruleset.teams;
    this.spots = new Uint8Array(ruleset.seats * MARBLES_PER_SEAT);
    this.occupants = new Int8Array(board.size);
    this.bases = new Uint8Array(board.camps.map(({ base }) => base.index));
    this.starts = new Uint8Array(board.camps.map(({ start }) => start.index));
    this.isHomeHole = new Uint8Array(board.holes.map(({ kind }) => Number(kind === 'home')));
    this.friendsBlock = blockers === 'friends';
  }

  /** Sets the marbles out afresh. */
  show(marbles: Marbles): this {
    const { board } = this.terrain.rules;
    this.occupants.fill(NOBODY);
    let marble = 0;
    for (const own of marbles) for (const id of own) this.put(marble++, board.hole(id).index);
    return this;
  }

  copy(other: Sketch): void {
    this.spots.set(other.spots);
    this.occupants.set(other.occupants);
  }

  holeOf(marble: number): number {
    return this.spots[marble] ?? 0;
  }

  teamOf(marble: number): number {
    return seatOf(marble) % this.teams;
  }

  isInBase(marble: number): boolean {
    return this.spots[marble] === this.bases[seatOf(marble)];
  }

  isHome(marble: number): boolean {
    return this.isHomeHole[this.holeOf(marble)] === 1;
  }

  isOnOwnStart(marble: number): boolean {
    return this.spots[marble] === this.starts[seatOf(marble)];
  }

  isFinished(seat: number): boolean {
    for (let index = 0; index < MARBLES_PER_SEAT; index++) {
      if (!this.isHome(seat * MARBLES_PER_SEAT + index)) return false;
    }
    return true;
  }

  isTeamHome(team: number): boolean {
    for (let seat = team; seat < this.seats; seat += this.teams) {
      if (!this.isFinished(seat)) return false;
    }
    return true;
  }

  costOf(marble: number, hole: number = this.holeOf(marble)): number {
    return this.terrain.cost[seatOf(marble) * this.terrain.size + hole] ?? 0;
  }

  /** The turns that a marble in `hole` stands to lose to the opponents who can reach it. */
  riskOf(marble: number, hole: number = this.holeOf(marble)): number {
    const own = seatOf(marble);
    if (this.isHomeHole[hole] === 1 || hole === this.bases[own]) return 0;
    if (!this.friendsBlock && hole === this.starts[own]) return 0;
    const { threat, size } = this.terrain;
    let chance = 0;
    for (let seat = 0; seat < this.seats; seat++) {
      if (seat % this.teams === own % this.teams) continue;
      let fromBase = 0;
      for (let other = seat * MARBLES_PER_SEAT; seatOf(other) === seat; other++) {
        const from = this.holeOf(other);
        const reach = threat[(seat * size + from) * size + hole] ?? 0;
        // A full base is no more of a threat than one marble in it.
        if (from === this.bases[seat]) fromBase = reach;
        else chance += reach;
      }
      chance += fromBase;
    }
    return chance * this.stakeOf(marble, hole);
  }

  /** The turns that rivals lose if a marble takes a route, or `BARRED`. */
  spoilsOf(marble: number, { holes, end }: Route, sweeps: boolean): number {
    let spoils = 0;
    for (const hole of holes) {
      const other = this.occupants[hole.index] ?? NOBODY;
      if (other === NOBODY) continue;
      const isFriend = this.teamOf(other) === this.teamOf(marble);
      if (isFriend && (this.friendsBlock || hole === end || this.isHome(other))) return BARRED;
      if (!this.friendsBlock && seatOf(other) !== seatOf(marble) && this.isOnOwnStart(other)) {
        return BARRED;
      }
      if (!isFriend && (sweeps || hole === end)) spoils += this.stakeOf(other, hole.index);
    }
    return spoils;
  }

  /** Takes a route that is clear. */
  travel(marble: number, { holes, end }: Route, sweeps: boolean): void {
    for (const hole of holes) {
      const other = this.occupants[hole.index] ?? NOBODY;
      if (other === NOBODY || this.teamOf(other) === this.teamOf(marble)) continue;
      if (sweeps || hole === end) this.move(other, this.bases[seatOf(other)] ?? 0);
    }
    this.move(marble, end.index);
  }

  swap(one: number, other: number): void {
    const left = this.holeOf(one);
    this.put(one, this.holeOf(other));
    this.put(other, left);
  }

  private stakeOf(marble: number, hole: number): number {
    return this.costOf(marble, this.bases[seatOf(marble)]) - this.costOf(marble, hole);
  }

  private move(marble: number, hole: number): void {
    this.occupants[this.holeOf(marble)] = NOBODY;
    this.put(marble, hole);
  }

  /** No route crosses a base, so it does no harm that a base seems to hold only one marble. */
  private put(marble: number, hole: number): void {
    this.spots[marble] = hole;
    this.occupants[hole] = marble;
  }
}

export function seatOf(marble: number): number {
  return (marble / MARBLES_PER_SEAT) | 0;
}
