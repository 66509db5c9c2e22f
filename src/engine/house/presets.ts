/** Well-known relatives of the two games. A game keeps the options that it was made with, so an edit here reaches only new games. */
import { face, move, START } from '../rules/faces.js';
import type { House } from '../rules/options.js';
import type { GameName, Mode } from '../rules/ruleset.js';
import { ENGLISH } from '../words/english.js';
import { message } from '../words/message.js';

export interface Preset {
  readonly id: string;
  readonly name: string;
  readonly game: GameName;
  readonly mode: Mode;
  readonly description: string;
  /** What differs from the game's sheet, at a table of so many seats. */
  house(seats: number): House;
}

const ONE_OR_ELEVEN = face('A', START, move(1), move(11));
const SEVEN_IN_TWO = face('7', { kind: 'split', steps: 7, parts: 2 });

export const PRESETS: readonly Preset[] = [
  {
    id: 'toc',
    name: 'Toc',
    game: 'tock',
    mode: 'cards',
    description: ENGLISH.say(message('preset.toc')),
    house: (seats) => ({
      startGuard: 'all',
      guardOnlyWhenFresh: true,
      landingOnFriend: 'capture',
      homeEntry: 'optional',
      faces: [
        ONE_OR_ELEVEN,
        face('5', { kind: 'push', steps: 5 }),
        { ...face('10', move(10)), then: 'next-discards' },
      ],
      swap: 'mine-with-another',
      swapFromStart: 'mine',
      whenStuck: 'discard',
      suits: seats,
      jokers: 0,
      deals: [5, 4, 4],
      exchange: true,
    }),
  },
  {
    id: 'dog',
    name: 'Dog',
    game: 'tock',
    mode: 'cards',
    description: ENGLISH.say(message('preset.dog')),
    house: () => ({
      holesPerSide: 16,
      entranceBeforeStart: 0,
      startGuard: 'all',
      guardOnlyWhenFresh: true,
      landingOnFriend: 'capture',
      homeEntry: 'optional',
      faces: [ONE_OR_ELEVEN, face('4', move(4), move(-4)), face('X', { kind: 'wild' })],
      swap: 'mine-with-another',
      whenStuck: 'fold',
      suits: 8,
      jokers: 6,
      deals: [6, 5, 4, 3, 2],
      dealerMoves: 'each-hand',
      exchange: true,
    }),
  },
  {
    id: 'keezen',
    name: 'Keezen',
    game: 'tock',
    mode: 'cards',
    description: ENGLISH.say(message('preset.keezen')),
    house: (seats) => ({
      holesPerSide: 16,
      entranceBeforeStart: 1,
      startGuard: 'all',
      landingOnFriend: 'capture',
      faces: [SEVEN_IN_TWO, face('K', START)],
      swap: 'mine-with-another',
      swapFromStart: 'mine',
      whenStuck: 'fold',
      suits: seats,
      jokers: 0,
      deals: [5, 4, 4],
      dealerMoves: 'each-hand',
    }),
  },
  {
    id: 'pegs-and-jokers',
    name: 'Pegs and Jokers',
    game: 'tock',
    mode: 'cards',
    description: ENGLISH.say(message('preset.pegs-and-jokers')),
    house: () => ({
      entranceBeforeStart: 5,
      marblesPerSeat: 5,
      blockers: 'own',
      startGuard: 'none',
      landingOnFriend: 'promote-partner',
      homeEntry: 'if-it-fits',
      faces: [
        face('4', move(4)),
        SEVEN_IN_TWO,
        face('8', move(-8)),
        ...['J', 'Q', 'K'].map((rank) => face(rank, START, move(10))),
        face('X', { kind: 'bump' }),
      ],
      whenStuck: 'discard',
      suits: 12,
      jokers: 6,
      deals: [5],
      refill: 'after-play',
    }),
  },
  {
    id: 'wahoo',
    name: 'Wahoo',
    game: 'marbles',
    mode: 'one-die',
    description: ENGLISH.say(message('preset.wahoo')),
    house: () => ({
      centre: 'own-corner',
      blockers: 'own',
      landingOnFriend: 'capture-partner',
      faces: [{ ...face('d6', START, move(6)), then: 'again' }],
    }),
  },
  {
    id: 'mensch',
    name: 'Mensch ärgere dich nicht',
    game: 'marbles',
    mode: 'one-die',
    description: ENGLISH.say(message('preset.mensch')),
    house: () => ({
      holesPerSide: 10,
      entranceBeforeStart: 1,
      centre: 'none',
      headStart: true,
      blockers: 'none',
      jumpInHome: true,
      faces: [face('d1', move(1)), { ...face('d6', START, move(6)), then: 'again' }],
      mustStart: true,
    }),
  },
  {
    id: 'jackaroo',
    name: 'Jackaroo',
    game: 'tock',
    mode: 'cards',
    description: ENGLISH.say(message('preset.jackaroo')),
    house: (seats) => ({
      holesPerSide: 19,
      blockers: 'own',
      passLimit: 'no-pair',
      startGuard: 'all',
      landingOnFriend: 'capture',
      faces: [
        ONE_OR_ELEVEN,
        face('5', { kind: 'push', steps: 5, passesHome: true }),
        SEVEN_IN_TWO,
        face('10', move(10), { kind: 'force-discard' }),
        face('K', START, { kind: 'move', steps: 13, sweeps: true, ignoresBlockers: true }),
      ],
      swap: 'mine-with-another',
      whenStuck: 'fold',
      suits: seats,
      jokers: 0,
      deals: [4, 4, 5],
    }),
  },
  {
    id: 'aggravation',
    name: 'Aggravation',
    game: 'marbles',
    mode: 'one-die',
    description: ENGLISH.say(message('preset.aggravation')),
    house: () => ({
      stars: true,
      blockers: 'own',
      landingOnFriend: 'capture-partner',
      faces: [{ ...face('d6', START, move(6)), then: 'again' }],
    }),
  },
];

export function findPreset(id: string | null | undefined): Preset | undefined {
  return PRESETS.find((preset) => preset.id === id);
}
