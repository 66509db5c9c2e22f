import { noItem } from '../../lib/lists.js';
import type { HoleId } from '../board/holes.js';
import { canWalk, type Field, type Marble } from '../moves/field.js';
import { NO_CAPTURES, type Part } from '../moves/move.js';
import { formatSwap } from '../moves/notation.js';
import { isRefusal, marbleAt, type Refusal, refusal } from '../moves/refusal.js';
import { message } from '../words/message.js';
import type { ActionModule } from './action-module.js';

/** Has two marbles trade places, as the options `swap` and `swapFromStart` allow. */
export interface SwapAction {
  readonly kind: 'swap';
}

declare module '../rules/faces.js' {
  interface Actions {
    swap: SwapAction;
  }
}

export const swap: ActionModule<SwapAction> = {
  kind: 'swap',
  addPlays(list, { field, movers }) {
    for (const [one, other] of swapsFor(field, movers)) {
      if (!list.wantsJump(one, other.hole)) continue;
      const notation = formatSwap(one.hole.id, other.hole.id);
      const parts = [jump(field, one, other), jump(field, other, one)];
      list.add({ kind: 'swap', parts, notation });
    }
  },
  whyNoRoute: (token, marble) =>
    canWalk(marble)
      ? refusal('WRONG_DISTANCE', message('swap.movesNothing', { token }), marble.hole.id)
      : null,
  whyIdle: () => refusal('NOT_SWAPPABLE', message('swap.noPair')),
  describe: (_, { options }) => message('swap.does', { isAnyTwo: options.swap === 'any-two' }),
};

/** Every pair of marbles that a player of `movers` may swap, each once. */
export function swapsFor(field: Field, movers: readonly Marble[]): [Marble, Marble][] {
  const takesAny = field.rules.options.swap === 'any-two';
  const loose: Marble[] = [];
  for (const own of field.marbles) {
    for (const marble of own) if (isSwappable(field, movers, marble)) loose.push(marble);
  }
  const pairs: [Marble, Marble][] = [];
  for (let first = 0; first < loose.length; first++) {
    const one = loose[first] ?? noItem(first);
    for (let second = first + 1; second < loose.length; second++) {
      const other = loose[second] ?? noItem(second);
      if (takesAny || isTrade(movers, one, other)) pairs.push([one, other]);
    }
  }
  return pairs;
}

/** Why a seat whose card swaps may not swap these two. */
export function explainSwap(field: Field, seat: number, holes: readonly [HoleId, HoleId]): Refusal {
  for (const hole of holes) {
    const marble = marbleAt(field, hole);
    if (isRefusal(marble)) return marble;
    if (isSwappable(field, field.moversOf(seat), marble)) continue;
    const place = field.isOnOwnStart(marble) ? 'start' : marble.hole.kind;
    return refusal('NOT_SWAPPABLE', message('swap.fixed', { hole, place }), hole);
  }
  const [first, second] = holes;
  const key = first === second ? 'swap.withItself' : 'swap.notATrade';
  return refusal('NOT_SWAPPABLE', message(key, { first, second }), first);
}

function isSwappable(field: Field, movers: readonly Marble[], marble: Marble): boolean {
  const { kind } = marble.hole;
  if (kind !== 'track' && kind !== 'centre') return false;
  if (!field.isGuard(marble)) return true;
  const { swapFromStart } = field.rules.options;
  return swapFromStart === 'both' || (swapFromStart === 'mine' && movers.includes(marble));
}

function isTrade(movers: readonly Marble[], one: Marble, other: Marble): boolean {
  return one.seat !== other.seat && (movers.includes(one) || movers.includes(other));
}

function jump({ rules }: Field, { seat, index, hole }: Marble, { hole: to }: Marble): Part {
  const path = rules.board.pathTo(to);
  return { seat, marble: index, from: hole.id, to: to.id, path, captures: NO_CAPTURES };
}
