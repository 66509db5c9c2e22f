// Writes the SDK and the engine as packages of their own, which need none of the service's.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const KITS = [
  {
    part: 'client',
    description: 'A typed client for Marbled, the Tock and Marbles service',
    pages: ['client.md'],
  },
  {
    part: 'engine',
    description: 'The rules of Tock and Marbles, as pure functions, with bots and local games',
    extras: { './bots': 'bots/strategy', './local': 'local' },
    pages: ['engine.md', 'rules.md', 'local-games.md'],
  },
];

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const readJson = (file) => JSON.parse(readFileSync(join(ROOT, file), 'utf8'));
const whole = readJson('package.json');

/** Compiles entry points with all that they import, and gives the packages among those. */
function compile(entries, outDir) {
  const { options } = ts.convertCompilerOptionsFromJson(
    { ...readJson('tsconfig.json').compilerOptions, rootDir: 'src', outDir, sourceMap: false },
    ROOT,
  );
  const host = { ...ts.createCompilerHost(options), getCurrentDirectory: () => ROOT };
  const program = ts.createProgram(entries, options, host);
  const faults = [...ts.getPreEmitDiagnostics(program), ...program.emit().diagnostics];
  if (faults.length > 0) throw new Error(ts.formatDiagnostics(faults, host));

  const imports = program
    .getSourceFiles()
    .filter((file) => !file.isDeclarationFile)
    .flatMap((file) => ts.preProcessFile(file.text).importedFiles);
  return imports.flatMap(({ fileName }) => /^(@[^/]+\/)?[^./][^/]*/.exec(fileName)?.[0] ?? []);
}

/** The folder of `src` behind each of a kit's exports. */
function foldersOf({ part, extras }) {
  return Object.entries({ '.': part, ...extras });
}

function manifestOf(kit, packages) {
  const { part, description } = kit;
  const { version, license, type, engines } = whole;
  const stranger = packages.find((name) => !(name in whole.dependencies));
  if (stranger) throw new Error(`The ${part} imports ${stranger}, which is not a dependency.`);
  const entries = Object.fromEntries(
    foldersOf(kit).map(([name, folder]) => [
      name,
      { types: `./dist/${folder}/index.d.ts`, default: `./dist/${folder}/index.js` },
    ]),
  );
  return {
    name: `marbled-${part}`,
    ...{ version, description, license, type, engines },
    types: entries['.'].types,
    exports: { ...entries, './package.json': './package.json' },
    sideEffects: false,
    dependencies: Object.fromEntries(packages.map((name) => [name, whole.dependencies[name]])),
  };
}

function pack(kit, destination) {
  const folder = mkdtempSync(join(tmpdir(), 'marbled-kit-'));
  try {
    const entries = foldersOf(kit).map(([, from]) => join(ROOT, 'src', from, 'index.ts'));
    const packages = compile(entries, join(folder, 'dist'));
    writeFileSync(join(folder, 'package.json'), JSON.stringify(manifestOf(kit, packages), null, 2));
    cpSync(join(ROOT, 'kits', `${kit.part}.md`), join(folder, 'README.md'));
    for (const page of kit.pages) cpSync(join(ROOT, 'docs', page), join(folder, 'docs', page));
    // Through Node, since npm itself is a batch file on Windows.
    const args = [process.env.npm_execpath, 'pack', '--silent', '--pack-destination', destination];
    const name = execFileSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
    return join(destination, name.trim());
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const given = process.argv.slice(2);
if (given.length !== 1 || given[0].startsWith('-') || !process.env.npm_execpath) {
  console.error('Usage: npm run pack:kits -- DIR');
  process.exit(1);
}
// npm runs a script in the package's root, but a relative folder is meant from where npm was called.
const destination = resolve(process.env.INIT_CWD ?? '.', given[0]);
mkdirSync(destination, { recursive: true });
for (const kit of KITS) console.log(pack(kit, destination));
