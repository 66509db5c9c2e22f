/** Positions of plain Tock, each of which teaches one card by having it played. */
import type { LegalMove } from 'marbled/client';
import type { LocalGameOptions } from 'marbled/local';

export interface Exercise {
  /** Its name in the address, and in the keys of its title, task and lesson. */
  readonly name: 'ace' | 'capture' | 'four' | 'home' | 'seven' | 'jack' | 'king' | 'joker';
  readonly hand: readonly string[];
  /** The holes of the marbles that are out, by seat. */
  readonly out: readonly (readonly string[])[];
  readonly isSolvedBy: (move: Pick<LegalMove, 'kind' | 'card' | 'parts'>) => boolean;
}

export const COURSE: readonly Exercise[] = [
  {
    name: 'ace',
    hand: ['AS', '9H'],
    out: [],
    isSolvedBy: ({ kind }) => kind === 'start',
  },
  {
    name: 'capture',
    hand: ['5C', '9D'],
    out: [['t3'], ['t8']],
    isSolvedBy: ({ parts }) => parts.some(({ captures }) => captures.length > 0),
  },
  {
    name: 'four',
    hand: ['4H', '10S'],
    out: [['t0']],
    isSolvedBy: ({ card }) => card === '4H',
  },
  {
    name: 'home',
    hand: ['5D', 'QC'],
    out: [['t68', 't20']],
    isSolvedBy: ({ parts }) => parts.some(({ to }) => to.startsWith('h')),
  },
  {
    name: 'seven',
    hand: ['7C'],
    out: [['t68', 't69']],
    isSolvedBy: ({ parts }) => parts.filter(({ to }) => to.startsWith('h')).length === 2,
  },
  {
    name: 'jack',
    hand: ['JH'],
    out: [['t4'], ['t25'], [], ['t66']],
    isSolvedBy: ({ parts }) => parts.some(({ seat, to }) => seat === 0 && to === 't66'),
  },
  {
    name: 'king',
    hand: ['KD'],
    out: [['t10'], [], [], ['t0']],
    isSolvedBy: ({ kind }) => kind === 'start',
  },
  {
    name: 'joker',
    hand: ['X1'],
    out: [['t6'], ['t21']],
    isSolvedBy: ({ parts }) => parts.some(({ captures }) => captures.length > 0),
  },
];

export function optionsOf({ name, hand, out }: Exercise, learner: string): LocalGameOptions {
  const marbles = [0, 1, 2, 3].map((seat) =>
    [0, 1, 2, 3].map((marble) => out[seat]?.[marble] ?? `b${seat}`),
  );
  return {
    ruleset: { game: 'tock', seats: 4 },
    players: [{ seat: 0, name: learner }],
    setup: { marbles, turn: 0, hands: [hand] },
    seed: name,
  };
}
