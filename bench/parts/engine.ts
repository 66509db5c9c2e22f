import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Results } from '../support/measure.js';

/** Runs `bench/engine.ts` in a process of its own, so that no other part's heap or JIT bears on it. */
export async function run(): Promise<Results> {
  const args = ['--import', 'tsx', join(import.meta.dirname, '../engine.ts')];
  const { stdout } = await promisify(execFile)(process.execPath, args);
  const [, result] = /([\d.]+) µs a position/.exec(stdout);
  const [, ratio] = /([\d.]+) times release/.exec(stdout);
  const measure = 'Legal moves of a Tock position';
  return {
    headlines: [[measure, `${result} µs, ${ratio} times the first release's`]],
    tables: [],
    figures: { legalMovesMicroseconds: Number(result), legalMovesRatio: Number(ratio) },
  };
}
