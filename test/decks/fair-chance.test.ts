import { readFileSync } from 'node:fs';
import {
  commitmentTo,
  fairChance,
  keyOf,
  seedFromText,
  uniformOf,
} from '../../src/decks/fair-chance.js';
import { DECKS } from '../../src/engine/index.js';

const { cards: DECK } = DECKS.find(({ id }) => id === 'jokers-54');
const SOURCE = { seed: seedFromText('chi-squared'), entropy: [] };

// These values come from a separate implementation of the documented algorithm, in Python.
test('the test vector in the docs holds', () => {
  const source = {
    seed: Buffer.from([...Array(32).keys()]).toString('hex'),
    entropy: ['north', 'süd'],
  };
  const word = uniformOf(keyOf(source), 0);
  const chance = fairChance(source, 0);
  const computed = {
    seed: source.seed,
    commitment: commitmentTo(source.seed),
    key: Buffer.from(keyOf(source)).toString('hex'),
    'draw 0, first words': [word(2 ** 32), word(2 ** 32), word(2 ** 32)].join(' '),
    'draw 0, 54 cards': chance.shuffle(DECK).join(' '),
    'draw 1, two dice': chance.roll(2).join(' '),
    'draw 2, lot among 5': String(chance.lot(5)),
  };
  const documented = Object.fromEntries(
    [
      ...readFileSync('docs/fairness.md', 'utf8').matchAll(
        /^([a-z][\w ,]+): +(\S.*(?:\n {2,}\S.*)*)/gm,
      ),
    ].map(([, name, value]) => [name, value.replace(/\s+/g, ' ')]),
  );
  expect(documented).toMatchObject(computed);
});

test('a game that is resumed at a draw goes on with the same draws', () => {
  const whole = fairChance(SOURCE, 0);
  whole.shuffle(DECK);
  whole.roll(2);
  expect(fairChance(SOURCE, 2).shuffle(DECK)).toEqual(whole.shuffle(DECK));
});

test('each player’s entropy, and how it is divided among them, changes the deal', () => {
  const deals = [[], ['ab'], ['a', 'b'], ['b', 'a']].map((entropy) =>
    fairChance({ ...SOURCE, entropy }, 0)
      .shuffle(DECK)
      .join(),
  );
  expect(new Set(deals).size).toBe(4);
});

/** How many standard deviations a chi-squared statistic lies from its mean (Wilson and Hilferty). */
function surprise(counts, freedom = counts.length - 1) {
  const expected = counts.reduce((sum, count) => sum + count) / counts.length;
  const statistic = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  const variance = 2 / (9 * freedom);
  return Math.abs(Math.cbrt(statistic / freedom) - (1 - variance)) / Math.sqrt(variance);
}

/** One chance in a thousand, both tails. */
const TOO_SURPRISING = 3.29;

function tally(cells, trials, cellsOf) {
  const counts = Array(cells).fill(0);
  for (let trial = 0; trial < trials; trial++) for (const cell of cellsOf(trial)) counts[cell]++;
  return counts;
}

/** Counts each card at each place. A shuffle fills each row and column once, which sets the mean. */
function surpriseOfShuffles(shuffle) {
  const size = DECK.length;
  const counts = tally(size * size, 8000, (draw) =>
    shuffle(draw).map((card, place) => DECK.indexOf(card) * size + place),
  );
  return surprise(counts, size * (size - 1));
}

describe('by a chi-squared test', () => {
  test('every card is as likely at every place', () => {
    expect(surpriseOfShuffles((draw) => fairChance(SOURCE, draw).shuffle(DECK))).toBeLessThan(
      TOO_SURPRISING,
    );
  });

  test('a shuffle that swaps each card with any other is caught', () => {
    const biased = (draw) => {
      const [below, cards] = [uniformOf(keyOf(SOURCE), draw), [...DECK]];
      for (const place of cards.keys()) {
        const other = below(cards.length);
        [cards[place], cards[other]] = [cards[other], cards[place]];
      }
      return cards;
    };
    expect(surpriseOfShuffles(biased)).toBeGreaterThan(TOO_SURPRISING);
  });

  test('every pair of dice is as likely, within a roll and from one roll to the next', () => {
    const chance = fairChance(SOURCE, 0);
    const cellOf = ([one, other]) => [(one - 1) * 6 + other - 1];
    expect(surprise(tally(36, 18_000, () => cellOf(chance.roll(2))))).toBeLessThan(TOO_SURPRISING);
    expect(
      surprise(tally(36, 18_000, () => cellOf([...chance.roll(1), ...chance.roll(1)]))),
    ).toBeLessThan(TOO_SURPRISING);
  });

  test('a bound that does not divide 2³² favours no result', () => {
    const below = uniformOf(keyOf(SOURCE), 0);
    expect(surprise(tally(3, 3000, () => [Math.floor(below(3 * 2 ** 30) / 2 ** 30)]))).toBeLessThan(
      TOO_SURPRISING,
    );
  });
});
