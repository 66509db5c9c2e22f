/** The memory that `marbled moves` needs for few games and for many. It needs a build. */
import { execFileSync, spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const BIN = 'dist/src/cli/main.js';
/** Less than the larger file, so that holding its games would end the process. */
const HEAP = '--max-old-space-size=48';
const REPORT =
  'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';

const folder = mkdtempSync(join(tmpdir(), 'marbled-moves-'));
try {
  for (const games of [200, 2000]) {
    const [records, csv] = ['ndjson', 'csv'].map((type) => join(folder, `games.${type}`));
    const match = [
      '--ruleset',
      'marbles-2-2-cards',
      '--games',
      String(games),
      '--records',
      records,
    ];
    execFileSync(process.execPath, [BIN, 'arena', 'easy', ...match], { stdio: 'ignore' });
    const output = openSync(csv, 'w');
    const { status, stderr } = spawnSync(
      process.execPath,
      [HEAP, '--import', REPORT, BIN, 'moves', records],
      {
        stdio: ['ignore', output, 'pipe'],
      },
    );
    closeSync(output);
    if (status !== 0) throw new Error(String(stderr));
    const [read, written] = [records, csv].map((file) => Math.round(statSync(file).size / 1e6));
    console.log(
      `${games} games, ${read} MB to ${written} MB: at most ${Math.round(Number(stderr) / 1000)} MB resident`,
    );
  }
} finally {
  rmSync(folder, { recursive: true });
}
