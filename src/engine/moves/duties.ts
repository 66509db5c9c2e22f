/** Picks, from all that a position's cards or dice could do, what the player is allowed to do. */
import { type Position, tokensOf } from '../board/position.js';
import type { Token } from '../rules/cards.js';
import { type Ability, abilityOf, type Stage } from '../rules/rules.js';
import { teamOf } from '../rules/ruleset.js';
import type { Field, Marble } from './field.js';
import {
  discardOf,
  entersCentre,
  FOLD,
  type LegalMove,
  moveOf,
  movesMarbleOf,
  PASS,
  type Play,
} from './move.js';
import { EVERY_PLAY, type PlayFilter, PlayList } from './play-list.js';
import { addPlays, routesFor } from './plays.js';

/** A card or die that is held, and those of its plays that were asked for. */
interface Holding {
  readonly token: Token;
  readonly ability: Ability;
  readonly list: PlayList;
}

/**
 * The legal moves, in their order. With a `filter`, or once there are `most` plays, other plays are
 * left out and never looked for. Discards, folds and the few moves of dice are always given.
 */
export function allowedMoves(
  field: Field,
  position: Position,
  filter: PlayFilter = EVERY_PLAY,
  most: number = Infinity,
): LegalMove[] {
  const { deck, options } = field.rules;
  if (position.mustDiscard) return tokensOf(position).map(discardOf);
  if (!deck) return diceMoves(field, position);
  const hand = new Hand(field, position, filter, most);
  if (options.whenStuck === 'help-or-discard') return ownPlayFirst(field, position, hand);

  const moves = hand.moves();
  if (hand.holdings.some((holding) => hand.hasPlay(holding))) return moves;
  const folds = options.whenStuck === 'fold' && position.bonus === null;
  return [...moves, ...(folds ? [FOLD] : tokensOf(position).map(discardOf))];
}

/** All that the seat on turn could do with its dice, before any duty. */
export function dicePlaysIn(field: Field, position: Position): LegalMove[] {
  return new Hand(field, position, EVERY_PLAY, Infinity).moves();
}

function diceMoves(field: Field, position: Position): LegalMove[] {
  const moves = dicePlaysIn(field, position);
  // The centre is never compulsory.
  if (!moves.every(entersCentre)) return withinDiceDuties(field, position.turn, moves).moves;
  return moves.length > 0 ? [...moves, PASS] : [];
}

/** The cards or dice of the seat on turn, with the plays that were asked for. */
class Hand {
  readonly holdings: Holding[] = [];
  private readonly seat: number;
  private readonly movers: readonly Marble[];
  /** Whether the lists hold every play, so that one that is not in them does not exist. */
  private readonly isWhole: boolean;

  constructor(
    private readonly field: Field,
    position: Position,
    private readonly filter: PlayFilter,
    private room: number,
  ) {
    this.seat = position.turn;
    this.movers = field.moversOf(this.seat);
    this.isWhole = filter === EVERY_PLAY && room === Infinity;
    for (const token of tokensOf(position)) {
      const ability = abilityOf(field.rules, token);
      const twin = !filter.token && this.holdings.find((other) => other.ability === ability);
      const list = twin ? twin.list : new PlayList(ability.isAmbiguous, filter);
      const holding = { token, ability, list };
      this.holdings.push(holding);
      if (!twin) this.extend(holding, this.movers, ability.stages);
    }
  }

  /** Whether a card has a play that stays out of the centre, and moves a marble of `movesSeat`. */
  hasPlay({ ability, list }: Holding, movesSeat?: number): boolean {
    const counts = (play: Play): boolean =>
      !entersCentre(play) && (movesSeat === undefined || movesMarbleOf(play, movesSeat));
    if (list.plays.some(counts)) return true;
    if (this.isWhole) return false;
    const first = new PlayList(false, { avoidsCentre: true, movesSeat }, 1);
    addPlays(first, this.field, this.seat, this.movers, ability.stages);
    return first.isFull;
  }

  /** Adds the plays that spend any action but a push or a swap on teammates' marbles. */
  addHelp(helped: readonly Marble[]): void {
    for (const holding of this.holdings) {
      if (holding !== this.holdings.find(({ list }) => list === holding.list)) continue;
      const stages = holding.ability.stages.filter(
        ({ kind }) => kind === 'solo' || kind === 'split',
      );
      this.extend(holding, helped, stages);
    }
  }

  /** Each card's plays, followed by its discard if it is one of `discardable`. */
  moves(discardable: readonly Holding[] = []): LegalMove[] {
    const moves: LegalMove[] = [];
    for (const holding of this.holdings) {
      for (const play of holding.list.plays) moves.push(moveOf(holding.token, play));
      if (discardable.includes(holding)) moves.push(discardOf(holding.token));
    }
    return moves;
  }

  private extend(
    { token, list }: Holding,
    movers: readonly Marble[],
    stages: readonly Stage[],
  ): void {
    if (token !== (this.filter.token ?? token)) return;
    list.most = list.plays.length + this.room;
    const before = list.plays.length;
    addPlays(list, this.field, this.seat, movers, stages);
    this.room -= list.plays.length - before;
  }
}

/** Own marbles come first. A player with no play for them may help a teammate, or discard. */
function ownPlayFirst(field: Field, position: Position, hand: Hand): LegalMove[] {
  const { turn } = position;
  const isFinished = field.isFinished(turn);
  const withOwnPlay = isFinished ? [] : hand.holdings.filter((it) => hand.hasPlay(it, turn));
  const discardable = hand.holdings.filter((holding) =>
    holding.ability.actions.every(({ kind }) => kind === 'swap')
      ? !hand.hasPlay(holding)
      : withOwnPlay.length === 0 ||
        (!withOwnPlay.includes(holding) && landsOnFriend(field, turn, holding.ability)),
  );
  // A finished player's movers are the teammates' marbles already.
  if (withOwnPlay.length === 0 && !isFinished && !position.bonus)
    hand.addHelp(field.teammatesOf(turn).filter((marble) => marble.hole.kind !== 'base'));
  return hand.moves(discardable);
}

function landsOnFriend(field: Field, seat: number, { actions }: Ability): boolean {
  const meetsFriend = (marble: Marble): boolean =>
    actions.some(
      (action) =>
        action.kind !== 'push' &&
        action.kind !== 'bump' &&
        routesFor(field, marble, action).some(
          (route) =>
            route.end.kind === 'track' &&
            field.marbleIn(route.end)?.team === marble.team &&
            field.obstacleOn(marble, route)?.hole === route.end,
        ),
    );
  return field.marblesOf(seat).some(meetsFriend);
}

/** The plays that `mustStart` and `mustCapture` leave, and each narrowing that they made. */
export function withinDiceDuties(
  field: Field,
  seat: number,
  plays: LegalMove[],
): { moves: LegalMove[]; afterStarting: LegalMove[] } {
  const { options, board, ruleset } = field.rules;
  const meeting = (moves: LegalMove[], meets: (move: LegalMove) => boolean): LegalMove[] | null => {
    const met = moves.filter((move) => !entersCentre(move) && meets(move));
    return met.length > 0 ? met : null;
  };
  const starts = ({ kind }: LegalMove): boolean => kind === 'start';
  const clearsStart = ({ parts }: LegalMove): boolean =>
    parts.some((part) => part.from === board.camp(part.seat).start.id);
  const landsOnOpponent = ({ parts }: LegalMove): boolean =>
    parts.some(({ to, captures }) =>
      captures.some((it) => it.hole === to && teamOf(ruleset, it.seat) !== teamOf(ruleset, seat)),
    );

  const mustStart =
    options.mustStart && field.moversOf(seat).some(({ hole }) => hole.kind === 'base');
  const afterStarting =
    (mustStart && (meeting(plays, starts) ?? meeting(plays, clearsStart))) || plays;
  const moves = (options.mustCapture && meeting(afterStarting, landsOnOpponent)) || afterStarting;
  return { moves, afterStarting };
}
