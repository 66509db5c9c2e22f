import { ratedSeatsOf, RATING_RULES } from '../../src/games/model/rated-games.js';
import { range } from '../../src/lib/lists.js';
import { skillsAfter } from '../../src/results/ratings/scoring.js';
import { NEWCOMER } from '../../src/results/ratings/skill.js';

const SEATS = {
  there: { bot: null, resigned: false, botLead: -30 },
  away: { bot: 'easy', resigned: false, botLead: -20 },
  resigned: { bot: 'easy', resigned: true, botLead: -20 },
  back: { bot: null, resigned: false, botLead: 1 },
};

function ended(teams, winner, kinds, ratingRules?) {
  const seats = kinds.split(' ').map((kind, seat) => ({ playerId: `p${seat}`, ...SEATS[kind] }));
  const settings = { rated: true, ratingRules, ruleset: { seats: seats.length, teams } };
  const result = { winner, reason: winner === null ? 'stalemate' : 'home' };
  return ratedSeatsOf({ settings, seats, startedAt: 1, endedAt: 2, play: { result } });
}

test.each([
  ['a team wins together', 2, 1, 'there there there there', 'loss win loss win'],
  ['a free-for-all has one winner', 4, 2, 'there there there there', 'loss loss win loss'],
  ['so has one of three teams', 3, 1, 'there '.repeat(6).trim(), 'loss win loss loss win loss'],
  [
    'ending away loses, but not for a partner',
    2,
    0,
    'away there there there',
    'loss loss win loss',
  ],
  ['a win by one who is away goes to the other', 2, 0, 'away there', 'loss win'],
  [
    'coming back for the end earns nothing',
    2,
    0,
    'back there there there',
    'uncredited loss win loss',
  ],
  ['and saves nobody from a loss', 2, 1, 'back there', 'loss win'],
  ['a stalemate is a draw', 2, null, 'there there', 'draw draw'],
  ['when all have gone, all lose', 2, null, 'away resigned', 'loss loss'],
])('under the first rules, which games that were made with them keep, %s', (...row) => {
  const [, teams, winner, kinds, outcomes] = row;
  expectOutcomes(ended(teams, winner, kinds), outcomes);
});

test.each([
  ['a win by one who is away is no win for the other', 2, 0, 'away there', 'uncredited loss'],
  [
    'one who resigns loses though their team wins',
    2,
    0,
    'resigned there there there',
    'loss loss win loss',
  ],
  ['a free-for-all has one winner', 4, 2, 'there there there there', 'loss loss win loss'],
  ['a stalemate is a draw', 2, null, 'there there', 'draw draw'],
  ['nobody wins a game that has no winner', 2, null, 'away there', 'loss uncredited'],
  ['when all have gone, all lose', 2, null, 'away resigned', 'loss loss'],
])('%s', (_rule, teams, winner, kinds, outcomes) => {
  expectOutcomes(ended(teams, winner, kinds, RATING_RULES), outcomes);
});

function expectOutcomes(seats, outcomes) {
  expect(seats.map(({ outcome }) => outcome).join(' ')).toBe(outcomes);
  const after = skillsAfter(
    seats,
    seats.map(() => NEWCOMER),
  );
  expect(after.map(({ rating }) => Math.sign(rating - 25))).toEqual(
    seats.map(({ outcome }) => ({ win: 1, loss: -1 })[outcome] ?? 0),
  );
}

test('losing a free-for-all among far stronger players raises no rating', () => {
  const before = range(4).map((seat) => ({ ...NEWCOMER, rating: seat === 3 ? 5 : 40 }));
  const after = skillsAfter(ended(4, 0, 'there there there there'), before);
  expect(after[3]).toMatchObject({ rating: 5, games: 1 });
});
