import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

const HOUSE_SPEC = 'virtual:house-spec';

/** What the OpenAPI spec says of house rules. The whole spec is many times the size of the client. */
const houseSpec = {
  name: 'house-spec',
  resolveId: (id) => (id === HOUSE_SPEC ? id : null),
  load(id) {
    if (id !== HOUSE_SPEC) return null;
    const { schemas } = JSON.parse(
      readFileSync(here('../openapi/openapi.json'), 'utf8'),
    ).components;
    const parts = { house: 'HouseRulesInput', face: 'FaceInput', action: 'FaceActionInput' };
    return Object.entries(parts)
      .map(
        ([name, schema]) => `export const ${name} = ${JSON.stringify(schemas[schema].properties)};`,
      )
      .join('\n');
  },
};

/** Tells the service worker what to keep. Its text so changes with every build, and browsers fetch it anew. */
const serviceWorker = {
  name: 'service-worker',
  enforce: 'post',
  generateBundle(_, bundle) {
    const built = Object.keys(bundle).filter((file) => file.startsWith('assets/'));
    const files = JSON.stringify([...built, 'manifest.webmanifest', 'icon-192.png']);
    const build = createHash('sha256').update(files).digest('hex').slice(0, 12);
    const source = `const FILES = ${files};\nconst BUILD = '${build}';\n${readFileSync(here('service-worker.js'), 'utf8')}`;
    this.emitFile({ type: 'asset', fileName: 'service-worker.js', source });
  },
};

export default {
  plugins: [houseSpec, serviceWorker],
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
  build: { outDir: here('../dist/web'), emptyOutDir: true },
  server: { proxy: { '^/(v1|browser)/': 'http://127.0.0.1:3000' } },
};
