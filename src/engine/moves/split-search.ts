import { nth } from '../../lib/lists.js';
import type { Route } from '../board/board.js';
import type { HoleKind } from '../board/holes.js';
import { canWalk, type Field, type Marble } from './field.js';
import type { Part, Play } from './move.js';
import type { PlayList } from './play-list.js';

/** What a split has to share out. */
export interface Shares {
  readonly steps: number;
  /** The most marbles that may share the steps. */
  readonly parts?: number;
  /** Left out, 1. A wild card has no need of the shorter plays that an earlier split gave it. */
  readonly fewestParts?: number;
  /** Each part captures what it passes, too. */
  readonly sweeps?: boolean;
}

interface Candidate {
  readonly marble: Marble;
  /** A teammate's marble, which may take what remains after the player's last has come home. */
  readonly isHeir: boolean;
  /** Its part so far. */
  route: Route | null;
}

const ENDINGS: Readonly<Record<HoleKind, number>> = { track: 0, home: 1, centre: 2, base: 0 };
const KINDS_OF_ENDING = 3;

/**
 * Adds every set of parts that spends a split in full, each set once and in an order that can be played.
 * Where orders differ in what they do to friendly marbles, it is one that captures the fewest.
 */
export function addSplits(
  list: PlayList,
  field: Field,
  seat: number,
  movers: readonly Marble[],
  action: Shares,
): void {
  const candidates = candidatesFor(field, seat, movers).filter((it) => list.wantsMarble(it.marble));
  if (candidates.length > 0)
    new Search(list, field, seat, candidates, action).spend(action.steps, 0);
}

function candidatesFor(field: Field, seat: number, movers: readonly Marble[]): Candidate[] {
  // A player who finished on an earlier turn has no split of their own to hand on.
  const mayFinish = !field.isFinished(seat) && field.marblesOf(seat).every(canWalk);
  const heirs = mayFinish ? field.teammatesOf(seat).filter((it) => !movers.includes(it)) : [];
  const candidates: Candidate[] = [];
  for (const marble of [...movers, ...heirs]) {
    if (canWalk(marble)) candidates.push({ marble, isHeir: heirs.includes(marble), route: null });
  }
  return candidates;
}

/**
 * The board after some parts depends only on their set, and on which candidates they captured or
 * promoted: the *disturbed*, kept as one bit each. So each such pair is visited once.
 */
class Search {
  /** By the key of each set that has been found: its index in the list, if it was kept. */
  private readonly found = new Map<number, number | null>();
  private readonly parts: Part[] = [];
  private readonly visited = new Set<number | string>();
  private readonly fewestParts: number;
  private readonly mostParts: number;
  private readonly sweeps: boolean;
  /** How many routes one marble can have for one count. */
  private readonly variants: number;

  constructor(
    private readonly list: PlayList,
    private readonly field: Field,
    private readonly seat: number,
    private readonly candidates: readonly Candidate[],
    action: Shares,
  ) {
    this.fewestParts = Math.max(action.fewestParts ?? 1, list.partsWanted ?? 1);
    this.mostParts = Math.min(candidates.length, action.parts ?? action.steps);
    this.sweeps = action.sweeps ?? false;
    const { board, options } = field.rules;
    this.variants = KINDS_OF_ENDING * (options.stars ? board.sides : 1);
  }

  /** Tries every way to spend the steps that are `left`. */
  spend(left: number, disturbed: number): void {
    const { field, candidates } = this;
    if (this.fewestParts > this.mostParts || this.list.isFull) return;
    const mayInherit = field.isFinished(this.seat);
    // The last part must take all that is left, and any other must leave a step for each that is due.
    const most = left - Math.max(0, this.fewestParts - this.parts.length - 1);
    const fewest = this.parts.length === this.mostParts - 1 ? left : 1;
    let bit = 1;
    for (const candidate of candidates) {
      const isFree = candidate.route === null && (disturbed & bit) === 0;
      bit *= 2;
      if (!isFree || (candidate.isHeir && !mayInherit)) continue;
      for (let steps = most; steps >= fewest; steps--) {
        for (const route of field.routesOf(candidate.marble, steps)) {
          if (!this.list.wantsTrip(candidate.marble, route.end)) continue;
          candidate.route = route;
          this.follow(candidate.marble, route, left - steps, disturbed);
        }
      }
      candidate.route = null;
    }
  }

  private follow(marble: Marble, route: Route, left: number, disturbedBefore: number): void {
    const { field, parts, visited, sweeps } = this;
    const disturbed = disturbedBefore | this.disturbedBy(marble, route);
    const key = this.key();
    const place = disturbed === 0 ? key : `${key}/${disturbed}`;
    if (visited.has(place) || field.obstacleOn(marble, route)) return;
    visited.add(place);

    parts.push(field.partFor(marble, route, sweeps));
    if (left === 0) {
      this.offer(key, { kind: parts.length > 1 ? 'split' : 'move', parts: parts.slice() });
    } else {
      const { mark } = field;
      field.travel(marble, route, sweeps);
      this.spend(left, disturbed);
      field.rewind(mark);
    }
    parts.pop();
  }

  /**
   * Names the set of parts so far. Each candidate adds which of its routes it takes, if any, and then
   * a 1 with a 0 for each of its steps. With 15 candidates and 7 parts that stays below 2^53.
   */
  private key(): number {
    let key = 0;
    for (const { route } of this.candidates) {
      if (route)
        key = key * this.variants + route.cornerSteps * KINDS_OF_ENDING + ENDINGS[route.end.kind];
      key = (key * 2 + 1) * (route ? 1 << route.holes.length : 1);
    }
    return key;
  }

  private disturbedBy(mover: Marble, route: Route): number {
    const { field } = this;
    if (field.rules.options.landingOnFriend === 'refuse') return 0;
    const hit = [...field.victimsOf(mover, route, this.sweeps), field.promotedBy(mover, route)];
    return this.candidates.reduce(
      (bits, { marble }, index) => (hit.includes(marble) ? bits | (1 << index) : bits),
      0,
    );
  }

  private offer(key: number, play: Play): void {
    const { list, found } = this;
    const index = found.get(key);
    if (index === undefined) found.set(key, list.add(play));
    else if (index !== null && capturesIn(play) < capturesIn(nth(list.plays, index)))
      list.plays[index] = play;
  }
}

/** Every order of a set captures the same opponents, so a difference is in friendly marbles. */
function capturesIn({ parts }: Play): number {
  return parts.reduce((sum, { captures }) => sum + captures.length, 0);
}
