import { nth, range } from '../../lib/lists.js';
import { movesIn } from '../moves/legal-moves.js';
import { seatAfter } from '../rules/ruleset.js';
import type { DiceSupply } from '../rules/variant.js';
import type { Flow, Recorder } from './recorder.js';

export function diceFlow(recorder: Recorder, { count, earnsRoll }: DiceSupply): Flow {
  const { rules } = recorder;
  const canPlay = (turn: number): boolean => {
    const { marbles, dice } = recorder.state;
    return movesIn(rules, { marbles, turn, dice, hand: [], bonus: null }).length > 0;
  };
  const nextRoller = (seat: number): number => {
    if (recorder.state.earnedRoll) return seat;
    const next = seatAfter(rules.ruleset, seat);
    recorder.record({ type: 'TurnStarted', seat: next });
    return next;
  };
  // Nobody is asked about a roll that has no play: the dice go round until someone has one.
  const rollUntilPlayable = (first: number): void => {
    for (let seat = first; ; seat = nextRoller(seat)) {
      const dice = recorder.chance.roll(count);
      const earnedRoll = earnsRoll(dice);
      recorder.record({ type: 'DiceRolled', seat, dice, earnedRoll });
      if (canPlay(seat)) return;
      recorder.record(
        earnedRoll ? { type: 'DiceLost', seat, dice } : { type: 'TurnSkipped', seat },
      );
    }
  };

  return {
    open(): void {
      const seat = highestRoller(recorder, range(rules.ruleset.seats));
      recorder.record({ type: 'TurnStarted', seat });
      rollUntilPlayable(seat);
    },
    next(seat: number): void {
      const { dice } = recorder.state;
      if (dice.length > 0) {
        if (canPlay(seat)) return;
        recorder.record({ type: 'DiceLost', seat, dice });
      }
      rollUntilPlayable(nextRoller(seat));
    },
  };
}

function highestRoller(recorder: Recorder, seats: readonly number[]): number {
  if (seats.length === 1) return nth(seats, 0);
  const rolls = seats.map((seat) => {
    const die = nth(recorder.chance.roll(1), 0);
    recorder.record({ type: 'FirstTurnRolled', seat, die });
    return die;
  });
  const tied = seats.filter((_, index) => rolls[index] === Math.max(...rolls));
  return highestRoller(recorder, tied);
}
