import { execFileSync } from 'node:child_process';
import {
  Catalogue,
  ENGLISH,
  Narrator,
  ruleBookMessages,
  ruleBookOf,
  rulesFor,
  titleOf,
} from '../../src/engine/index.js';
import { PATTERNS } from '../../src/engine/words/compiled/en.generated.js';
import { message } from '../../src/engine/words/message.js';
import { firstSteps, played, rulesetOf, stateOf } from './support.js';

test('the compiled catalogue is that of the ICU messages', () => {
  expect(() =>
    execFileSync(process.execPath, ['scripts/compile-words.js', '--check']),
  ).not.toThrow();
});

// prettier-ignore
test.each([
  [message('jokers', { count: 0 }), 'There are no jokers.'],
  [message('jokers', { count: 1 }), 'There is 1 joker.'],
  [message('table.TimeAdded', { name: 'Kim', seconds: 7200 }), 'The host gives Kim 2 hours more.'],
  [message('table.TimeAdded', { name: 'Kim', seconds: 1001 }), 'The host gives Kim 1,001 seconds more.'],
  [message('told.holds', { name: 'Kim', cards: ['10H', 'X2', 'AS'] }), 'Kim holds 10♥, a joker and A♠.'],
  [message('told.leads', { name: "{name} '#' {" }), "{name} '#' { leads."],
  [message('table.PlayerResigned', { name: 'Kim', cause: 'constructor' }), 'Kim resigns.'],
])('%j reads: %s', (said, text) => {
  expect(ENGLISH.say(said)).toBe(text);
});

test('a move and a rule book are plain JSON before they are words', () => {
  const state = stateOf('tock-4-2-cards', { hands: ['4C', '2C'], marbles: ['t0'] });
  const { move } = played(state, '4C:t0-t68');
  expect(new Narrator(state).moveMessage(move, 0)).toEqual({
    key: 'told.deeds',
    params: {
      name: 'Seat 0',
      deeds: [
        { key: 'deed.playsCard', params: { card: '4C' } },
        {
          key: 'deed.moves.back',
          params: { isOwn: true, owner: 'Seat 0', from: 't0', to: 't68', steps: 4 },
        },
      ],
    },
  });
  const rules = rulesFor(rulesetOf({ game: 'tock', preset: 'dog' }));
  const { sections } = JSON.parse(JSON.stringify(ruleBookMessages(rules)));
  expect(sections.map(({ sentences }) => ENGLISH.sayAll(sentences))).toEqual(
    ruleBookOf(rules).sections.map(({ text }) => text),
  );
});

test('every word that is told comes from the catalogue', () => {
  const blanked = (pattern) =>
    pattern.map((piece) => {
      if (typeof piece === 'string') return piece.replace(/[a-z]/gi, '·');
      if (!piece.cases) return piece;
      const cases = Object.entries(piece.cases).map(([name, it]) => [name, blanked(it)]);
      return { ...piece, cases: Object.fromEntries(cases) };
    });
  const patterns = Object.entries(PATTERNS).map(([key, it]) => [key, blanked(it)]);
  const wordless = new Catalogue('en', Object.fromEntries(patterns));

  for (const filter of [
    { game: 'tock', preset: 'dog' },
    { game: 'marbles', mode: 'two-dice' },
  ]) {
    const steps = firstSteps(filter, 1, 300);
    const narrator = new Narrator(steps[0].state, wordless);
    const { faces, sections } = ruleBookOf(rulesFor(rulesetOf(filter)), wordless);
    const texts = [
      titleOf(rulesetOf(filter), wordless).replace('Dog', ''),
      ...steps.map(({ events }) => narrator.entry({ events })),
      ...[...faces, ...sections].flatMap(({ title = '', text }) => [title, text]),
    ];
    expect(texts.filter((text) => /[a-z]/.test(text.replace(/ (and|or) /g, '')))).toEqual([]);
  }
});
