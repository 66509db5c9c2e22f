import type { LegalMove, Narrator, Unplayable } from '../engine/index.js';
import type { LegalMoveDto, UnplayableDto } from './rulesets.dto.js';

/** JSON leaves a getter out and GraphQL calls it if it is selected, so no sentence is written in vain. */
class MoveWithLazyText {
  readonly #tell: () => string;

  constructor(tell: () => string) {
    this.#tell = tell;
  }

  get text(): string {
    return this.#tell();
  }
}

/** A seat's moves, each with its sentence. REST sends that only if it `isAsked` for. */
export function toldMoves(
  moves: readonly LegalMove[],
  seat: number,
  narrator: Narrator,
  isAsked: boolean,
): LegalMoveDto[] {
  return moves.map((move) =>
    isAsked
      ? { ...move, text: narrator.move(move, seat) }
      : Object.assign(new MoveWithLazyText(() => narrator.move(move, seat)), move),
  );
}

export function toldUnplayable(idle: readonly Unplayable[]): UnplayableDto[] {
  return idle.map(({ card, die, reason, detail, hole }) => ({ card, die, reason, detail, hole }));
}
