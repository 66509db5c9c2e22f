/** What the editor offers, held against the engine. */
import { ACTION_KINDS, OPTIONS, readRuleset, rulesFor } from '../../src/engine/index.js';
import * as fit from '../../web/src/rules/fit.js';
import { refusalOf } from '../../web/src/rules/option-words.js';
import { spec } from '../support/contract.native.js';
import { useEnglish } from './speaking.js';

useEnglish();

const TOCK = { game: 'tock', seats: 4, teams: 2, mode: 'cards' };
const CARDS = { game: 'marbles', seats: 4, teams: 4, mode: 'cards' };
const DICE = { ...CARDS, mode: 'one-die' };
const options = Object.entries(OPTIONS).map(([name, { needs }]) => ({ name, needs }));
const { steps } = spec.components.schemas.FaceActionInput.properties;

function faultOf(table, house) {
  try {
    rulesFor(readRuleset({ ...table, house }));
    return null;
  } catch (error) {
    return error;
  }
}

test.each([
  [TOCK, '9'],
  [TOCK, 'X'],
  [CARDS, '9'],
  [DICE, 'd3'],
])('at %j the %s is offered exactly the actions that the engine takes', (table, face) => {
  const wrong = [];
  for (const kind of ACTION_KINDS) {
    const counts = steps.description.split(':')[0].split(/[ ,]+/).includes(kind)
      ? Array.from({ length: steps.maximum - steps.minimum + 1 }, (_, it) => steps.minimum + it)
      : [undefined];
    for (const count of counts) {
      const action = { kind, steps: count, parts: fit.needsTwoParts(kind, count) ? 2 : undefined };
      const isOffered =
        fit.takesKind(table, face, kind) && (count === undefined || fit.takesSteps(kind, count));
      if (isOffered !== !faultOf(table, { faces: [{ face, actions: [action] }] }))
        wrong.push(action);
    }
  }
  expect(wrong).toEqual([]);
});

test('house rules that a table has no use for are set aside, and the rest can be played', () => {
  const faces = [
    { face: 'd3', actions: [{ kind: 'start' }] },
    { face: '9', actions: [{ kind: 'leave-centre' }] },
  ];
  const house = { marblesPerSeat: 5, centre: 'own-corner', tries: 3, exchange: true, faces };
  const results = [TOCK, CARDS, DICE].map((table) => fit.fitted({ ...table, house }, options));
  expect(results.map(({ setAside }) => setAside)).toEqual([
    ['centre', 'tries', 'faces'],
    ['exchange', 'tries', 'faces'],
    ['exchange', 'faces'],
  ]);
  expect(
    results.map(({ ruleset }) => [ruleset.house.marblesPerSeat, faultOf(ruleset, ruleset.house)]),
  ).toEqual(Array(3).fill([5, null]));
});

test.each([
  [{ whenStuck: 'fold' }, /^Folding needs/],
  [{ jokers: 2 }, /^Jokers need something to do/],
  [{ deals: [5, 4] }, /have one size\.$/],
  [
    {
      faces: [
        {
          face: 'Q',
          actions: [
            { kind: 'split', steps: 2 },
            { kind: 'split', steps: 3 },
          ],
        },
      ],
    },
    /^The Queen cannot/,
  ],
])('%j is refused in the editor’s own words', (house, sentence) => {
  const { field } = faultOf(CARDS, house);
  expect(refusalOf({ field: `ruleset.${field}` }, { house }).text).toMatch(sentence);
});
