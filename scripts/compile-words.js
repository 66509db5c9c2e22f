// Parses the engine's ICU messages ahead of time, so that the engine needs no parser.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parse } from '@messageformat/parser';

const WORDS = new URL('../src/engine/words/', import.meta.url);
const TARGET = new URL('en.generated.ts', WORDS);

/** `counted` is the argument that a `#` stands for. Each argument that is met goes into `names`. */
function patternOf(tokens, names, counted) {
  return tokens.map((token) => {
    if (token.type === 'content') return token.value;
    if (token.type === 'octothorpe') return { name: counted, format: 'number' };
    const name = token.arg;
    names.add(name);
    if (token.type === 'argument') return { name };
    if (token.type === 'function')
      return { name, format: token.key, style: token.param?.[0].value.trim() };
    if (token.type === 'selectordinal' || token.pluralOffset)
      throw new Error('Ordinals and offsets are not supported.');
    const inner = token.type === 'plural' ? name : counted;
    const cases = token.cases.map((it) => [it.key, patternOf(it.tokens, names, inner)]);
    if (!cases.some(([key]) => key === 'other')) throw new Error(`${name} has no other case.`);
    return { name, chooser: token.type, cases: Object.fromEntries(cases) };
  });
}

const messages = new Map();
for (const file of readdirSync(new URL('en/', WORDS)).sort()) {
  const texts = JSON.parse(readFileSync(new URL(`en/${file}`, WORDS), 'utf8'));
  for (const [key, text] of Object.entries(texts)) {
    try {
      if (messages.has(key)) throw new Error('The key is in two files.');
      const names = new Set();
      messages.set(key, { pattern: patternOf(parse(text), names), names: [...names] });
    } catch (cause) {
      throw new Error(`${file}, ${key}: ${cause.message}`, { cause });
    }
  }
}

const json = JSON.stringify;
const lines = (write) => [...messages].map(([key, it]) => `  ${json(key)}: ${write(it)}`).join('\n');
const source = `// Written by \`npm run words\` from the files in en/. Edit those.
import type { Pattern } from './pattern.js';

/** By the key of each message, the values that it needs. */
export interface ParamNames {
${lines(({ names }) => `${names.map((name) => json(name)).join(' | ') || 'never'};`)}
}

export const ENGLISH_PATTERNS: Readonly<Record<keyof ParamNames, Pattern>> = {
${lines(({ pattern }) => `${json(pattern)},`)}
};
`;

if (!process.argv.includes('--check')) writeFileSync(TARGET, source);
else if (readFileSync(TARGET, 'utf8') !== source) throw new Error('Run `npm run words`.');
