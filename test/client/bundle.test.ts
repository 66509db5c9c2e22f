import { execFileSync } from 'node:child_process';

// Vite is an ES module, which Jest cannot load, so it runs in a process of its own.
const BUNDLE = `
  import { relative } from 'node:path';
  import { fileURLToPath } from 'node:url';
  import { build } from 'vite';
  const entry = fileURLToPath(import.meta.resolve('marbled/client'));
  const options = { write: false, lib: { entry, formats: ['es'] } };
  const [{ output }] = await build({ configFile: false, logLevel: 'silent', build: options });
  const modules = output[0].moduleIds.map((id) => relative('.', id).replaceAll('\\\\', '/'));
  console.log(JSON.stringify({ modules, imports: output[0].imports }));`;

test('a browser bundle of marbled/client holds the SDK and its three packages, and nothing else', () => {
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', BUNDLE]);
  const { modules, imports } = JSON.parse(printed);
  const sources = modules.map(
    (id) => /node_modules\/([^/]+)/.exec(id)?.[1] ?? /^dist\/src\/[^/]+/.exec(id)?.[0] ?? id,
  );
  expect([...new Set(sources)].sort()).toEqual([
    '@noble',
    'dist/src/client',
    'eventsource-parser',
    'openapi-fetch',
  ]);
  expect(imports).toEqual([]);
});
