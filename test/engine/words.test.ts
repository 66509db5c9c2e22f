import {
  differencesOf,
  eventFor,
  legalMoves,
  Narrator,
  PRESETS,
  ruleBookOf,
  rulesFor,
} from '../../src/engine/index.js';
import { isMessageKey } from '../../src/engine/words/english.js';
import { UNTOLD_EVENTS } from '../../src/engine/words/table-words.js';
import { TABLE_EVENTS } from '../../src/games/model/table-events.js';
import { firstSteps, played, rulesetOf, stateOf } from './support.js';

const person = (name) => ({ player: { id: name, name }, bot: null });
const SEATS = ['South', 'West', 'North', 'East'].map(person);
const narratorOf = ({ ruleset }, seats = SEATS) => new Narrator({ ruleset, seats });
const cards = (preset, hand, marbles) =>
  stateOf(
    { game: 'tock', preset },
    { hands: [hand, '2C', '2D', '2H'], marbles, stack: '9C 9D 9H 9S 8C' },
  );
const die = (pips, marbles) =>
  stateOf({ game: 'marbles', seats: 4, teams: 2 }, { dice: [pips], marbles });

// prettier-ignore
test.each([
  [cards(null, '4C', ['t0', 't68']), '4C:t0-t68', 'plays 4♣, moves 4 back to hole 68 and captures West'],
  [cards(null, 'KH', []), 'KH:b0-t0', 'plays K♥ and starts a marble on hole 0'],
  [cards(null, '3H', ['t69']), '3H:t69-h0.2', 'plays 3♥ and moves 3 to home hole 2'],
  [cards(null, '3H', ['', '', 't40']), '3H:t40-t43', "plays 3♥ and moves North's marble 3 to hole 43"],
  [cards(null, '3H', []), '3H:discard', 'discards 3♥'],
  [cards(null, 'JS', ['t3 t9']), 'JS:t3=t9', 'plays J♠ and swaps two of their own marbles, in hole 3 and hole 9'],
  [cards(null, 'JS', ['t3', 't20']), 'JS:t3=t20', "plays J♠ and swaps their marble in hole 3 with West's in hole 20"],
  [cards(null, 'JS', ['', 't20', '', 't9']), 'JS:t20=t9', "plays J♠ and swaps West's marble in hole 20 with East's in hole 9"],
  [cards(null, '7D', ['t3 t20', 't4 t5', '', 't21']), '7D:t3-t7,t20-t23', "plays 7♦, moves 4 to hole 7, moves 3 to hole 23 and captures two of West's marbles and East"],
  [cards('toc', '5H', ['t25', 't20']), '5H:t20-t25', "plays 5♥, pushes West's marble 5 to hole 25 and captures one of their own marbles"],
  [cards('pegs-and-jokers', 'X3', ['', '', 't9']), 'X3:b0-t9', "plays a joker, jumps from the base to hole 9 and sends North's marble on to its entrance, hole 31"],
  [die(2, ['t4']), 'd2:t4-c', 'plays the 2 and moves 2 from hole 4 to the centre'],
  [die(1, ['c']), 'd1:c-t47', 'plays the 1 and moves from the centre to hole 47'],
  [die(2, ['t4', '', 't6']), 'pass', 'passes'],
])('move %# is told alike before and after it is played', (state, text, deed) => {
  const { move, events } = played(state, text, { dice: [1] });
  const narrator = narratorOf(state);
  expect(narrator.move(move, 0)).toBe(`South ${deed}.`);
  expect(narrator.entry({ move: move.move, events })).toMatch(`South ${deed}.`);
});

test('a narrator marks a bot account by itself', () => {
  const seats = [{ player: { id: 'a', name: 'Greedy', bot: true }, bot: null }];
  const narrator = new Narrator({ ruleset: rulesetOf('tock-4-2-cards'), seats });
  const discard = { move: '2H:discard', kind: 'discard', card: '2H', die: null, parts: [] };
  expect(narrator.move(discard, 0)).toContain('[Bot] Greedy');
});

test("a move that was made for a person is not told as that person's", () => {
  const state = cards(null, '3H', ['t3']);
  const { events } = played(state, '3H:t3-t6');
  const told = (by, seats = SEATS) => narratorOf(state, seats).entry({ by, events });
  expect(told('timeout')).toBe('A bot, playing for South, plays 3♥ and moves 3 to hole 6.');
  expect(told('bot')).toBe(told('timeout'));
  expect(told('auto')).toBe('South plays 3♥ and moves 3 to hole 6, by auto-play.');
  expect(told('bot', [{ player: null, bot: 'easy' }])).toBe(
    'Bot 0 (easy) plays 3♥ and moves 3 to hole 6.',
  );
});

test('two players of one name are told apart', () => {
  const narrator = narratorOf(cards(null, '', []), ['Sam', 'Kim', 'sam', 'Lee'].map(person));
  expect([0, 1, 2].map((seat) => narrator.nameOf(seat))).toEqual([
    'Sam (seat 0)',
    'Kim',
    'sam (seat 2)',
  ]);
  expect(narrator.result({ winner: 1, reason: 'home' })).toBe(
    'Kim and Lee win, with every marble home.',
  );
});

test('a deal and an exchange tell each viewer only their own cards', () => {
  const steps = firstSteps({ game: 'tock', preset: 'toc' }, 1, 4, (state) => legalMoves(state)[0]);
  const told = (viewer) =>
    steps.map(({ state, events }) =>
      narratorOf(state).entry({ events: events.map((it) => eventFor(it, viewer)) }),
    );
  expect(told('spectator').join(' ')).not.toMatch(/[♠♥♦♣]/);
  expect(told(0)).toEqual([
    'North gets the first Jack and shuffles the deck. Everyone is dealt 5 cards. South holds 7♠, Q♥, A♠, 5♥ and 9♦. Each chooses a card to give to a teammate.',
    'South chooses 7♠ for North.',
    'West chooses a card for East.',
    'North chooses a card for South.',
    expect.stringMatching(
      /^East chooses a card for West\. South gets \S+ from North\. The cards have changed hands\. East leads\.$/,
    ),
  ]);
});

test('the legal moves of a position never read alike', () => {
  for (const { id, game } of PRESETS) {
    for (const { state } of firstSteps({ game, seats: 4, preset: id }, 3, 150)) {
      const texts = legalMoves(state).map(
        (move) =>
          `${move.card?.[0] === 'X' && move.card} ${narratorOf(state).move(move, state.turn ?? 0)}`,
      );
      expect(new Set(texts).size).toBe(texts.length);
    }
  }
});

test('every event about the table has a sentence, and one of a later service a headline', () => {
  expect(Object.keys(TABLE_EVENTS).filter((type) => !isMessageKey(`table.${type}`))).toEqual(
    UNTOLD_EVENTS,
  );
  const narrator = new Narrator({
    ruleset: rulesetOf('tock-4-2-cards'),
    seats: SEATS,
    people: [{ id: 'x', name: 'Kim' }],
  });
  const events = [
    { type: 'PlayerLeft', seat: 1, playerId: 'x' },
    { type: 'TurnTimedOut', seat: 1 },
    { type: 'NoteAdded' },
  ];
  expect(narrator.entry({ events })).toBe('Kim leaves seat 1. West runs out of time. Note added.');
});

describe('the rule book', () => {
  const bookOf = (filter) => ruleBookOf(rulesFor(rulesetOf(filter)));
  const powerOf = (filter, name) => bookOf(filter).faces.find(({ face }) => face === name).text;

  test("gives each card's power as the table has it", () => {
    expect(powerOf({ game: 'tock' }, '4')).toBe('Move 4 back.');
    expect(powerOf({ game: 'tock', seats: 6 }, 'X')).toBe('Start a marble or move 15 forward.');
    expect(powerOf({ game: 'tock', preset: 'toc' }, '10')).toBe(
      'Move 10 forward. The next player then only discards a card.',
    );
    expect(powerOf({ game: 'marbles', house: { centre: 'none' } }, 'd1')).toBe(
      'Start a marble or move 1 forward.',
    );
    expect(powerOf({ game: 'tock', seats: 6, teams: 2, preset: 'dog' }, '7')).toMatch(
      'at most 4 marbles',
    );
  });

  test.each([
    [
      { game: 'tock' },
      {
        holesPerSide: 12,
        entranceBeforeStart: 0,
        marblesPerSeat: 5,
        headStart: true,
        blockers: 'all',
        startGuard: 'all',
        guardOnlyWhenFresh: true,
        landingOnFriend: 'capture',
        homeEntry: 'optional',
        jumpInHome: true,
        swap: 'mine-with-another',
        swapFromStart: 'both',
        whenStuck: 'fold',
        suits: 6,
        jokers: 1,
        deals: [6],
        dealerMoves: 'each-hand',
        exchange: true,
      },
    ],
    [
      { game: 'marbles', mode: 'cards' },
      { centre: 'own-corner', refill: 'after-play' },
    ],
    [{ game: 'marbles' }, { mustStart: true, mustCapture: true, tries: 3, thirdSixEndsTurn: true }],
  ])('of %j says something new for each option that is changed', (table, changes) => {
    const plain = JSON.stringify(bookOf(table).sections);
    for (const [name, value] of Object.entries(changes)) {
      const filter = { ...table, house: { [name]: value } };
      const [sentence, ...more] = differencesOf(rulesFor(rulesetOf(filter)));
      expect(plain).not.toContain(sentence);
      expect(
        bookOf(filter)
          .sections.map(({ text }) => text)
          .join(),
      ).toContain(sentence);
      expect(more.length).toBeLessThan(2);
    }
  });
});
