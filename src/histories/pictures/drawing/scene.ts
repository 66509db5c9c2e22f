import {
  type HoleId,
  isHome,
  type Layout,
  type PlayView,
  type Point,
  type SeenPlayEvent,
  teamOf,
} from '../../../engine/index.js';
import { nth } from '../../../lib/lists.js';
import { plainText } from './plain-text.js';

export interface Scene {
  readonly view: PlayView;
  /** The events that led to the view. What they did on the board is marked. */
  readonly lastEvents: readonly SeenPlayEvent[];
  /** By seat, as users wrote them. */
  readonly names: readonly string[];
}

export interface PlacedMarble extends Point {
  readonly seat: number;
  readonly hole: HoleId;
  readonly hasMoved: boolean;
}

/** A scene as points on the board, for any medium to draw. */
export interface Plan {
  readonly layout: Layout;
  readonly marbles: readonly PlacedMarble[];
  /** The way that each marble of the last move went, from where it stood. */
  readonly trails: readonly (readonly Point[])[];
  readonly captures: readonly Point[];
}

export function planOf({ view, lastEvents }: Scene, layout: Layout): Plan {
  const pointsOf = (ids: readonly HoleId[]): Point[] =>
    ids.flatMap((id) => layout.holes.filter((hole) => hole.id === id));
  const spotOf = (seat: number, marble: number, hole: HoleId): Point => {
    const { base, baseSpots } = nth(layout.seats, seat);
    return hole === base ? nth(baseSpots, marble) : nth(pointsOf([hole]), 0);
  };

  const trails: Point[][] = [];
  const captures: Point[] = [];
  const reached = new Set<HoleId>();
  for (const event of lastEvents) {
    if (event.type === 'MarbleMoved') {
      trails.push([spotOf(event.seat, event.marble, event.from), ...pointsOf(event.path)]);
      reached.add(event.to);
    } else if (event.type === 'MarblesSwapped') {
      trails.push(pointsOf([event.from, event.to]));
      reached.add(event.from).add(event.to);
    } else if (event.type === 'MarbleCaptured') {
      captures.push(...pointsOf([event.hole]));
    }
  }
  const marbles = view.marbles.flatMap((own, seat) =>
    own.map((hole, marble): PlacedMarble => {
      const { x, y } = spotOf(seat, marble, hole);
      return { seat, hole, x, y, hasMoved: reached.has(hole) };
    }),
  );
  return { layout, marbles, trails, captures };
}

export function titleOf({ ruleset: { game, seats, teams, mode } }: PlayView): string {
  const name = game === 'tock' ? 'Tock' : `Marbles with ${mode.replace('-', ' ')}`;
  return `${name}, ${seats} seats${teams < seats ? ` in ${teams} teams` : ''}`;
}

/** What a legend says of a seat, after its name. */
export function notesOn(view: PlayView, seat: number): string {
  const { ruleset, turn, dice, bonus, result } = view;
  const team = teamOf(ruleset, seat);
  const held = nth(view.handSizes, seat);
  const toPlay = bonus ?? dice.join(' and ');
  const notes = [
    ruleset.teams < ruleset.seats && `team ${team}`,
    `${nth(view.marbles, seat).filter(isHome).length} home`,
    held > 0 && (view.hands[seat]?.join(' ') ?? (held === 1 ? '1 card' : `${held} cards`)),
    seat === turn && `to play ${toPlay}`.trim(),
    view.conceded.includes(team) && 'conceded',
    result?.winner === team && 'won',
  ];
  return plainText(notes.filter(Boolean).join(' · '));
}
