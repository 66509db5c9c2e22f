import blossom from 'edmonds-blossom-fixed';
import fc from 'fast-check';
import { pairRound } from '../../dist/src/tournaments/pairing/index.js';
import { roundsFor, seeded } from '../../dist/src/tournaments/pairing/seeding.js';
import { winnerByRule } from '../../dist/src/tournaments/pairing/knockout.js';
import { range } from '../../src/lib/lists.js';
import { seededUniform } from '../support/chance.js';

const SIZES = range(63).map((index) => index + 2);
const BRUTE_FORCE_UP_TO = 10;

/** Plays a tournament with random results and withdrawals, and gives each round's field and pairs. */
function* playedRounds(format, size, seed, rounds = roundsFor(format, size), leavesOneIn = 12) {
  const below = seededUniform(seed);
  let entrants = range(size).map((id) => ({ id: `${id}`, isWithdrawn: false, hasReturned: false }));
  const history = [];
  for (let round = 1; round <= rounds; round++) {
    entrants = entrants.map((it) => {
      if (!it.isWithdrawn) return { ...it, isWithdrawn: below(leavesOneIn) === 0 };
      const returns = format === 'swiss' && below(3) === 0;
      return returns ? { ...it, isWithdrawn: false, hasReturned: true } : it;
    });
    if (format === 'swiss' && presentIn({ entrants }).length < 2) return;
    const field = { format, round, entrants, history: [...history], secret: `${seed}` };
    const pairs = pairRound(field);
    yield { field, pairs };
    for (const pair of pairs) {
      const hasNone = format !== 'knockout' && below(10) === 0;
      const winner = pair[1] === null ? pair[0] : hasNone ? null : pair[below(2)];
      history.push({ round, pair, winner });
    }
  }
}

const presentIn = ({ entrants }) => entrants.filter((it) => !it.isWithdrawn).map(({ id }) => id);
const peopleIn = (pairs) => pairs.flat().filter((id) => id !== null);
const byesIn = (pairs) => pairs.filter(([, second]) => second === null).map(([first]) => first);
const keyOf = (pair) => pair.toSorted().join();

/** Every way to pair these, where null stands for the bye. */
function* pairingsOf([first, ...rest]) {
  if (rest.length === 0) yield [];
  for (const other of rest)
    for (const others of pairingsOf(rest.filter((it) => it !== other)))
      yield [[first, other], ...others];
}

/** The rules of a Swiss, worked out from the history alone. */
function judgeOf(field) {
  const { history, entrants } = field;
  const tally = (keys) => keys.reduce((all, it) => all.set(it, (all.get(it) ?? 0) + 1), new Map());
  const pairs = history.map(({ pair }) => pair);
  const counts = [history.map(({ winner }) => winner), byesIn(pairs), pairs.map(keyOf)].map(tally);
  const [pointsOf, byesOf, meetingsOf] = counts.map((count) => (key) => count.get(key) ?? 0);
  const present = presentIn(field);
  const fewest = present.filter((id) => byesOf(id) === Math.min(...present.map(byesOf)));
  const stayed = fewest.filter((id) => !entrants[id].hasReturned);
  const byePoints = Math.min(...present.map(pointsOf)) - 1;
  const sum = (some, of) => some.reduce((total, it) => total + of(it), 0);
  return {
    dueBye: stayed.length > 0 ? stayed : fewest,
    costOf: (some) => ({
      repeats: sum(some, (pair) => (pair[1] === null ? 0 : meetingsOf(keyOf(pair)))),
      gaps: sum(some, ([a, b]) => (pointsOf(a) - (b === null ? byePoints : pointsOf(b))) ** 2),
    }),
  };
}

const isCheaper = (a, b) => a.repeats < b.repeats || (a.repeats === b.repeats && a.gaps < b.gaps);

/** The matching among every possible pair, where the service offers only those that stand near each other. */
function bestOfAllEdges(present, dueBye, costOf) {
  const all = present.length % 2 ? [...present, null] : present;
  const edges = all.flatMap((second, to) =>
    all.slice(0, to).flatMap((first, from) => {
      const { repeats, gaps } = costOf([[first, second]]);
      return second !== null || dueBye.includes(first) ? [[from, to, -(1e6 * repeats + gaps)]] : [];
    }),
  );
  return blossom(edges, true).flatMap((to, from) => (to > from ? [[all[from], all[to]]] : []));
}

describe('a Swiss', () => {
  test('is paired as well as brute force can, even in more rounds than there are opponents', () => {
    let forcedRepeats = 0;
    const holds = (size, seed) => {
      for (const { field, pairs } of playedRounds('swiss', size, seed, size + 2)) {
        const [{ dueBye, costOf }, present] = [judgeOf(field), presentIn(field)];
        const best = [...pairingsOf(present.length % 2 ? [...present, null] : present)]
          .filter((it) => byesIn(it).every((id) => dueBye.includes(id)))
          .map(costOf)
          .reduce((least, it) => (isCheaper(it, least) ? it : least));
        expect(peopleIn(pairs).sort()).toEqual(present.sort());
        expect(dueBye).toEqual(expect.arrayContaining(byesIn(pairs)));
        expect(costOf(pairs)).toEqual(best);
        forcedRepeats += best.repeats;
      }
    };
    const sizes = fc.integer({ min: 2, max: BRUTE_FORCE_UP_TO });
    fc.assert(fc.property(sizes, fc.nat(), holds), { seed: 1, numRuns: 120 });
    expect(forcedRepeats).toBeGreaterThan(0);
  });

  test('of 2 to 64 seats everyone once, repeats nothing early, and loses nothing by leaving far opponents out', () => {
    for (const size of SIZES) {
      for (const { field, pairs } of playedRounds('swiss', size, size, 7)) {
        const [{ dueBye, costOf }, present] = [judgeOf(field), presentIn(field)];
        expect(peopleIn(pairs).sort()).toEqual(present.sort());
        expect(byesIn(pairs)).toHaveLength(present.length % 2);
        expect(dueBye).toEqual(expect.arrayContaining(byesIn(pairs)));
        // Where everyone has yet to meet half of the others, a pairing with no repeat exists.
        if (present.length > 2 * field.round) expect(costOf(pairs).repeats).toBe(0);
        expect(costOf(pairs)).toEqual(costOf(bestOfAllEdges(present, dueBye, costOf)));
      }
    }
  });

  test('is the same from the same secret, and another from another', () => {
    const [{ field, pairs }] = playedRounds('swiss', 20, 1);
    expect(pairRound({ ...field, entrants: field.entrants.toReversed() })).toEqual(pairs);
    expect(pairRound({ ...field, secret: 'another' })).not.toEqual(pairs);
  });

  test('gives no bye to one who left and came back, though they are last', () => {
    const entrants = [...'abc'].map((id) => ({ id, isWithdrawn: false, hasReturned: id === 'c' }));
    const history = [{ round: 1, pair: ['a', 'b'], winner: 'a' }];
    expect(byesIn(pairRound({ format: 'swiss', round: 2, entrants, history, secret: '' }))).toEqual(
      ['b'],
    );
  });
});

describe('a knockout', () => {
  test('of 2 to 64 gives its byes to the best seeds in the first round, and goes on with its winners', () => {
    for (const size of SIZES) {
      const rounds = [...playedRounds('knockout', size, size)];
      const [first, ...later] = rounds;
      expect(
        peopleIn(first.pairs)
          .map(Number)
          .sort((a, b) => a - b),
      ).toEqual(range(size));
      const byes = range(2 ** rounds.length - size).map(String);
      expect(byesIn(first.pairs).sort()).toEqual(byes.sort());
      for (const { field, pairs } of later) {
        const last = field.history.filter(({ round }) => round === field.round - 1);
        expect(pairs.flat()).toEqual(last.map(({ winner }) => winner));
      }
      expect(rounds.at(-1).pairs).toHaveLength(1);
    }
  });

  test('keeps the best seeds apart for as long as it can', () => {
    for (const size of SIZES) {
      const [{ pairs }] = playedRounds('knockout', size, 1);
      for (let width = 1; width <= pairs.length; width *= 2) {
        const parts = range(pairs.length / width).map((it) =>
          pairs.slice(it * width, (it + 1) * width),
        );
        const best = parts.map((part) => Math.min(...peopleIn(part).map(Number)));
        expect(best.sort((a, b) => a - b)).toEqual(range(parts.length));
      }
    }
  });

  test.each([
    [false, false, 'better'],
    [false, true, 'better'],
    [true, false, 'worse'],
    [true, true, 'better'],
  ])('with no winner, and withdrawals %s and %s, sends on the %s seed', (first, second, id) => {
    const [better, worse] = [
      { id: 'better', isWithdrawn: first },
      { id: 'worse', isWithdrawn: second },
    ];
    expect(winnerByRule(better, worse).id).toBe(id);
  });
});

test('a round robin of 2 to 64 has everyone meet everyone once, and be the first team half the time', () => {
  for (const size of SIZES) {
    const rounds = [...playedRounds('round-robin', size, size)].map(({ pairs }) => pairs);
    expect(rounds.filter((pairs) => new Set(peopleIn(pairs)).size !== size)).toEqual([]);
    const games = rounds.flat().filter(([, second]) => second !== null);
    const meetings = (size * (size - 1)) / 2;
    expect([games.length, new Set(games.map(keyOf)).size]).toEqual([meetings, meetings]);
    const firsts = range(size).map((id) => games.filter(([first]) => first === `${id}`).length);
    expect(Math.max(...firsts) - Math.min(...firsts)).toBeLessThanOrEqual(1);
  }
});

test('seeds go by rating, and among equals by a lot that the order of entry does not move', () => {
  const teams = [25, 25, 31, 25, 18, 25].map((rating, id) => ({ rating, playerIds: [`${id}`] }));
  const order = seeded(teams, 'secret');
  expect(order.map(({ rating }) => rating)).toEqual([31, 25, 25, 25, 25, 18]);
  expect(seeded(teams.toReversed(), 'secret')).toEqual(order);
  expect(seeded(teams, 'another')).not.toEqual(order);
});
