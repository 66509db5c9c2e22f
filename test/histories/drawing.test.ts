import {
  decide,
  eventFor,
  holeName,
  initialState,
  layoutOf,
  parseMove,
  readRuleset,
  rulesOf,
  viewFor,
} from '../../src/engine/index.js';
import {
  boardSvg,
  boardText,
  plainText,
  withinFont,
} from '../../src/histories/pictures/drawing/index.js';
import { ENGLISH } from '../../src/platform/words/message.js';
import { everyBoard, firstSteps, KEYS, played, stateOf } from '../engine/support.js';
import { seededChance } from '../support/chance.js';

const TOCK = 'tock-4-2-cards';
const NAMES = ['North', 'East', 'South', 'West'];
const sceneOf = ({ state, events = [] }, names = NAMES, viewer = 'spectator') => ({
  view: viewFor(state, viewer),
  lastMove: { seat: 0, events: events.map((event) => eventFor(event, viewer)), text: '' },
  names,
  words: ENGLISH,
});
const count = (text, pattern) => text.match(pattern)?.length ?? 0;
const plain = (scene) => boardText(scene, { colour: false });
const boardOf = (text) => text.slice(text.indexOf('\n'), text.search(/\n\n[> ] 0 North/));
const after = (move, marbles) =>
  played(stateOf(TOCK, { marbles, hands: [move.split(':')[0], '2H 9D'] }), move);

describe.each(KEYS)('%s', (key) => {
  const step = firstSteps(key, 1, 60).at(-1);
  const { seats } = step.state.ruleset;

  test('is an SVG with four numbered marbles a seat, and one in the legend', () => {
    const svg = boardSvg(sceneOf(step));
    for (let seat = 0; seat < seats; seat++) {
      const marble = new RegExp(`<g data-seat="${seat}">(<circle[^>]*>)+<text[^>]*>${seat}<`, 'g');
      expect(count(svg, marble)).toBe(5);
    }
    expect(svg).not.toMatch(/NaN|undefined|<style|style=|<script|href|url\((?!#)| on\w+=/);
    expect(count(svg, /<\w/g)).toBe(count(svg, /<\/|\/>/g));
  });

  test('is text of 80 columns with a character for every hole and marble', () => {
    const text = plain(sceneOf({ state: step.state }));
    const { size } = rulesOf(step.state).board;
    expect(count(boardOf(text), /\S/g)).toBe(size + 3 * seats);
    expect(count(boardOf(text), /\d/g)).toBe(4 * seats);
    expect(Math.max(...text.split('\n').map((line) => line.length))).toBeLessThanOrEqual(80);
  });
});

test('every board is text of 80 columns with a character for every hole and marble', () => {
  const misdrawn = everyBoard().filter((ruleset) => {
    const state = initialState(ruleset);
    const text = plain(sceneOf({ state }));
    const characters = rulesOf(state).board.size - ruleset.seats + state.marbles.flat().length;
    return count(boardOf(text), /\S/g) !== characters || /^.{81}/m.test(text);
  });
  expect(misdrawn).toEqual([]);
});

/** Seat 0 plays a move of a preset, with these marbles out of their bases. */
function afterIn(preset, move, marbles) {
  const state = initialState(readRuleset({ game: 'tock', seats: 4, preset }));
  const before = {
    ...state,
    marbles: state.marbles.map((own, seat) => [marbles[seat] ?? own[0], ...own.slice(1)]),
    hands: [[move.split(':')[0]], ['2H'], ['3H'], ['4H']],
    stack: ['6C', '6D'],
    dealer: 3,
    turn: 0,
  };
  return decide(before, parseMove(move), seededChance(1));
}

test.each([
  ['a start', after('KS:b0-t0', []), ['leap'], 1],
  [
    'a seven that captures as it passes',
    after('7D:t3-t7,t30-t33', ['t3 t30', 't5']),
    ['trail', 'trail', 'capture'],
    2,
  ],
  ['a swap', after('JS:t3=t40', ['t3', 't40']), ['leap'], 2],
  ['a discard', after('9C:discard', []), [], 0],
  ['a push', afterIn('toc', '5H:t20-t25', [null, 't20']), ['trail'], 1],
  ['a bump', afterIn('pegs-and-jokers', 'X1:t3-t20', ['t3', 't20']), ['leap', 'capture'], 1],
  ['a promotion', afterIn('pegs-and-jokers', '2S:t3-t5', ['t3', null, 't5']), ['trail', 'leap'], 2],
])('%s is marked in both pictures', (_, outcome, marks, moved) => {
  const svg = boardSvg(sceneOf(outcome));
  expect(svg.match(/(?<=data-mark=")(trail|leap|capture)/g) ?? []).toEqual(marks);
  const board = boardOf(plain(sceneOf(outcome)));
  expect(count(board, /\[\d\]/g)).toBe(moved);
  // In text, a marble that lands on another hides the mark of its capture.
  const isSwept = ({ type, hole }) =>
    type === 'MarbleCaptured' && !outcome.state.marbles.flat().includes(hole);
  expect(count(board, /x/g)).toBe(outcome.events.filter(isSwept).length);
});

test('the legend shows only the hands that the view holds', () => {
  const outcome = after('KS:b0-t0', []);
  const cardsFor = (viewer) =>
    boardSvg(sceneOf(outcome, NAMES, viewer)).match(/(?<=data-card=")\w+/g);
  expect([1, 'all', 0, 'spectator'].map(cardsFor)).toEqual([
    ['2H', '9D'],
    ['2H', '9D'],
    null,
    null,
  ]);
  expect(plain(sceneOf(outcome, NAMES, 1))).toContain('2H 9D');
  expect(plain(sceneOf(outcome, NAMES, 0))).not.toContain('2H');
});

describe('with labels', () => {
  const scene = sceneOf(after('QS:t3-t15', ['t3 h0.2', 't68']));
  /** Each number on the board, with where it stands in the layout's units. */
  const numbersIn = (svg) =>
    [...svg.matchAll(/<text x="([-\d.]+)" y="([-\d.]+)"[^>]*"(?:16\.92|18)"[^>]*>(\d+)</g)].map(
      ([, x, y, number]) => `${number} at ${Math.round(x / 32)},${Math.round(y / 32)}`,
    );
  const numberedHoles = (sign) =>
    layoutOf(rulesOf(scene.view).board)
      .holes.filter(({ kind }) => kind !== 'base')
      .map(({ id, x, y }) => `${holeName(id).match(/\d+/)} at ${sign * x},${sign * y}`);

  test('each hole shows the number that sentences give it, under a marble too', () => {
    const numbers = numbersIn(boardSvg(scene, { isLabelled: true }));
    expect(numbers).toEqual(expect.arrayContaining(numberedHoles(1)));
    expect(numbersIn(boardSvg(scene)).filter((it) => it.startsWith('68 '))).toEqual([]);
  });

  test('facing the seat opposite turns the board half round', () => {
    const numbers = numbersIn(boardSvg(scene, { isLabelled: true, facing: 2 }));
    expect(numbers).toEqual(expect.arrayContaining(numberedHoles(-1)));
  });
});

test('a long caption is cut after three lines, and is whole in the description', () => {
  const scene = sceneOf(after('KS:b0-t0', []));
  const text = 'North waits. '.repeat(40).trim();
  const svg = boardSvg({ ...scene, lastMove: { ...scene.lastMove, text } });
  const lines = svg.match(/(?<=>)[^<]*waits[^<]*(?=<\/text>)/g);
  expect(lines.map((line) => line.endsWith('…'))).toEqual([false, false, true]);
  expect(svg).toContain(`<desc>${text}</desc>`);
});

test('colour adds nothing but colour', () => {
  const scene = sceneOf(after('KS:b0-t0', []));
  const coloured = boardText(scene, { colour: true });
  expect(plain(scene)).not.toContain('\x1b');
  expect(coloured).toContain('\x1b[');
  expect(coloured.split('\n').map(plainText).join('\n')).toBe(plain(scene));
});

test('names cannot become markup, break the XML, drive the terminal or overflow', () => {
  const names = ['<script>"&', 'a\0b\uffffc\ud800d\x1b[2J', '', 'W'.repeat(500)];
  const scene = sceneOf(after('KS:b0-t0', []), names);
  const svg = boardSvg(scene);
  expect(svg).toContain('>&#60;script&#62;&#34;&#38;<');
  expect(svg).not.toContain('<script');
  for (const picture of [svg, plain(scene)]) {
    expect(picture).toMatch(/\babcd[<:]/);
    expect(picture).toContain('Seat 2');
    expect(picture).toMatch(/[^W]W{10,24}…/);
  }
});

test.each([
  ['colours', '\x1b[31mred\x1b[0m \x9b1mbold', 'red bold'],
  ['a window title', '\x1b]0;title\x07name', 'name'],
  ['a link', '\x1b]8;;target\x1b\\name', 'name'],
  ['a broken escape', 'a\x1b\x1b[0m[2Jb', 'a[2Jb'],
  ['line breaks', 'one\r\ntwo\u2028three', 'one two three'],
  ['controls', 'a\0\x07\x08\x7f\x90b', 'ab'],
  ['bidi marks', 'a\u202eb\u2066c\u200fd\u061c', 'abcd'],
  ['nothing from real writing', 'Zoë שלום 玩家 👩‍👧', 'Zoë שלום 玩家 👩‍👧'],
])('plain text loses %s', (_, text, expected) => {
  expect(plainText(text)).toBe(expected);
});

test('a name keeps the scripts that the font has, and loses the rest', () => {
  expect(withinFont('Zoë Дима Ελένη שלום علي ♥ 玩家👩')).toBe('Zoë Дима Ελένη שלום علي ♥ ');
});
