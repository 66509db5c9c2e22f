import { movesIn } from './legal-moves.js';
import { nth, range } from './lists.js';
import { seatAfter } from './ruleset.js';
import type { Flow, Table } from './table.js';
import type { DiceSupply } from './variant.js';

export function diceFlow(table: Table, { count, earnsRoll }: DiceSupply): Flow {
  const { rules } = table;
  const canPlay = (turn: number): boolean => {
    const { marbles, dice } = table.state;
    return movesIn(rules, { marbles, turn, dice, hand: [], bonus: null }).length > 0;
  };
  const nextRoller = (seat: number): number => {
    if (table.state.earnedRoll) return seat;
    const next = seatAfter(rules.ruleset, seat);
    table.record({ type: 'TurnStarted', seat: next });
    return next;
  };
  // Nobody is asked about a roll that has no play: the dice go round until someone has one.
  const rollUntilPlayable = (first: number): void => {
    for (let seat = first; ; seat = nextRoller(seat)) {
      const dice = table.chance.roll(count);
      const earnedRoll = earnsRoll(dice);
      table.record({ type: 'DiceRolled', seat, dice, earnedRoll });
      if (canPlay(seat)) return;
      table.record(earnedRoll ? { type: 'DiceLost', seat, dice } : { type: 'TurnSkipped', seat });
    }
  };

  return {
    open(): void {
      const seat = highestRoller(table, range(rules.ruleset.seats));
      table.record({ type: 'TurnStarted', seat });
      rollUntilPlayable(seat);
    },
    next(seat: number): void {
      const { dice } = table.state;
      if (dice.length > 0) {
        if (canPlay(seat)) return;
        table.record({ type: 'DiceLost', seat, dice });
      }
      rollUntilPlayable(nextRoller(seat));
    },
  };
}

function highestRoller(table: Table, seats: readonly number[]): number {
  if (seats.length === 1) return nth(seats, 0);
  const rolls = seats.map((seat) => {
    const die = nth(table.chance.roll(1), 0);
    table.record({ type: 'FirstTurnRolled', seat, die });
    return die;
  });
  const tied = seats.filter((_, index) => rolls[index] === Math.max(...rolls));
  return highestRoller(table, tied);
}
