import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { Program } from './program.js';

/** Every release, oldest first. The first two both gave their version as 1.0.0. */
const RELEASES = [
  { name: '42253c8', commit: '42253c8afc780c7658120639f0fdb6f0ece5cbf1' },
  { name: '0cfa605', commit: '0cfa60538ce264be76ba00f7f9a30ae29ba01375' },
];

// Outside the checkout, so that a release can never load one of today's packages.
const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'marbled', 'releases');

/** Importing this builds those that are not in the cache. */
export const releases = RELEASES.map((it) => ({ name: it.name, release: new Program(build(it)) }));

/** It was held to the contracts of those before it, so whatever keeps its contracts keeps theirs. */
export const latest = releases.at(-1);

/** Gives the folder that holds a release, installed and built from its own lockfile. */
function build({ name, commit }) {
  const folder = join(CACHE, commit);
  if (existsSync(folder)) return folder;

  if (!isInHistory(commit)) spawnSync('git', ['fetch', '--quiet', '--unshallow']);
  if (!isInHistory(commit))
    throw new Error(`This clone lacks commit ${commit}, which is release ${name}. Fetch it.`);

  // The folder gets its name only once it is whole, so a broken build is never taken for a release.
  mkdirSync(CACHE, { recursive: true });
  const draft = mkdtempSync(`${folder}-draft-`);
  try {
    execFileSync('git', ['archive', '--output', join(draft, 'source.tar'), commit]);
    execFileSync('tar', ['-xf', 'source.tar'], { cwd: draft });
    // Its `prepare` script builds it.
    const install = ['ci', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error'];
    execFileSync('npm', install, { cwd: draft });
    if (!existsSync(folder)) renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}

function isInHistory(commit) {
  return spawnSync('git', ['cat-file', '-e', `${commit}^{commit}`]).status === 0;
}
