import { noItem, nth } from '../../lib/lists.js';
import type { Route } from '../board/board.js';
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
  /** Its place among the candidates. */
  readonly index: number;
  readonly marble: Marble;
  /** A teammate's marble, which may take what remains after the player's last has come home. */
  readonly isHeir: boolean;
  /** The most steps that it could take, whatever stands in its way. */
  readonly reach: number;
  /** Its part so far. */
  route: Route | null;
}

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
  const candidates: Candidate[] = [];
  const enlist = (marble: Marble, isHeir: boolean): void => {
    if (!canWalk(marble) || field.isSettled(marble) || !list.wantsMarble(marble)) return;
    const { seat, hole } = marble;
    const reach = hole.kind === 'home' ? field.rules.board.holesBeyond(seat, hole) : action.steps;
    candidates.push({ index: candidates.length, marble, isHeir, reach, route: null });
  };
  for (const marble of movers) enlist(marble, false);
  if (candidates.length === 0) return;
  if (mayFinish(field, seat, action.steps)) {
    for (const mate of field.teammatesOf(seat)) if (!movers.includes(mate)) enlist(mate, true);
  }
  new Search(list, field, seat, candidates, action).spend(action.steps, 0, '', -1);
}

/** A player who finished on an earlier turn has no split of their own to hand on. */
function mayFinish(field: Field, seat: number, steps: number): boolean {
  const { board, options } = field.rules;
  const isNear = ({ hole }: Marble): boolean =>
    hole.kind === 'track'
      ? options.stars || board.stepsToEntrance(seat, hole) < steps
      : hole.kind === 'home';
  return field.marblesOf(seat).every(isNear) && !field.isFinished(seat);
}

/**
 * The board after some parts depends only on their set, and on which candidates they captured or
 * promoted: the *disturbed*, kept as one bit each. So each such pair is visited once.
 */
class Search {
  private readonly parts: Part[] = [];
  /** Only sets of two or more parts can be met twice, and most searches have none. */
  private visited: Set<number | string> | null = null;
  /** By the key of each such set that has been found: its index in the list, if it was kept. */
  private found: Map<number, number | null> | null = null;
  /** Whether a part can capture or promote a friend. If not, no set is offered twice. */
  private readonly mayDisturb: boolean;
  /**
   * Whether the order of parts may matter, as it may once one has been stopped. Until then every set
   * is met first in the order of the candidates, so no part need be followed by an earlier one's.
   */
  private doesOrderMatter: boolean;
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
    this.mayDisturb = options.landingOnFriend !== 'refuse';
    this.doesOrderMatter = this.mayDisturb || options.homeEntry === 'if-it-fits';
    this.variants = KINDS_OF_ENDING * (options.stars ? board.sides : 1);
  }

  /**
   * Tries every way to spend the steps that are `left`. The parts so far are `written`, and the last
   * of them is the `previous` candidate's.
   */
  spend(left: number, disturbed: number, written: string, previous: number): void {
    const { field, candidates, parts } = this;
    if (this.fewestParts > this.mostParts || this.list.isFull) return;
    const isLast = parts.length === this.mostParts - 1;
    // A part must leave a step for each that is still due, and no more than the others can take.
    const most = left - Math.max(0, this.fewestParts - parts.length - 1);
    for (let index = this.firstAfter(previous); index < candidates.length; index++) {
      const candidate = candidates[index] ?? noItem(index);
      const isFree = candidate.route === null && (disturbed & (1 << index)) === 0;
      if (!isFree || (candidate.isHeir && !field.isFinished(this.seat))) continue;
      const fewest = isLast ? left : Math.max(1, left - this.reachAfter(index));
      for (let steps = Math.min(most, candidate.reach); steps >= fewest; steps--) {
        for (const route of field.routesOf(candidate.marble, steps)) {
          candidate.route = route;
          this.follow(candidate, route, left - steps, disturbed, written);
        }
      }
      candidate.route = null;
    }
  }

  /** The first candidate whose part may follow this one's. */
  private firstAfter(index: number): number {
    return this.doesOrderMatter ? 0 : index + 1;
  }

  /** The most steps that the parts which follow this candidate's could take. */
  private reachAfter(index: number): number {
    const { candidates } = this;
    let sum = 0;
    for (let other = this.firstAfter(index); other < candidates.length; other++) {
      const { route, reach } = candidates[other] ?? noItem(other);
      if (!route && other !== index) sum += reach;
    }
    return sum;
  }

  private follow(
    { index, marble }: Candidate,
    route: Route,
    left: number,
    disturbedBefore: number,
    written: string,
  ): void {
    const { field, list, parts, sweeps } = this;
    if (!list.wantsTrip(marble, route.end)) return;
    if (field.obstacleOn(marble, route)) {
      this.doesOrderMatter = true;
      return;
    }
    const disturbed = this.mayDisturb ? disturbedBefore | this.disturbedBy(marble, route) : 0;
    if (parts.length > 0 && !this.isFirstVisit(disturbed)) return;

    const part = field.partFor(marble, route, sweeps);
    const notation = written ? written + ',' + route.leg : route.leg;
    parts.push(part);
    if (left === 0) {
      this.offer({ kind: parts.length > 1 ? 'split' : 'move', parts: parts.slice(), notation });
    } else {
      const { mark } = field;
      field.travel(marble, route, sweeps && part.captures.length > 0);
      this.spend(left, disturbed, notation, index);
      field.rewind(mark);
    }
    parts.pop();
  }

  private isFirstVisit(disturbed: number): boolean {
    const visited = (this.visited ??= new Set());
    const place = disturbed === 0 ? this.key() : `${this.key()}/${disturbed}`;
    return visited.size < visited.add(place).size;
  }

  /**
   * Names the set of parts so far. Each candidate adds which of its routes it takes, if any, and then
   * a 1 with a 0 for each of its steps. With 15 candidates and 7 parts that stays below 2^53.
   */
  private key(): number {
    let key = 0;
    for (const { route } of this.candidates) {
      if (route) key = key * this.variants + variantOf(route);
      key = (key * 2 + 1) * (route ? 1 << route.steps : 1);
    }
    return key;
  }

  private disturbedBy(mover: Marble, route: Route): number {
    const { field, candidates } = this;
    const victims = field.victimsOf(mover, route, this.sweeps);
    const promoted = field.promotedBy(mover, route);
    if (victims.length === 0 && !promoted) return 0;
    return candidates.reduce(
      (bits, { marble, index }) =>
        marble === promoted || victims.includes(marble) ? bits | (1 << index) : bits,
      0,
    );
  }

  private offer(play: Play): void {
    const { list } = this;
    if (!this.mayDisturb || play.kind !== 'split') {
      list.add(play);
      return;
    }
    const found = (this.found ??= new Map<number, number | null>());
    const key = this.key();
    const index = found.get(key);
    if (index === undefined) found.set(key, list.add(play));
    else if (index !== null && capturesIn(play) < capturesIn(nth(list.plays, index)))
      list.plays[index] = play;
  }
}

/** Tells apart the routes that one marble has for one count. */
function variantOf({ cornerSteps, end: { kind } }: Route): number {
  return cornerSteps * KINDS_OF_ENDING + (kind === 'track' ? 0 : kind === 'home' ? 1 : 2);
}

/** Every order of a set captures the same opponents, so a difference is in friendly marbles. */
function capturesIn({ parts }: Play): number {
  return parts.reduce((sum, { captures }) => sum + captures.length, 0);
}
