import type { LegalMove, MovePart } from './types.js';

/** One marble's trip, as it was picked. `from` is where the marble stood before the move. */
export interface Leg {
  readonly from: string;
  readonly to: string;
}

export interface Picks {
  readonly token: string | null;
  readonly legs: readonly Leg[];
  /** Half of the next leg: at most one of these is set. */
  readonly from: string | null;
  readonly to: string | null;
}

const NO_PICKS: Picks = { token: null, legs: [], from: null, to: null };

/** What pays for a move, in notation: a card, a die (`d1` to `d6`), `pass` or `fold`. */
export function tokenOf({
  card,
  die,
  kind,
}: Pick<LegalMove, 'card' | 'die'> & { kind?: string }): string {
  return card ?? (die !== null ? `d${die}` : kind === 'fold' ? kind : 'pass');
}

/**
 * Narrows a list of legal moves as a person picks a card or die, marbles and holes, in any order.
 * It knows no rule, and all that it offers leads to a move. Each pick gives a new picker.
 */
export class MovePicker {
  /** The moves that agree with every pick so far. */
  readonly candidates: readonly LegalMove[];

  private constructor(
    private readonly legalMoves: readonly LegalMove[],
    readonly picks: Picks,
    private readonly previous: MovePicker | null,
  ) {
    this.candidates = legalMoves.filter((move) => agrees(move, picks));
  }

  static of(legalMoves: readonly LegalMove[]): MovePicker {
    return new MovePicker(legalMoves, NO_PICKS, null);
  }

  /** The cards or dice that can be picked, also in place of the one that has been. */
  get tokens(): string[] {
    const picks = { ...this.picks, token: null };
    return unique(this.legalMoves.filter((move) => agrees(move, picks)).map(tokenOf));
  }

  /** The marbles that can be picked for the next leg, by the holes in which they stand. */
  get marbles(): string[] {
    return unique(this.partsLeft({ ...this.picks, from: null }).map(({ from }) => from));
  }

  /** The holes in which the next leg can end. For a swap, that is where the other marble stands. */
  get holes(): string[] {
    return unique(this.partsLeft({ ...this.picks, to: null }).map(({ to }) => to));
  }

  /**
   * The moves that need no further marble or hole. There can be several: no card has been picked
   * and two would do, or a Jack can either capture a marble or trade with it.
   */
  get ready(): LegalMove[] {
    const { token, legs } = this.picks;
    if (token === null && legs.length === 0) return [];
    return this.candidates.filter((move) => unpicked(move, legs).length === 0);
  }

  /** The move, once the picks are complete and can mean no other. */
  get move(): LegalMove | null {
    return this.candidates.length === 1 ? (this.ready[0] ?? null) : null;
  }

  pickToken(token: string): MovePicker {
    return this.next({ ...this.picks, token }, token);
  }

  pickMarble(from: string): MovePicker {
    return this.next(joined({ ...this.picks, from }), `The marble in ${from}`);
  }

  pickHole(to: string): MovePicker {
    return this.next(joined({ ...this.picks, to }), `The hole ${to}`);
  }

  /** A picker in which all of one move has been picked, as for a hint. */
  pickMove(move: LegalMove): MovePicker {
    const parts = move.kind === 'swap' ? move.parts.slice(0, 1) : move.parts;
    const legs = parts.map(({ from, to }) => ({ from, to }));
    return this.next({ ...NO_PICKS, token: tokenOf(move), legs }, move.move);
  }

  /** Takes back the last pick. */
  undo(): MovePicker {
    return this.previous ?? this;
  }

  reset(): MovePicker {
    return MovePicker.of(this.legalMoves);
  }

  private next(picks: Picks, what: string): MovePicker {
    const picker = new MovePicker(this.legalMoves, picks, this);
    if (picker.candidates.length === 0) throw new RangeError(`${what} leads to no legal move.`);
    return picker;
  }

  private partsLeft(picks: Picks): MovePart[] {
    return this.legalMoves
      .filter((move) => agrees(move, picks))
      .flatMap((move) => unpicked(move, picks.legs).filter((part) => fits(part, picks)));
  }
}

function joined(picks: Picks): Picks {
  const { token, legs, from, to } = picks;
  if (from === null || to === null) return picks;
  return { token, legs: [...legs, { from, to }], from: null, to: null };
}

function agrees(move: LegalMove, picks: Picks): boolean {
  const { token, legs, from, to } = picks;
  if (token !== null && tokenOf(move) !== token) return false;
  if (move.kind === 'swap' && legs.length > 1) return false;
  // Counting parts, not legs, refuses a leg that was picked twice.
  const picked = move.parts.filter((part) => legs.some((leg) => fits(part, leg)));
  if (picked.length !== legs.length) return false;
  return (from === null && to === null) || unpicked(move, legs).some((part) => fits(part, picks));
}

/** Either half of a swap settles the other. */
function unpicked({ kind, parts }: LegalMove, legs: readonly Leg[]): MovePart[] {
  if (kind === 'swap' && legs.length > 0) return [];
  return parts.filter((part) => !legs.some((leg) => fits(part, leg)));
}

function fits(part: MovePart, { from, to }: Pick<Picks, 'from' | 'to'>): boolean {
  return (from === null || from === part.from) && (to === null || to === part.to);
}

function unique(texts: readonly string[]): string[] {
  return [...new Set(texts)];
}
