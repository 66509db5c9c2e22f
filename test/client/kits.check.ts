/** Packs the kits, and uses them in a project that has nothing else. It needs the registry and a build. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'node:test';
import { run, today } from '../release/program.js';
import { scratchFolder } from '../release/scratch.js';

const MOST_PACKAGES = 6;
const MOST_BYTES = 5_000_000;

const project = scratchFolder();
const inProject = (...path) => join(project, ...path);
const npm = (...args) => execFileSync('npm', args, { cwd: project, encoding: 'utf8' });

npm('--prefix', today.folder, 'run', 'pack:kits', '--', 'tarballs');
const tarballs = readdirSync(inProject('tarballs')).map((name) => `./tarballs/${name}`);
writeFileSync(inProject('package.json'), '{ "private": true, "type": "module" }');
npm('install', '--no-audit', '--no-fund', ...tarballs);

test('the kits are small', (t) => {
  const packages = npm('ls', '--all', '--parseable').trim().split('\n').length - 1;
  const bytes = readdirSync(inProject('node_modules'), { recursive: true })
    .map((file) => statSync(inProject('node_modules', file)))
    .reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0);
  t.diagnostic(`${packages} packages, ${bytes} bytes`);
  assert(packages <= MOST_PACKAGES && bytes <= MOST_BYTES);
});

for (const part of ['client', 'engine']) {
  test(`marbled-${part} exports what marbled/${part} does`, async () => {
    const file = inProject(`${part}-names.js`);
    writeFileSync(file, `console.log(Object.keys(await import('marbled-${part}')).join());`);
    const names = Object.keys(await today.load(`./${part}`));
    assert.equal(await run(process.execPath, [file]), `${names.join()}\n`);
  });
}

test('with a service', (t) =>
  today.serving({ DATA_DIR: scratchFolder() }, async (url) => {
    for (const kit of ['marbled-client', 'marbled-engine']) {
      await t.test(`the README of ${kit} plays a game`, async () => {
        const readme = readFileSync(inProject('node_modules', kit, 'README.md'), 'utf8');
        const [, code] = /```js\n(.*?)```/s.exec(readme);
        writeFileSync(inProject('readme.js'), code.replace('http://127.0.0.1:3000', url));
        assert.match(await run(process.execPath, [inProject('readme.js')]), /^Team \d won\.\n$/);
      });
    }

    await t.test('the SDK’s types fit the engine’s, and the SDK can be subclassed', async () => {
      cpSync('test/client/kits/both.ts', inProject('both.ts'));
      const compilerOptions = {
        strict: true,
        exactOptionalPropertyTypes: true,
        noUncheckedIndexedAccess: true,
        module: 'nodenext',
        types: ['node'],
        typeRoots: [resolve('node_modules/@types')],
      };
      writeFileSync(inProject('tsconfig.json'), JSON.stringify({ compilerOptions }));
      const tsc = [resolve('node_modules/typescript/bin/tsc'), '--project', project];
      execFileSync(process.execPath, tsc, { stdio: 'inherit' });
      assert.match(
        await run(process.execPath, [inProject('both.js'), url]),
        /agreed on \d\d moves/,
      );
    });
  }));
