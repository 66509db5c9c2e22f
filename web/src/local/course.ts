/** Positions of plain Tock, each of which teaches one card by having it played. */
import type { LegalMove } from 'marbled/client';
import type { LocalGameOptions } from 'marbled/local';

export interface Exercise {
  /** Its name in the address. */
  readonly name: string;
  readonly title: string;
  readonly task: string;
  readonly lesson: string;
  readonly hand: readonly string[];
  /** The holes of the marbles that are out, by seat. */
  readonly out: readonly (readonly string[])[];
  readonly isSolvedBy: (move: Pick<LegalMove, 'kind' | 'card' | 'parts'>) => boolean;
}

export const COURSE: readonly Exercise[] = [
  {
    name: 'ace',
    title: 'The Ace',
    task: 'Your marbles are all in your base. Bring one out: pick the Ace, and confirm.',
    lesson: 'An Ace starts a marble, or moves one a single hole.',
    hand: ['AS', '9H'],
    out: [],
    isSolvedBy: ({ kind }) => kind === 'start',
  },
  {
    name: 'capture',
    title: 'Capturing',
    task: 'A number card moves a marble that many holes. Land on the blue marble.',
    lesson: 'A marble that is landed on goes back to its base.',
    hand: ['5C', '9D'],
    out: [['t3'], ['t8']],
    isSolvedBy: ({ parts }) => parts.some(({ captures }) => captures.length > 0),
  },
  {
    name: 'four',
    title: 'The 4',
    task: 'Your marble has just started, and your home is just behind it. Get close to your home with one card.',
    lesson: 'A 4 moves backward. Played from your start, it saves a whole lap.',
    hand: ['4H', '10S'],
    out: [['t0']],
    isSolvedBy: ({ card }) => card === '4H',
  },
  {
    name: 'home',
    title: 'Coming home',
    task: 'A marble needs a card that is not too high to enter its home. Bring yours in.',
    lesson: 'Nothing can capture a marble in its home. A team wins when all its marbles are there.',
    hand: ['5D', 'QC'],
    out: [['t68', 't20']],
    isSolvedBy: ({ parts }) => parts.some(({ to }) => to.startsWith('h')),
  },
  {
    name: 'seven',
    title: 'The 7',
    task: 'The steps of a 7 can be shared among your marbles. Bring both of yours home with it.',
    lesson: 'A 7 must be spent in full, and it captures every marble that it passes.',
    hand: ['7C'],
    out: [['t68', 't69']],
    isSolvedBy: ({ parts }) => parts.filter(({ to }) => to.startsWith('h')).length === 2,
  },
  {
    name: 'jack',
    title: 'The Jack',
    task: 'A Jack swaps two marbles. Swap yours with the one that is nearest to your home.',
    lesson: 'A Jack can take any two marbles on the track, but not one that guards its own start.',
    hand: ['JH'],
    out: [['t4'], ['t25'], [], ['t66']],
    isSolvedBy: ({ parts }) => parts.some(({ seat, to }) => seat === 0 && to === 't66'),
  },
  {
    name: 'king',
    title: 'The King',
    task: 'A King starts a marble, or moves one 13 holes. Use it to capture the green marble on your start.',
    lesson: 'Starting a marble captures whatever marble of another team stands on your start.',
    hand: ['KD'],
    out: [['t10'], [], [], ['t0']],
    isSolvedBy: ({ kind }) => kind === 'start',
  },
  {
    name: 'joker',
    title: 'The Joker',
    task: 'A Joker starts a marble, or moves one 15 holes. Use it to capture the blue marble.',
    lesson: 'After a Joker you draw an extra card, and play it at once.',
    hand: ['X1'],
    out: [['t6'], ['t21']],
    isSolvedBy: ({ parts }) => parts.some(({ captures }) => captures.length > 0),
  },
];

export function optionsOf({ name, hand, out }: Exercise): LocalGameOptions {
  const marbles = [0, 1, 2, 3].map((seat) =>
    [0, 1, 2, 3].map((marble) => out[seat]?.[marble] ?? `b${seat}`),
  );
  return {
    ruleset: { game: 'tock', seats: 4 },
    players: [{ seat: 0, name: 'Learner' }],
    setup: { marbles, turn: 0, hands: [hand] },
    seed: name,
  };
}
