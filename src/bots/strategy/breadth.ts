import { abilityOf, actorOf, isHome, type PlayView, rulesOf } from '../../engine/index.js';
import { distinct, nth, range } from '../../lib/lists.js';

/**
 * About how many splits the acting seat's cards could give, at most, without listing them. Only
 * splits make a list of moves long: the other actions give a few hundred between them.
 */
export function splitsIn(view: PlayView): number {
  const seat = actorOf(view);
  if (seat === null || view.turn === null || view.mustDiscard) return 0;
  const rules = rulesOf(view);
  const { seats, teams } = view.ruleset;
  const walkersOf = (owner: number): string[] =>
    nth(view.marbles, owner).filter((hole) => hole.startsWith('t') || isHome(hole));
  const own = walkersOf(seat);
  const mayHelp = rules.options.whenStuck === 'help-or-discard';
  const mayHandOn = own.length === rules.options.marblesPerSeat;
  const team = range(seats).filter((other) => other % teams === seat % teams);
  const walkers = mayHelp || mayHandOn ? team.flatMap(walkersOf) : own;

  let count = 0;
  for (const card of view.bonus ? [view.bonus] : distinct(view.hands[seat] ?? [])) {
    for (const action of abilityOf(rules, card).actions) {
      if (action.kind !== 'split') continue;
      for (let parts = 1; parts <= (action.parts ?? action.steps); parts++)
        count += waysToPick(walkers.length, parts) * waysToPick(action.steps - 1, parts - 1);
    }
  }
  return count;
}

function waysToPick(among: number, picked: number): number {
  return range(picked).reduce(
    (ways, taken) => (ways * Math.max(0, among - taken)) / (taken + 1),
    1,
  );
}
