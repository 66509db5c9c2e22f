import { nth, range } from '../../lib/lists.js';
import { Field } from '../moves/field.js';
import { hasMove } from '../moves/legal-moves.js';
import { seatAfter } from '../rules/ruleset.js';
import type { Flow, Recorder } from './recorder.js';
import { endsInStalemate } from './stalemate.js';
import { positionOf } from './state.js';
import { isVoidRoll, triesOf } from './turn-order.js';

export function diceFlow(recorder: Recorder): Flow {
  return {
    open(): void {
      const seat = highestRoller(recorder, range(recorder.rules.ruleset.seats));
      passDice(recorder, seat);
    },
    resume({ turn }): void {
      if (recorder.state.dice.length === 0) passDice(recorder, turn);
      else recorder.record({ type: 'TurnStarted', seat: turn });
    },
    next(seat): void {
      const { dice } = recorder.state;
      if (dice.length > 0) {
        if (canPlay(recorder)) return;
        recorder.record({ type: 'DiceLost', seat, dice });
      }
      const waits = recorder.state.earnedRoll && rollsToDecision(recorder, seat, 1);
      if (!waits) passDice(recorder, seatAfter(recorder.rules.ruleset, seat));
    },
  };
}

/** Nobody is asked about a roll that has no play: the dice go round until someone has one. */
function passDice(recorder: Recorder, first: number): void {
  // No marble moves while the dice go round.
  const field = new Field(recorder.rules, recorder.state.marbles);
  for (let seat = first; !endsInStalemate(recorder);) {
    recorder.record({ type: 'TurnStarted', seat });
    if (rollsToDecision(recorder, seat, triesOf(field, seat))) return;
    seat = seatAfter(recorder.rules.ruleset, seat);
  }
}

/** Rolls for a seat until it has a play or the game ends, and gives false if its turn is over first. */
function rollsToDecision(recorder: Recorder, seat: number, tries: number): boolean {
  const { rules } = recorder;
  for (let left = tries; !endsInStalemate(recorder);) {
    const dice = recorder.chance.roll(rules.dice);
    const earns = rules.earnsRoll(dice);
    const streak = earns ? (recorder.state.tally?.streak ?? 0) + 1 : 0;
    const isVoid = isVoidRoll(rules, streak);
    recorder.record({ type: 'DiceRolled', seat, dice, earnedRoll: earns && !isVoid });
    if (isVoid) {
      recorder.record({ type: 'RollVoided', seat });
      return false;
    }
    if (canPlay(recorder)) return true;
    if (!earns && --left === 0) {
      recorder.record({ type: 'TurnSkipped', seat });
      return false;
    }
    recorder.record({ type: 'DiceLost', seat, dice });
  }
  return true;
}

function canPlay({ rules, state }: Recorder): boolean {
  const position = positionOf(state);
  return position !== null && hasMove(rules, position);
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
