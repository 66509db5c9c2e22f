import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const readJson = (path) => JSON.parse(readFileSync(here(path), 'utf8'));

const HOUSE_SPEC = 'virtual:house-spec';

/** What the OpenAPI spec says of house rules. The whole spec is many times the size of the client. */
const houseSpec = {
  name: 'house-spec',
  resolveId: (id) => (id === HOUSE_SPEC ? id : null),
  load(id) {
    if (id !== HOUSE_SPEC) return null;
    const { schemas } = readJson('../openapi/openapi.json').components;
    const parts = { house: 'HouseRulesInput', face: 'FaceInput', action: 'FaceActionInput' };
    return Object.entries(parts)
      .map(
        ([name, schema]) => `export const ${name} = ${JSON.stringify(schemas[schema].properties)};`,
      )
      .join('\n');
  },
};

/** With no script to choose a language, the page speaks them all. */
const noScript = {
  name: 'no-script',
  transformIndexHtml(html) {
    const lines = Object.keys(readJson('../src/engine/words/languages.json')).map((code) => {
      const text = readJson(`src/shell/words/${code}.json`)['shell.noScript'];
      return `<p lang="${code}" dir="auto">${text}</p>`;
    });
    return html.replace('<noscript>', `$&${lines.join('')}`);
  },
};

/** The files that every language needs, and by language those that hold its words. */
function sortedByLanguage(bundle) {
  const withImports = (file) => [file, ...(bundle[file].imports ?? []).flatMap(withImports)];
  const [files, words] = [[], {}];
  for (const [file, { facadeModuleId, type, isEntry, isDynamicEntry }] of Object.entries(bundle)) {
    const language = /\/words\/compiled\/(\w+)\.generated\.ts$/.exec(facadeModuleId)?.[1];
    if (language) (words[language] ??= []).push(...withImports(file));
    else if (isEntry || isDynamicEntry || type === 'asset') files.push(...withImports(file));
  }
  return { files: files.filter((file) => file.startsWith('assets/')), words };
}

/** Tells the service worker what to keep. Its text so changes with every build, and browsers fetch it anew. */
const serviceWorker = {
  name: 'service-worker',
  enforce: 'post',
  generateBundle(_, bundle) {
    const { files, words } = sortedByLanguage(bundle);
    const constants = {
      FILES: [...new Set(files), 'manifest.webmanifest', 'icon-192.png'],
      WORDS: words,
      BUILD: createHash('sha256').update(Object.keys(bundle).join()).digest('hex').slice(0, 12),
    };
    const source = [
      ...Object.entries(constants).map(([name, it]) => `const ${name} = ${JSON.stringify(it)};`),
      readFileSync(here('service-worker.js'), 'utf8'),
    ].join('\n');
    this.emitFile({ type: 'asset', fileName: 'service-worker.js', source });
  },
};

export default {
  plugins: [houseSpec, noScript, serviceWorker],
  root: here('.'),
  // Relative, so that the pages also work behind a proxy that serves them under a path.
  base: './',
  resolve: {
    alias: {
      'marbled/client': here('../src/client/index.ts'),
      'marbled/local': here('../src/local/index.ts'),
      'marbled/engine': here('../src/engine/index.ts'),
    },
  },
  build: {
    outDir: here('../dist/web'),
    emptyOutDir: true,
    // The engine is pure, so a page that takes its catalogue need not load its rules.
    rolldownOptions: { treeshake: { moduleSideEffects: (id) => !id.includes('/src/engine/') } },
  },
  server: { proxy: { '^/(v1|browser)/': 'http://127.0.0.1:3000' } },
};
