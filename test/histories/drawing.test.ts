import { eventFor, rulesOf, setupOf, viewFor } from '../../src/engine/index.js';
import {
  boardSvg,
  boardText,
  describeEvent,
  plainText,
} from '../../src/histories/pictures/drawing/index.js';
import { firstSteps, KEYS, played, stateOf } from '../engine/support.js';

const TOCK = 'tock-4-2-cards';
const NAMES = ['North', 'East', 'South', 'West'];
const sceneOf = ({ state, events = [] }, names = NAMES, viewer = 'spectator') => ({
  view: viewFor(state, viewer),
  lastEvents: events.map((event) => eventFor(event, viewer)),
  names,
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

test.each([
  ['a start', after('KS:b0-t0', []), 1, 0, 1],
  ['a seven that captures as it passes', after('7D:t3-t7,t30-t33', ['t3 t30', 't5']), 2, 1, 2],
  ['a swap', after('JS:t3=t40', ['t3', 't40']), 1, 0, 2],
  ['a discard', after('9C:discard', []), 0, 0, 0],
])('%s is marked in both pictures', (_, outcome, trails, captures, moved) => {
  const svg = boardSvg(sceneOf(outcome));
  expect(count(svg, /data-mark="trail"/g)).toBe(trails);
  expect(count(svg, /data-mark="capture"/g)).toBe(captures);
  const board = boardOf(plain(sceneOf(outcome)));
  expect(count(board, /\[\d\]/g)).toBe(moved);
  expect(count(board, /x/g)).toBe(captures);
});

test('the legend shows only the hands that the view holds', () => {
  const outcome = after('KS:b0-t0', []);
  for (const draw of [boardSvg, plain]) {
    expect(draw(sceneOf(outcome, NAMES, 1))).toContain('2H 9D');
    expect(draw(sceneOf(outcome, NAMES, 0))).not.toContain('2H');
  }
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

// prettier-ignore
test.each([
  [{ type: 'PositionSet', ...setupOf(stateOf(TOCK)) }, 'The board is set up, with North to play.'],
  [{ type: 'DealerDrawn', seat: 1, cards: ['2S', 'JD'] }, 'East draws JD and deals.'],
  [{ type: 'DealerDrawn', seat: 1, cards: [] }, 'East deals, by lot.'],
  [{ type: 'FirstTurnRolled', seat: 0, die: 4 }, 'North rolls 4 for the first turn.'],
  [{ type: 'DeckShuffled', seat: 3, source: 'discards', cards: null }, 'West shuffles the discards.'],
  [{ type: 'CardsDealt', seat: 0, count: 2, cards: ['AS', '2H'] }, 'North is dealt AS 2H.'],
  [{ type: 'CardsDealt', seat: 0, count: 4, cards: null }, 'North is dealt 4 cards.'],
  [{ type: 'TurnStarted', seat: 5 }, "It is Seat 5's turn."],
  [{ type: 'DiceRolled', seat: 0, dice: [3, 3], earnedRoll: true }, 'North rolls 3 and 3, which earns another roll.'],
  [{ type: 'DiePlayed', seat: 0, die: 3 }, 'North plays the 3.'],
  [{ type: 'DiceLost', seat: 0, dice: [2, 5] }, 'North leaves the 2 and the 5 unplayed.'],
  [{ type: 'TurnSkipped', seat: 2 }, 'South has no play.'],
  [{ type: 'CardPlayed', seat: 0, card: 'KS\x1b[2J' }, 'North plays KS.'],
  [{ type: 'CardDiscarded', seat: 0, card: '9C' }, 'North discards 9C.'],
  [{ type: 'BonusCardDrawn', seat: 0, card: '5D' }, "North draws 5D as the joker's extra card."],
  [{ type: 'MarbleMoved', seat: 0, from: 'b0', to: 't0' }, "North's marble starts on t0."],
  [{ type: 'MarbleMoved', seat: 0, from: 't0', to: 'c' }, "North's marble moves from t0 to the centre."],
  [{ type: 'MarbleMoved', seat: 0, from: 't68', to: 'h0.1' }, "North's marble comes home from t68 to h0.1."],
  [{ type: 'MarbleCaptured', seat: 1, hole: 't5', bySeat: 0 }, "North captures East's marble in t5."],
  [{ type: 'MarblesSwapped', seat: 0, from: 't3', to: 't40', otherSeat: 1 }, "North's marble in t3 swaps with East's in t40."],
  [{ type: 'TeamConceded', team: 1 }, 'Team 1 concedes.'],
  [{ type: 'GameEnded', winner: 0, reason: 'home' }, 'Team 0 wins, with every marble home.'],
  [{ type: 'GameEnded', winner: null, reason: 'abandoned' }, 'The game ends with no winner (abandoned).'],
])('$type is told in one sentence', (event, sentence) => {
  expect(describeEvent(event, NAMES)).toBe(sentence);
});
