import type { Hole } from '../board/board.js';
import type { Token } from '../rules/cards.js';
import type { Marble } from './field.js';
import { movesMarbleOf, type Play } from './move.js';
import type { Leg } from './notation.js';

/** Narrows a search for plays, so that a question about one move never pays for the rest. */
export interface PlayFilter {
  /** Only the plays of this card. */
  readonly token?: Token;
  /** Only the plays that are made of these legs. */
  readonly legs?: readonly Leg[];
  /** Only the plays that walk no marble into the centre. */
  readonly avoidsCentre?: boolean;
  /** Only the plays that move a marble of this seat. */
  readonly movesSeat?: number;
}

export const EVERY_PLAY: PlayFilter = {};

/** Collects the plays of one card or die that pass a filter, until it holds `most`. */
export class PlayList {
  readonly plays: Play[] = [];
  private readonly written: Set<string> | null;

  /** With `isAmbiguous`, two plays may be written alike, and only the first of them is kept. */
  constructor(
    isAmbiguous: boolean,
    private readonly filter: PlayFilter = EVERY_PLAY,
    public most: number = Infinity,
  ) {
    this.written = isAmbiguous ? new Set() : null;
  }

  get isFull(): boolean {
    return this.plays.length >= this.most;
  }

  /** How many parts a play must have, if the filter says. */
  get partsWanted(): number | undefined {
    return this.filter.legs?.length;
  }

  wantsMarble({ hole }: Marble): boolean {
    return this.filter.legs?.some(({ from }) => from === hole.id) ?? true;
  }

  /** Whether a play that walks this marble to that hole is still wanted. */
  wantsTrip(marble: Marble, to: Hole): boolean {
    return this.wantsJump(marble, to) && !(this.filter.avoidsCentre && to.kind === 'centre');
  }

  /** The same for a swap, which does not count as entering the centre. */
  wantsJump({ hole }: Marble, to: Hole): boolean {
    const { legs } = this.filter;
    return !this.isFull && (!legs || legs.some((leg) => leg.from === hole.id && leg.to === to.id));
  }

  /** Gives the play's index in `plays`, or null if it is not kept. */
  add(play: Play): number | null {
    const { filter, written } = this;
    if (filter.movesSeat !== undefined && !movesMarbleOf(play, filter.movesSeat)) return null;
    if (written && written.size === written.add(spellingOf(play)).size) return null;
    return this.plays.push(play) - 1;
  }
}

/** The same for every order of a split's parts. */
function spellingOf({ kind, notation }: Play): string {
  return kind === 'split' ? notation.split(',').sort().join() : notation;
}
