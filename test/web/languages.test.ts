import { LANGUAGE_CODES } from '../../src/engine/index.js';
import { obstacleText } from '../../web/src/game/obstacles.js';
import { signedTenths } from '../../web/src/text/formats.js';
import { rulesetName, tokenName, tokenSign } from '../../web/src/text/names.js';
import { duration, weekday } from '../../web/src/text/times.js';
import { say } from '../../web/src/words/say.js';
import { spec } from '../support/contract.native.js';
import { catalogueOf, sourceText } from './catalogues.js';
import { Linter, noLiteralWords } from './lint.native.js';
import { speakIn } from './speaking.js';

const plain = (text) => text.replace(/\s/g, ' ');

test.each([
  ['en', '1 day 12 hours', 'Mon', '+2.6', 'Q♠', 'Queen of spades', '2 cards'],
  ['fr', '1 jour 12 heures', 'lun.', '+2,6', 'D♠', 'Dame de pique', '2 cartes'],
  ['de', '1 Tag, 12 Stunden', 'Mo', '+2,6', 'D♠', 'Pik-Dame', '2 Karten'],
  ['nl', '1 dag, 12 uur', 'ma', '+2,6', 'V♠', 'Schoppen Vrouw', '2 kaarten'],
  ['ar', 'يوم و12 ساعة', 'الاثنين', '\u200e+2.6', 'Q♠', 'البنت بستوني', 'ورقتان'],
])('%s has its own durations, days, numbers, cards and plurals', async (language, ...texts) => {
  await speakIn(language);
  const said = [
    ...[duration(131_400), weekday(0), signedTenths(2.6), tokenSign('QS'), tokenName('QS')],
    say('game.seat.cards', { count: 2 }),
  ];
  expect(said.map(plain)).toEqual(texts);
});

test('a Latin name among Arabic facts is isolated', async () => {
  await speakIn('ar');
  const name = rulesetName({ game: 'tock', seats: 4, teams: 2, mode: 'cards', preset: 'dog' });
  expect(name).toMatch(/^\u2068+Dog\u2069+ · فريقان من 2 · ورق$/);
});

test.each([
  ['en', 'PATH_BLOCKED', 't18', 'The marble in hole 18 blocks the way.'],
  ['de', 'PATH_BLOCKED', 'h0.2', 'Die Murmel auf Zielfeld 2 versperrt den Weg.'],
  ['fr', 'CANNOT_START', 'c', 'V♥ ne peut pas sortir un pion de la case centrale.'],
  ['en', 'CANNOT_START', null, 'J♥ has no marble to play on now.'],
  ['en', 'A_NEW_REASON', 't3', 'J♥ has no marble to play on now.'],
])('in %s, %s at %s is told without notation', async (language, reason, hole, text) => {
  await speakIn(language);
  expect(obstacleText({ card: 'JH', die: null, reason, hole })).toBe(text);
});

test('every house rule, detail and value in the spec has its words', () => {
  const { HouseRulesInput, FaceInput, FaceActionInput } = spec.components.schemas;
  const [house, action] = [HouseRulesInput.properties, FaceActionInput.properties];
  const named = { ...house, kind: action.kind, then: FaceInput.properties.then };
  const switches = Object.keys(action).filter((name) => action[name].type.includes('boolean'));
  const keys = [
    ...[...Object.keys(house), ...switches].map((name) => `rules.label.${name}`),
    ...Object.keys(house).flatMap((name) => (name === 'faces' ? [] : `rules.about.${name}`)),
    ...Object.entries(named).flatMap(([name, { enum: values = [] }]) =>
      values.filter(Boolean).map((value) => `rules.value.${name}.${value}`),
    ),
  ];
  expect(Object.keys(catalogueOf('en'))).toEqual(expect.arrayContaining(keys));
});

test('every message is used', () => {
  const source = sourceText();
  const madeUp = [...source.matchAll(/`(\w+\.[\w.]*)\$\{/g)].map(([, start]) => start);
  const isUsed = (key) => source.includes(`'${key}'`) || madeUp.some((it) => key.startsWith(it));
  expect(Object.keys(catalogueOf('en')).filter((key) => !isUsed(key))).toEqual([]);
});

test.each(LANGUAGE_CODES.filter((it) => it !== 'en'))(
  '%s leaves no sentence in English',
  (code) => {
    const [english, own] = [catalogueOf('en'), catalogueOf(code)];
    const sentences = Object.keys(english).filter((key) => /^[^{]*\w \w+ \w/.test(english[key]));
    expect(sentences.length).toBeGreaterThan(200);
    expect(sentences.filter((key) => own[key] === english[key])).toEqual([]);
  },
);

test.each([
  ['<p>Hello</p>', 1],
  ['<p>{count} left</p>', 1],
  ['<p>{isMine ? "you" : name}</p>', 1],
  ['<p>{`${name} waits`}</p>', 1],
  ['<a aria-label="close" />', 1],
  ['const heading = "Your turn"', 1],
  ['const all = { pass: "Pass" }', 1],
  ['const told = `${name} has not moved.`', 1],
  ['dotted(isMine && "you")', 1],
  ['<p class="panel turn">{say("game.over")} · {count}</p>', 0],
  ['key === "Escape" && find("button, a", `#/games/${id}`)', 0],
])('in %s the lint refuses %d', (code, count) => {
  const faults = new Linter().verify(code, {
    languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } },
    plugins: { marbled: { rules: { words: noLiteralWords } } },
    rules: { 'marbled/words': 'error' },
  });
  expect(faults.map(({ messageId }) => messageId)).toEqual(Array(count).fill('literal'));
});
