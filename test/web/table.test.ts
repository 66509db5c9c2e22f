/** The web client's logic at the table, which needs no browser. */
import { MovePicker } from '../../src/client/picker.js';
import { LocalGame } from '../../src/local/index.js';
import { fateOf } from '../../web/src/game/attempt.js';
import { partsPicked } from '../../web/src/game/clicks.js';
import { decisionIn } from '../../web/src/game/decision.js';
import { revised } from '../../web/src/game/plans/revision.js';
import { advanced, movesByStandIn } from '../../web/src/game/scene.js';
import { callOf, stateOf } from '../../web/src/lobby/standing.js';
import { COURSE, optionsOf } from '../../web/src/local/course.js';
import { marblesWith } from '../browser/table.js';
import { useEnglish } from './speaking.js';

useEnglish();

const log = (...moves) =>
  moves.map(([seat, by, move = 'pass'], index) => ({ version: index + 1, seat, by, move }));
const setUp = (ruleset, out, held) =>
  LocalGame.create({
    ruleset,
    players: [{ seat: 0, name: 'Ann' }],
    seed: 'extra',
    setup: { marbles: marblesWith(out), turn: 0, ...held },
  });

describe('a change to a plan', () => {
  const plan = { moves: ['a', 'b'], evenIfDisturbed: false, disturbed: false };
  const [calledOff, stubborn] = [
    { ...plan, disturbed: true },
    { ...plan, disturbed: true, evenIfDisturbed: true },
  ];
  test.each([
    ['sends what is left', plan, { moves: ['b'] }, { moves: ['b'], evenIfDisturbed: false }],
    ['drops it with its last move', plan, { moves: [] }, null],
    ['never revives one that is called off', calledOff, { evenIfDisturbed: true }, null],
    ['drops one that it calls off', stubborn, { evenIfDisturbed: false }, null],
    [
      'begins afresh after one that is called off',
      calledOff,
      { moves: ['c'] },
      { moves: ['c'], evenIfDisturbed: false },
    ],
  ])('%s', (_, before, changes, sent) => expect(revised(before, changes)).toEqual(sent));
});

describe('a move that was sent', () => {
  test.each([
    ['is open while only others act', log([0, 'player'], [1, 'player']), null, 'open'],
    ['is made when the log has it', log([1, 'bot'], [0, 'player', 'mine']), null, 'made'],
    ['is made though it ended the game', log([1, 'bot'], [0, 'player', 'mine']), {}, 'made'],
    [
      'is overtaken by a bot’s like move',
      log([1, 'bot'], [0, 'timeout', 'mine']),
      null,
      'overtaken',
    ],
    [
      'is not taken for a later like move',
      log([1, 'bot'], [0, 'player'], [0, 'player', 'mine']),
      null,
      'overtaken',
    ],
    ['is overtaken by the end', log([1, 'bot']), {}, 'overtaken'],
  ])('%s', (_, entries, result, fate) =>
    expect(
      fateOf({ move: 'mine', seat: 0, version: 1 }, { game: { result }, entries, ahead: [] }),
    ).toBe(fate),
  );
});

test('a scene takes each entry once, and in order', () => {
  const [first, second, third] = [1, 2, 3].map((version) => ({ version, game: { version } }));
  const scene = advanced(
    { game: { version: 1 }, entries: [{ version: 1 }] },
    [first, third, second, second],
    [second, third],
  );
  expect(scene).toEqual({
    game: { version: 2 },
    entries: [{ version: 1 }, { version: 2 }],
    arrival: { version: 2 },
    ahead: [third],
  });
});

test('a bot’s moves in the viewer’s seat are counted from the last that they chose', () => {
  const count = (...moves) => movesByStandIn({ game: { you: 0 }, entries: log(...moves) });
  expect(
    count([0, 'timeout'], [0, 'plan'], [0, 'timeout'], [1, 'timeout'], [0, 'auto'], [0, 'bot']),
  ).toBe(2);
  expect(count([0, 'timeout'], [0, 'player'])).toBe(0);
});

test('a second die was foreseen, and a Joker’s extra card was not', () => {
  const afterFirstMove = (game) => {
    game.move(game.table(0).legalMoves[0]);
    const scene = { game: game.table(0), entries: game.log(0), ahead: [] };
    return [
      scene.game.legalMoves.length,
      decisionIn(scene, { isDue: false, draft: null }).wasForeseen,
    ];
  };
  expect(
    afterFirstMove(
      setUp({ game: 'marbles', seats: 2, mode: 'two-dice' }, [['t8'], []], { dice: [2, 3] }),
    ),
  ).toEqual([1, true]);
  expect(afterFirstMove(setUp({ game: 'tock' }, [[], [], [], []], { hands: [['X1']] }))).toEqual([
    1,
    false,
  ]);
});

test('picks that could be a capture or a swap are drawn as the capture', () => {
  const { legalMoves } = setUp({ game: 'tock', preset: 'dog' }, [['t5'], [], ['t8'], []], {
    hands: [['X1']],
  }).table(0);
  for (const moves of [legalMoves, legalMoves.toReversed()]) {
    const picker = MovePicker.of(moves).pickToken('X1').pickMarble('t5').pickHole('t8');
    expect([picker.ready.length, partsPicked(picker)]).toMatchObject([
      2,
      [{ captures: [{ seat: 2 }] }],
    ]);
  }
});

test('the lobby says that a bot plays only while one does', () => {
  const game = { you: 0, status: 'playing', seats: [{ seat: 0, away: true }], waitingFor: [] };
  const stopped = { ...game, expiresAt: '2027-01-01T00:00:00Z' };
  expect([callOf(game), callOf(stopped), stateOf(stopped)]).toEqual([
    'A bot plays for you',
    'Stopped: take your seat back',
    'Everyone is away',
  ]);
});

test.each(COURSE)(
  'the lesson "$name" can be solved, and but for the first also missed',
  (exercise) => {
    const verdicts = LocalGame.create(optionsOf(exercise, 'Ann'))
      .table(0)
      .legalMoves.map(exercise.isSolvedBy);
    expect(new Set(verdicts)).toEqual(new Set(exercise === COURSE[0] ? [true] : [true, false]));
  },
);
