/**
 * The two games as their rule sheets have them. Every preset and house rule is a change to one of these.
 * A game with neither stores no options, so a sheet may change only with a new `RULES_VERSION`.
 */
import { face, type Face, LEAVE_CENTRE, move, START, SWAP } from '../rules/faces.js';
import type { SheetOptions } from '../rules/options.js';
import type { GameName, Ruleset } from '../rules/ruleset.js';

const COMMON = {
  entranceBeforeStart: 2,
  marblesPerSeat: 4,
  headStart: false,
  guardOnlyWhenFresh: false,
  landingOnFriend: 'refuse',
  homeEntry: 'forced',
  jumpInHome: false,
  swapFromStart: 'neither',
  suits: 4,
  dealerMoves: 'each-deck',
  exchange: false,
  mustStart: false,
  mustCapture: false,
  tries: 1,
  thirdSixEndsTurn: false,
} as const;

const COMMON_CARDS: readonly Face[] = [
  ...[2, 3, 5, 6, 8, 9, 10].map((steps) => face(`${steps}`, move(steps))),
  face('4', move(-4)),
  face('Q', move(12)),
];

function tock({ seats }: Ruleset): SheetOptions {
  // Four seats leave two cards undealt, one for each joker. Six use up the deck.
  const hasSpareCards = seats === 4;
  return {
    ...COMMON,
    holesPerSide: 18,
    centre: 'none',
    blockers: 'none',
    startGuard: 'others',
    faces: [
      ...COMMON_CARDS,
      face('A', START, move(1)),
      face('7', { kind: 'split', steps: 7, sweeps: true }),
      face('J', SWAP),
      face('K', START, move(13)),
      { ...face('X', START, move(15)), ...(hasSpareCards && { then: 'again' }) },
    ],
    swap: 'any-two',
    whenStuck: 'help-or-discard',
    jokers: 2,
    deals: hasSpareCards ? [5, 4, 4] : [5, 4],
    refill: 'never',
  };
}

function marbles(): SheetOptions {
  return {
    ...COMMON,
    holesPerSide: 14,
    centre: 'any-corner',
    blockers: 'team',
    startGuard: 'none',
    faces: [
      ...COMMON_CARDS,
      face('A', START, LEAVE_CENTRE, move(1)),
      face('7', { kind: 'split', steps: 7 }),
      face('J', move(11), SWAP),
      face('K', START, LEAVE_CENTRE, move(13)),
      face('d1', START, LEAVE_CENTRE, move(1)),
      ...[2, 3, 4, 5].map((steps) => face(`d${steps}`, move(steps))),
      { ...face('d6', START, LEAVE_CENTRE, move(6)), then: 'again' },
    ],
    swap: 'mine-with-another',
    whenStuck: 'discard',
    jokers: 0,
    deals: [5],
    refill: 'when-empty',
  };
}

export const SHEETS: Readonly<Record<GameName, (ruleset: Ruleset) => SheetOptions>> = {
  tock,
  marbles,
};
