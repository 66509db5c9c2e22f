import { balancedSeats } from '../../src/results/matchmaking/balance.js';
import { tablesAmong } from '../../src/results/matchmaking/parties.js';

const DUEL = { seats: 2, teams: 2 };
const FOUR = { seats: 4, teams: 2 };

/** `a+b` names a partner. A capital is a bot account, and `a!` says `withBots`. */
function waiter(name, rating = 25, waitedSeconds = 0, botsAfterSeconds = null) {
  const [playerId, partnerId = null] = name.replace('!', '').split('+');
  const isBot = /[A-Z]/.test(playerId);
  const bots = { isBot, withBots: isBot || name.includes('!') };
  return {
    ticketId: playerId,
    playerId,
    partnerId,
    rating,
    waitedSeconds,
    botsAfterSeconds,
    ...bots,
  };
}

const named = (names) => names.split(' ').map((name) => waiter(name));

/** Each table as its teams, such as `ac-b*`, where a star is a bot. */
function tables(waiters, shape, blocks = []) {
  const areAtOdds = (one, other) => blocks.includes([one, other].sort().join(''));
  return [...tablesAmong(waiters, shape, areAtOdds)].map((parties) => {
    const teams = Array.from({ length: shape.teams }, () => []);
    for (const [seat, it] of balancedSeats(parties, shape).entries())
      teams[seat % shape.teams].push(it?.playerId ?? '*');
    return teams
      .map((team) => team.sort().join(''))
      .sort()
      .join('-');
  });
}

test('whoever has waited longest gets the nearest in rating', () => {
  expect(tables([waiter('a', 25), waiter('b', 27), waiter('c', 26)], DUEL)).toEqual(['a-c']);
});

test.each([
  [28, 0, true],
  [35, 30, false],
  [35, 40, true],
  [90, 119, false],
  [90, 120, true],
])('25 meets %d after %d s: %s', (rating, seconds, meets) => {
  expect(tables([waiter('a', 25, seconds), waiter('b', rating)], DUEL).length > 0).toBe(meets);
});

test('teams are as even as they can be, without parting partners', () => {
  const rated = (names) => names.map((name, index) => waiter(name, 40 - 10 * index, 200));
  expect(tables(rated(['a', 'b', 'c', 'd']), FOUR)).toEqual(['ad-bc']);
  expect(tables(rated(['a+b', 'b+a', 'c', 'd']), FOUR)).toEqual(['ab-cd']);
  expect(tables(rated([...'abcdef']), { seats: 6, teams: 3 })).toEqual(['af-be-cd']);
});

test.each([
  ['A b', DUEL, []],
  ['b A', DUEL, []],
  ['A b c!', DUEL, ['A-c']],
  ['A B', DUEL, ['A-B']],
  ['a! b', DUEL, ['a-b']],
  ['a! B c! d', FOUR, []],
  ['a! B c d e', FOUR, [expect.stringMatching(/^[acde-]{5}$/)]],
  ['A+b b!+A c! D', FOUR, ['Ab-Dc']],
  ['A+b b+A c! D', FOUR, []],
  ['a!+b b+a c! D', FOUR, []],
])('a bot account sits only with those who said so: %s', (names, shape, expected) => {
  expect(tables(named(names), shape)).toEqual(expected);
});

test('one who takes the service’s bots after a wait has not asked for bot accounts', () => {
  const waiters = [waiter('a', 25, 9, 5), waiter('B', 25, 9, 5)];
  expect(tables(waiters, DUEL)).toEqual(['*-a', '*-B']);
});

test('a partner who does not name you back is no partner', () => {
  expect(tables(named('a+b b c d'), FOUR)).toEqual([]);
  expect(tables(named('a+b b+c c+b d e'), FOUR)).toEqual(['bc-de']);
});

test('three pairs do not fit two teams of three', () => {
  const [pairs, shape] = ['a+b b+a c+d d+c e+f f+e', { seats: 6, teams: 2 }];
  expect(tables(named(pairs), shape)).toEqual([]);
  expect(tables(named(`${pairs} g h`), shape)).toEqual(['abg-cdh']);
});

test('a block is got round where it can be', () => {
  expect(tables(named('a b c d e'), FOUR, ['bc', 'bd'])).toEqual(['ac-de']);
  expect(tables(named('a+b b+a c d'), FOUR, ['ab'])).toEqual([]);
});

test('bots fill a table only of those who asked for them, and people come first', () => {
  const due = waiter('a', 25, 10, 10);
  expect(tables([waiter('a', 25, 9, 10)], DUEL)).toEqual([]);
  expect(tables([due, waiter('b', 60)], DUEL)).toEqual(['a-b']);
  const others = [waiter('b', 25, 9), waiter('c', 25, 8, 10), waiter('d', 25, 7, 600)];
  expect(tables([due, ...others], { seats: 6, teams: 6 })).toEqual(['*-*-*-*-a-c']);
});
