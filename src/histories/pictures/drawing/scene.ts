import {
  type HoleId,
  isHome,
  parseHole,
  type Layout,
  type PlayView,
  type Point,
  type SeenPlayEvent,
  teamOf,
} from '../../../engine/index.js';
import { nth } from '../../../lib/lists.js';
import { type Message, message, type Words } from '../../../platform/words/message.js';

export interface Scene {
  readonly view: PlayView;
  readonly words: Words;
  /** By seat, as users wrote them. */
  readonly names: readonly string[];
  /** The latest move up to the view, as the view sees it. What it did on the board is marked. */
  readonly lastMove: {
    readonly seat: number;
    readonly events: readonly SeenPlayEvent[];
    readonly text: string;
  } | null;
}

export interface PlacedMarble extends Point {
  readonly seat: number;
  readonly hole: HoleId;
  readonly hasMoved: boolean;
}

/** The way that a marble went, from where it stood. */
export interface Trail {
  readonly points: readonly Point[];
  /** It passed no holes: it was started, swapped or promoted, or it bumped another. */
  readonly isLeap: boolean;
  /** The seat whose move it was. After a push or a promotion, that is not the marble's. */
  readonly by: number;
}

/** A scene as points on the board, for any medium to draw. */
export interface Plan {
  readonly layout: Layout;
  readonly marbles: readonly PlacedMarble[];
  readonly trails: readonly Trail[];
  readonly captures: readonly Point[];
}

export function planOf({ view, lastMove }: Scene, layout: Layout): Plan {
  const pointsOf = (ids: readonly HoleId[]): Point[] =>
    ids.flatMap((id) => layout.holes.filter((hole) => hole.id === id));
  const spotOf = (seat: number, marble: number, hole: HoleId): Point => {
    const { base, baseSpots } = nth(layout.seats, seat);
    return hole === base ? nth(baseSpots, marble) : nth(pointsOf([hole]), 0);
  };

  const trails: Trail[] = [];
  const captures: Point[] = [];
  const reached = new Set<HoleId>();
  const { seat: by = 0, events = [] } = lastMove ?? {};
  for (const event of events) {
    if (event.type === 'MarbleMoved') {
      const { seat, marble, from, to, path, manner } = event;
      const left = parseHole(from)?.kind;
      const isLeap =
        manner === 'bump' || manner === 'promotion' || left === 'base' || left === 'centre';
      trails.push({ points: [spotOf(seat, marble, from), ...pointsOf(path)], isLeap, by });
      reached.add(to);
    } else if (event.type === 'MarblesSwapped') {
      trails.push({ points: pointsOf([event.from, event.to]), isLeap: true, by });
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

/** What a legend says of a seat, after its name. `hand` is for a medium that draws no cards. */
export function notesOn({ view, words }: Scene, seat: number, hand?: string): string {
  const { ruleset, result } = view;
  const team = teamOf(ruleset, seat);
  const held = nth(view.handSizes, seat);
  const notes = [
    ruleset.teams < ruleset.seats && message('picture.team', { team }),
    message('picture.home', { count: nth(view.marbles, seat).filter(isHome).length }),
    held > 0 && (hand ?? message('picture.cards', { count: held })),
    dutyOf(view, seat),
    view.conceded.includes(team) && message('picture.conceded'),
    result?.winner === team && message('picture.won'),
  ];
  return notes
    .flatMap((it) => (it ? (typeof it === 'string' ? it : words.say(it)) : []))
    .join(' · ');
}

function dutyOf(view: PlayView, seat: number): Message | null {
  const { awaited, turn, mustDiscard, bonus, dice, gifts } = view;
  const gift = gifts[seat];
  if (!awaited.includes(seat)) return gift ? message('picture.gives', { card: gift }) : null;
  if (turn === null) return message('picture.toGive');
  if (mustDiscard) return message('picture.toDiscard');
  if (bonus) return message('picture.toPlayCard', { card: bonus });
  return dice.length > 0 ? message('picture.toPlayDice', { dice }) : message('picture.toPlay');
}
