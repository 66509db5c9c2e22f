// Checks the ICU messages of every language, and parses them ahead of time, so that no parser is shipped.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { checkAgainst, parserFor, placesIn } from './words/patterns.js';

/**
 * A catalogue is `words/<language>.json` or `words/<language>/*.json`, anywhere under a part's root.
 * Each part has the engine's messages as well as its own.
 */
const ENGINE = { root: 'src/engine', home: 'src/engine/words/compiled' };
const SERVICE = { root: 'src', home: 'src/platform/words/compiled' };
const PARTS = [ENGINE, SERVICE, { root: 'web/src', home: 'web/src/words/compiled' }];

const json = JSON.stringify;
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const LANGUAGES = readJson('src/engine/words/languages.json');
const codes = Object.keys(LANGUAGES);
const faults = [];
const sources = new Map();
/** No player may take one of these names, and the service must know that with no translation loaded. */
const deletedNames = [];

function filesOf(part, code) {
  return readdirSync(part.root, { recursive: true })
    .map((file) => `${part.root}/${file.replaceAll('\\', '/')}`)
    .filter((file) => new RegExp(`/words/${code}(/[^/]+)?\\.json$`).test(file))
    .filter((file) => part === ENGINE || !file.startsWith(`${ENGINE.root}/`))
    .sort();
}

/** Gives the patterns by key. `check` throws if it finds fault with one. */
function read(part, code, check) {
  const patternOf = parserFor(LANGUAGES[code].locale);
  const patterns = new Map();
  for (const file of filesOf(part, code)) {
    for (const [key, text] of Object.entries(readJson(file))) {
      try {
        if (patterns.has(key)) throw new Error('The key is in two files.');
        patterns.set(key, []).set(key, patternOf(text));
        check(key, patterns.get(key));
      } catch (error) {
        faults.push(`${file}, ${key}: ${error.message}`);
      }
    }
  }
  return patterns;
}

function translationOf(part, code, english) {
  const patterns = read(part, code, (key, pattern) => {
    if (!english.has(key)) throw new Error('English has no such key.');
    checkAgainst(english.get(key), pattern);
  });
  for (const key of english.keys())
    if (!patterns.has(key)) faults.push(`${part.root}, ${key}: The key is missing in ${code}.`);
  return patterns;
}

function write({ home }, name, lines) {
  const head = '// Written by `npm run words` from the catalogues. Edit those.';
  sources.set(
    `${home}/${name}.generated.ts`,
    [head, ...lines.flat().filter(Boolean), ''].join('\n'),
  );
}

function compile(part, takenKeys = new Map()) {
  const engine = part !== ENGINE && posix.relative(part.home, ENGINE.home);
  const english = read(part, 'en', (key) => {
    if (takenKeys.has(key)) throw new Error('The engine has this key.');
  });
  for (const code of codes) {
    const patterns = code === 'en' ? english : translationOf(part, code, english);
    deletedNames.push(...(patterns.get('name.deleted') ?? []));
    write(part, code, [
      `import type { Patterns } from './keys.generated.js';`,
      engine && `import { PATTERNS as ENGINE } from '${engine}/${code}.generated.js';`,
      `export const PATTERNS: Patterns = {${engine ? ' ...ENGINE,' : ''}`,
      [...patterns].map(([key, pattern]) => `  ${json(key)}: ${json(pattern)},`),
      '};',
    ]);
  }
  const namesIn = (pattern) => [...new Set(placesIn(pattern).map(({ name }) => json(name)))];
  write(part, 'keys', [
    `import type { Pattern } from '${engine || '.'}/../pattern.js';`,
    engine && `import type { ParamNames as Engine } from '${engine}/keys.generated.js';`,
    `export type Patterns = Readonly<Record<keyof ParamNames, Pattern>>;`,
    '/** By the key of each message, the values that it needs. */',
    `export interface ParamNames${engine ? ' extends Engine' : ''} {`,
    [...english].map(([key, it]) => `  ${json(key)}: ${namesIn(it).join(' | ') || 'never'};`),
    '}',
  ]);
  // The service requires a language's file by its name. A bundler must be told of each.
  if (part === SERVICE) return english;
  write(part, 'all', [
    'export const LOADERS = {',
    codes.map((it) => `  ${json(it)}: () => import('./${it}.generated.js'),`),
    '};',
  ]);
  return english;
}

const engineKeys = compile(ENGINE);
for (const part of PARTS.slice(1)) compile(part, engineKeys);
write(ENGINE, 'languages', [`export const LANGUAGES = ${json(LANGUAGES, null, 2)} as const;`]);
write(SERVICE, 'deleted-names', [
  `export const DELETED_NAMES: readonly string[] = ${json(deletedNames)};`,
]);

for (const [file, source] of faults.length === 0 ? sources : []) {
  if (existsSync(file) && readFileSync(file, 'utf8') === source) continue;
  if (process.argv.includes('--check')) {
    faults.push(`${file} is out of date. Run \`npm run words\`.`);
  } else {
    mkdirSync(posix.dirname(file), { recursive: true });
    writeFileSync(file, source);
  }
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.length === 0 ? 0 : 1;
