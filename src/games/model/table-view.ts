/** The parts of a `Game` that the service and `LocalGame` both show. */
import { actorOf, type OpenPosition, type PlayView } from '../../engine/index.js';
import { type GameState, hasEnded, isExchanging } from './game.js';

export type Supply = Pick<PlayView, 'stackSize' | 'discards' | 'earnedRoll' | 'handsDealt'>;

export function phaseOf(state: GameState): string {
  if (hasEnded(state)) return 'ended';
  if (state.status === 'waiting') return 'lobby';
  return isExchanging(state) ? 'exchange' : 'play';
}

export function positionIn(view: PlayView): Required<OpenPosition> {
  const { marbles, turn, dice, bonus, fresh, mustDiscard, viewer } = view;
  const seat = viewer === 'all' ? actorOf(view) : viewer;
  const hand = (typeof seat === 'number' ? view.hands[seat] : null) ?? [];
  return { marbles, turn, hand, dice, bonus, fresh, mustDiscard };
}

export function supplyIn({ stackSize, discards, earnedRoll, handsDealt }: PlayView): Supply {
  return { stackSize, discards, earnedRoll, handsDealt };
}
