/** Splits for imagined play, where listing every one would take too long. */
import type { SplitAction } from '../../../engine/actions/split.js';
import type { Ability, Route } from '../../../engine/index.js';
import { canWalk, type Field, type Marble } from '../../../engine/moves/field.js';
import type { Play } from '../../../engine/moves/move.js';
import { PlayList } from '../../../engine/moves/play-list.js';
import { addPlays } from '../../../engine/moves/plays.js';
import { nth } from '../../../lib/lists.js';
import { BARRED, type PricedField } from '../priced-field.js';

export interface Leg {
  readonly marble: Marble;
  readonly steps: number;
  readonly route: Route;
  readonly gain: number;
}

/** The best split in two parts, priced apart, if it gains more than `least`. It is in playing order. */
export function bestPair(
  priced: PricedField,
  team: number,
  movers: readonly Marble[],
  split: SplitAction,
  least: number,
): readonly [Leg, Leg] | null {
  const { steps, parts = steps, sweeps = false } = split;
  const walkers = movers.filter(canWalk);
  if (walkers.length < 2 || parts < 2) return null;
  const legs = walkers.map((marble) => legsOf(priced, team, marble, split));
  let best: readonly [Leg, Leg] | null = null;
  let most = least;
  for (let one = 0; one < legs.length; one++) {
    for (const first of nth(legs, one)) {
      if (!first) continue;
      for (let other = one + 1; other < legs.length; other++) {
        const second = nth(legs, other)[steps - first.steps - 1];
        if (!second || first.gain + second.gain <= most || first.route.end === second.route.end)
          continue;
        most = first.gain + second.gain;
        best = [first, second];
      }
    }
  }
  if (!best || isClean(priced.field, best[0], best[1], sweeps)) return best;
  return isClean(priced.field, best[1], best[0], sweeps) ? [best[1], best[0]] : null;
}

/** A split of the fewest parts from the engine's own list, for a hand that seems to have no play. */
export function anySplit(
  field: Field,
  seat: number,
  movers: readonly Marble[],
  ability: Ability,
): Play | undefined {
  const splits = ability.actions.filter((action) => action.kind === 'split');
  const allowed = (split: SplitAction): number => split.parts ?? split.steps;
  const own = movers.filter(canWalk).length;
  // A player's last part may bring them home, and so hand the rest to a teammate.
  const mayHandOn = own === movers.length;
  const most = Math.min(mayHandOn ? Infinity : own, Math.max(...splits.map(allowed)));
  for (let parts = 2; parts <= most; parts++) {
    const stages = splits.map((split) => ({ ...split, parts: Math.min(parts, allowed(split)) }));
    const list = new PlayList(ability.isAmbiguous);
    addPlays(list, { field, seat, movers }, stages);
    if (list.plays.length > 0) return list.plays[0];
  }
  return undefined;
}

/** A marble's best leg of each length from 1. The centre is left out: two lengths may lead there. */
function legsOf(
  priced: PricedField,
  team: number,
  marble: Marble,
  split: SplitAction,
): (Leg | null)[] {
  const burden = priced.burdenOf(marble);
  const legs: (Leg | null)[] = [];
  for (let steps = 1; steps < split.steps; steps++) {
    let best: Leg | null = null;
    for (const route of priced.field.routesOf(marble, steps)) {
      if (route.end.kind === 'centre') continue;
      const gain = priced.gainOfTrip(team, marble, burden, route, split);
      if (gain > (best?.gain ?? BARRED)) best = { marble, steps, route, gain };
    }
    legs.push(best);
  }
  return legs;
}

/** Whether two legs can be played in this order and touch no friend, so that no order does better. */
function isClean(field: Field, first: Leg, second: Leg, sweeps: boolean): boolean {
  if (touchesFriend(field, first, sweeps)) return false;
  const { mark } = field;
  field.travel(first.marble, first.route, sweeps);
  const isOpen =
    field.routesOf(second.marble, second.steps).includes(second.route) &&
    !field.obstacleOn(second.marble, second.route) &&
    !touchesFriend(field, second, sweeps);
  field.rewind(mark);
  return isOpen;
}

function touchesFriend(field: Field, { marble, route }: Leg, sweeps: boolean): boolean {
  return (
    field.promotedBy(marble, route) !== undefined ||
    field.victimsOf(marble, route, sweeps).some(({ team }) => team === marble.team)
  );
}
