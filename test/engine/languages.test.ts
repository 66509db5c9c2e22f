import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import {
  descriptionOf,
  differencesOf,
  LANGUAGE_CODES,
  legalMoves,
  loadCatalogue,
  Narrator,
  PRESETS,
  ruleBookOf,
  rulesFor,
} from '../../src/engine/index.js';
import { LocalGame } from '../../src/local/index.js';
import { sensible } from '../support/api.js';
import { gameOf, played, rulesetOf, stateOf } from './support.js';

const TRANSLATIONS = LANGUAGE_CODES.filter((it) => it !== 'en');
const seatsOf = (...names) => names.map((name) => ({ player: { id: name, name }, bot: null }));
const isolated = (text) => `\u2068${text}\u2069`;

const PLACEHOLDER = /[{}#]|undefined|null|NaN|\[object|\s\s|\s[.,]|^\s|\s$|^$/;
const ENGLISH_WORD =
  /\b(the|and|with|you|your|plays|moves|rolls|hole|marbles?|cards?|seats?|home|easy|Ace|Jack|Queen|King)\b/;

/** The texts that have a trace of English or of a message's syntax. Arabic has no Latin outside a name. */
function untranslated(language, texts) {
  const foreign = language === 'ar' ? /[a-z]/i : ENGLISH_WORD;
  return [...new Set(texts)].filter(
    (text) => PLACEHOLDER.test(text) || foreign.test(text.replace(/\u2068.*?\u2069/g, '')),
  );
}

test.each(PRESETS)(
  'a whole game of $id and its rules are told in every language',
  async (preset) => {
    const ruleset = rulesetOf({ game: preset.game, seats: 4, preset: preset.id });
    const steps = [...gameOf(ruleset, 1, (state) => sensible(legalMoves(state)))];
    expect(steps.at(-1).state.result).toMatchObject({ reason: 'home' });
    const seats = [...seatsOf('Ana', 'Bo', 'Cy'), { player: null, bot: 'easy' }];

    for (const language of TRANSLATIONS) {
      const words = await loadCatalogue(language);
      const narrator = new Narrator({ ruleset, seats }, words);
      const { title, faces, sections } = ruleBookOf(rulesFor(ruleset), words);
      const texts = [
        ...steps.map(({ move, events }) => narrator.entry({ move: move?.move, events })),
        ...steps.flatMap(({ move, before }) => (move ? narrator.move(move, before.turn ?? 0) : [])),
        ...[...faces, ...sections].map(({ text }) => text),
        ...sections.map((it) => it.title),
        ...differencesOf(rulesFor(ruleset), words),
        descriptionOf(preset, words),
        title.replace(/Pegs and Jokers/, 'Pegs'),
      ];
      expect([language, untranslated(language, texts)]).toEqual([language, []]);
    }
  },
);

test.each([
  ['fr', 'Ana joue D♥, avance de 12 jusqu’à la case 15 et mange un pion d’Émile.'],
  ['de', 'Ana spielt D♥, zieht 12 vor auf Feld 15 und schickt eine Murmel von Émile heim.'],
  ['nl-BE', 'Ana speelt V♥, gaat 12 vooruit naar vak 15 en slaat een pion van Émile.'],
  [
    'ar',
    `${isolated('Ana')}: لعب البنت ♥ والتقدم بمقدار 12 إلى الخانة 15 وأكل حجر ${isolated('Émile')}.`,
  ],
  ['tlh', 'Ana plays Q♥, moves 12 to hole 15 and captures Émile.'],
])('a capture in %s', async (tag, sentence) => {
  const state = stateOf('tock-4-2-cards', { hands: ['QH', '2C'], marbles: ['t3', 't15'] });
  const table = { ruleset: state.ruleset, seats: seatsOf('Ana', 'Émile', 'Cy', 'Di') };
  const narrator = new Narrator(table, await loadCatalogue(tag));
  expect(narrator.move(played(state, 'QH:t3-t15').move, 0)).toBe(sentence);
});

test('a name is isolated only where it runs against its sentence, and is never read as a message', async () => {
  const table = {
    ruleset: rulesetOf('tock-4-2-cards'),
    seats: seatsOf('سعاد', 'Bo', '{name}#', 'Di'),
  };
  const result = { winner: 0, reason: 'other' };
  expect(new Narrator(table).result(result)).toBe(`${isolated('سعاد')} and {name}# win.`);
  expect(new Narrator(table, await loadCatalogue('ar')).result(result)).toBe(
    `فوز سعاد و${isolated('{name}#')}.`,
  );
});

test('a deleted player is called so in the language', async () => {
  const table = { ruleset: rulesetOf('tock-4-2-cards'), seats: seatsOf('Deleted player') };
  expect(new Narrator(table, await loadCatalogue('de')).nameOf(0)).toBe('Gelöschtes Konto');
});

test('a local game tells its moves and its refusals in the words that it is given', async () => {
  const words = await loadCatalogue('nl');
  const game = LocalGame.create({
    ruleset: { game: 'tock', seats: 4 },
    players: [{ seat: 0, name: 'Ana' }],
    setup: {
      turn: 0,
      hands: [['KH', '2C']],
      marbles: [0, 1, 2, 3].map((it) => Array(4).fill(`b${it}`)),
    },
  });
  const refusalOf = (...move) => {
    try {
      game.move(...move);
    } catch (error) {
      return [error.message, error.detailIn(words)];
    }
  };
  expect(game.table(0, words).legalMoves[0].text).toBe(
    'Ana speelt H♥ en zet een pion op het startveld, vak 0.',
  );
  expect(refusalOf('9D:discard')).toEqual([
    '9D is not in your hand.',
    'Je hebt 9D niet in je hand.',
  ]);
  expect(refusalOf('2C:discard', 1)[1]).toBe('Het spel wacht niet op plaats 1.');
});

describe('compiling the catalogues', () => {
  const ENGLISH = { won: '{name} wins.', left: '{count, plural, one {# card} other {# cards}}' };
  const POLISH = {
    won: '{name} wygrywa.',
    left: '{count, plural, one {# karta} few {# karty} many {# kart} other {# karty}}',
  };

  /** Compiles a project whose only words are these, in a language that it has just listed. */
  function compile(polish) {
    const cwd = mkdtempSync(join(tmpdir(), 'marbled-words-'));
    const files = {
      'src/engine/words/languages.json': { en: { locale: 'en' }, pl: { locale: 'pl' } },
      'src/trophies/words/en.json': ENGLISH,
      'src/trophies/words/pl.json': polish,
      'web/src/words/en.json': {},
    };
    try {
      for (const [file, content] of Object.entries(files)) {
        mkdirSync(dirname(join(cwd, file)), { recursive: true });
        writeFileSync(join(cwd, file), JSON.stringify(content));
      }
      const script = resolve('scripts/compile-words.js');
      const { status, stderr } = spawnSync(process.execPath, [script], { cwd, encoding: 'utf8' });
      const compiled = join(cwd, 'src/platform/words/compiled/pl.generated.ts');
      return { status, output: status === 0 ? readFileSync(compiled, 'utf8') : stderr };
    } finally {
      rmSync(cwd, { recursive: true });
    }
  }

  test('takes a new language from its files and one line', () => {
    expect(compile(POLISH)).toEqual({ status: 0, output: expect.stringContaining('wygrywa') });
  });

  test.each([
    [{ won: undefined }, 'won: The key is missing in pl.'],
    [{ lost: 'Koniec.' }, 'lost: English has no such key.'],
    [{ won: '{imie} wygrywa.' }, 'won: There is no parameter imie.'],
    [{ won: 'Wygrana.' }, 'won: The parameter name is left out.'],
    [{ left: ENGLISH.left }, 'left: count lacks the plural form many.'],
  ])('fails on %j', (change, fault) => {
    const output = expect.stringContaining(fault);
    expect(compile({ ...POLISH, ...change })).toEqual({ status: 1, output });
  });
});
