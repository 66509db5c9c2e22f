import {
  actorOf,
  type Card,
  type LegalMove,
  movesInView,
  type PlayView,
} from '../../engine/index.js';

/** All that a bot goes by. It takes only the acting seat's hand, whatever else a view shows. */
export interface Decision {
  readonly view: PlayView;
  readonly seat: number;
  readonly team: number;
  readonly hand: readonly Card[];
  /** The other teams that have conceded. A bot that took over a conceded team still plays for it. */
  readonly rivalsOut: readonly number[];
  readonly moves: readonly LegalMove[];
}

export function decisionIn(view: PlayView): Decision {
  const seat = actorOf(view);
  const hand = seat === null ? null : view.hands[seat];
  if (seat === null || !hand)
    throw new RangeError(
      'A bot needs the view of the seat on turn, or of one that must give a card',
    );
  const team = seat % view.ruleset.teams;
  const rivalsOut = view.conceded.filter((other) => other !== team);
  return { view, seat, team, hand, rivalsOut, moves: movesInView(view) };
}
