import { readdirSync, readFileSync } from 'node:fs';

const ROOT = 'web/src';
const FILES = readdirSync(ROOT, { recursive: true }).map((file) => `${ROOT}/${file}`);

/** The web client's own messages in a language, as they are written. */
export function catalogueOf(language) {
  const files = FILES.filter((file) => file.endsWith(`/words/${language}.json`));
  return Object.assign({}, ...files.map((file) => JSON.parse(readFileSync(file, 'utf8'))));
}

/** All of the web client's code. */
export function sourceText() {
  const files = FILES.filter((file) => /(?<!\.generated)\.tsx?$/.test(file));
  return [...files, 'web/vite.config.js'].map((file) => readFileSync(file, 'utf8')).join('\n');
}
