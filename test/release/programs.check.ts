import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { run, today } from './program.js';
import { releases } from './releases.js';
import { scratchFolder } from './scratch.js';
import { tour } from './sdk-tour.js';

const LAST_WORDS = {
  'bot.py': /^The bot (won|lost) at version \d+/,
  'marbles-rest.js': /won at version \d+/,
  'tock-graphql.js': /won at version \d+/,
  'tutorial.js': /Team \d wins\.\nThe deal was fair\.\n$/,
};
const ALWAYS_THE_FIRST_MOVE = '0\n'.repeat(5000);

for (const { name, release } of releases) {
  const settings = { DATA_DIR: scratchFolder(), WEBHOOK_ALLOW_PRIVATE: 'on' };

  test(`${name}: its programs work with today's service`, (t) =>
    today.serving(settings, async (url) => {
      await t.test('the SDK, in every operation', async () => {
        const sdk = await release.load('./client');
        const uncalled = watchCalls(sdk.MarbledClient, operationsOf(release));
        // The hook is deleted before anything is sent to it.
        await tour(sdk, new sdk.MarbledClient({ baseUrl: url, retries: 0 }), `${url}/hook`);
        assert.deepEqual([...uncalled], []);
      });

      for (const example of readdirSync(join(release.folder, 'examples'))) {
        await t.test(example, async () => {
          const interpreter = example.endsWith('.py') ? 'python3' : process.execPath;
          const args = [join(release.folder, 'examples', example), url];
          const output = await run(interpreter, args, { input: ALWAYS_THE_FIRST_MOVE });
          assert.match(output, LAST_WORDS[example]);
        });
      }
    }));
}

function operationsOf(release) {
  const { paths } = JSON.parse(readFileSync(release.fileOf('./openapi.json'), 'utf8'));
  return Object.values(paths).flatMap((it) => Object.values(it).map((op) => op.operationId));
}

/** Gives the set of the methods that have not been called yet. */
function watchCalls({ prototype }, names) {
  const uncalled = new Set(names);
  for (const name of names) {
    const method = prototype[name];
    prototype[name] = function (...args) {
      uncalled.delete(name);
      return method.apply(this, args);
    };
  }
  return uncalled;
}
