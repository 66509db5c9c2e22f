import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { SHORT_LIVED } from './node-flags.native.js';

const BIN = resolve('dist/src/cli/main.js');

function environment(settings) {
  const { PATH, SystemRoot } = process.env;
  return { PATH, SystemRoot, ...settings };
}

/** Runs the built `marbled serve` in a process of its own. */
export async function runAsProcess(settings, write, { preload, imports, daysAhead }) {
  if (imports || daysAhead) throw new Error('`imports` and `daysAhead` need the test’s process.');
  const flags = [...SHORT_LIVED, ...(preload ? ['--import', resolve(preload)] : [])];
  const child = spawn(process.execPath, [...flags, BIN, 'serve'], { env: environment(settings) });
  const closed = once(child, 'close');
  let printed = '';
  child.stderr.setEncoding('utf8').on('data', (text) => {
    printed += text;
    write(text);
  });
  const url = await new Promise((done, fail) => {
    child.stdout.on('data', (text) => done(/http:\S+/.exec(text)[0]));
    child.on('close', () => fail(new Error(`The service did not start:\n${printed}`)));
  });
  const stop = async (signal = 'SIGTERM') => {
    child.kill(signal);
    return (await closed)[0];
  };
  return { url, stop, pid: child.pid };
}

/** Starts the built `marbled`. `output` is all that it has printed so far, on either stream. */
export function startMarbled(args, settings = {}) {
  const child = spawn(process.execPath, [...SHORT_LIVED, BIN, ...args], {
    env: environment(settings),
  });
  const exit = once(child, 'close').then(([code]) => code);
  const run = { output: '', exit, stop: (signal = 'SIGTERM') => (child.kill(signal), exit) };
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (run.output += text));
  return run;
}

/** Runs the built `marbled` to its end. */
export function marbled(args, settings = {}, input = '') {
  return new Promise((done) => {
    const options = { env: environment(settings), maxBuffer: 2 ** 28 };
    const child = execFile(
      process.execPath,
      [...SHORT_LIVED, BIN, ...args],
      options,
      (error, stdout, stderr) => done({ code: error?.code ?? 0, stdout, stderr }),
    );
    child.stdin.on('error', () => undefined).end(input);
  });
}
