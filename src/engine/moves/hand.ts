import type { Turn } from '../actions/action-module.js';
import { type Position, tokensOf } from '../board/position.js';
import type { Token } from '../rules/cards.js';
import { type Ability, abilityOf, type Stage } from '../rules/rules.js';
import type { Field, Marble } from './field.js';
import { discardOf, entersCentre, type LegalMove, moveOf, movesMarbleOf } from './move.js';
import { EVERY_PLAY, type PlayFilter, PlayList } from './play-list.js';
import { addPlays, takesMovers } from './plays.js';

/** A card or die that is held, and those of its plays that were asked for. Cards of one face share a list. */
export interface Holding {
  readonly token: Token;
  readonly ability: Ability;
  readonly list: PlayList;
  /** Its list is an earlier card's. */
  readonly isTwin: boolean;
}

/** The cards or dice of the seat on turn, with the plays that pass a filter, up to so many in all. */
export class Hand {
  private readonly holdings: Holding[] = [];
  private readonly turn: Turn;
  /** Whether the lists hold every play, so that one that is not in them does not exist. */
  private readonly isWhole: boolean;

  constructor(
    field: Field,
    position: Position,
    private readonly filter: PlayFilter = EVERY_PLAY,
    private room: number = Infinity,
  ) {
    const movers = field
      .moversOf(position.turn)
      .filter((it) => (it.hole.kind === 'base' ? field.isNextOut(it) : !field.isSettled(it)));
    this.turn = { field, seat: position.turn, movers };
    this.isWhole = filter === EVERY_PLAY && room === Infinity;
    for (const token of tokensOf(position)) {
      const ability = abilityOf(field.rules, token);
      const twin = !filter.token && this.firstWith(ability);
      const list = twin ? twin.list : new PlayList(ability.isAmbiguous, filter);
      const holding = { token, ability, list, isTwin: Boolean(twin) };
      this.holdings.push(holding);
      if (!twin) this.extend(holding, this.turn, ability.stages);
    }
  }

  /** Whether a card has a play that stays out of the centre and, if a seat is given, moves its marble. */
  hasPlay({ ability, list }: Holding, movesSeat?: number): boolean {
    for (const play of list.plays) {
      if (!entersCentre(play) && (movesSeat === undefined || movesMarbleOf(play, movesSeat)))
        return true;
    }
    if (this.isWhole) return false;
    const first = new PlayList(false, { avoidsCentre: true, movesSeat }, 1);
    addPlays(first, this.turn, ability.stages);
    return first.isFull;
  }

  hasAnyPlay(movesSeat?: number): boolean {
    for (const holding of this.holdings) if (this.hasPlay(holding, movesSeat)) return true;
    return false;
  }

  /** Adds the plays that spend an action on teammates' marbles in place of the movers. */
  addHelp(helped: readonly Marble[]): void {
    if (helped.length === 0) return;
    const { field, seat } = this.turn;
    const turn = { field, seat, movers: helped };
    for (const holding of this.holdings) {
      if (holding.isTwin) continue;
      const { stages } = holding.ability;
      this.extend(holding, turn, stages.every(takesMovers) ? stages : stages.filter(takesMovers));
    }
  }

  /** Each card's plays, followed by its discard if the player `mayDiscard` it. */
  moves(mayDiscard?: (holding: Holding) => boolean): LegalMove[] {
    const moves: LegalMove[] = [];
    for (const holding of this.holdings) {
      for (const play of holding.list.plays) moves.push(moveOf(holding.token, play));
      if (mayDiscard?.(holding)) moves.push(discardOf(holding.token));
    }
    return moves;
  }

  private firstWith(ability: Ability): Holding | undefined {
    for (const holding of this.holdings) if (holding.ability === ability) return holding;
    return undefined;
  }

  private extend({ token, list }: Holding, turn: Turn, stages: readonly Stage[]): void {
    if (token !== (this.filter.token ?? token)) return;
    const before = list.plays.length;
    list.most = before + this.room;
    addPlays(list, turn, stages);
    this.room -= list.plays.length - before;
  }
}
