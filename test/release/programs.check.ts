import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { until } from './playing.js';
import { run, today } from './program.js';
import { latest, releases } from './releases.js';
import { scratchFolder } from './scratch.js';
import { tour } from './sdk-tour.js';
import { ADMIN_TOKEN, fillFeatures, useFeatures } from './stored/features.js';
import { startSurroundings } from './stored/surroundings.js';

const ALWAYS_THE_FIRST_MOVE = '0\n'.repeat(5000);
const node = (args, options = {}) => run(process.execPath, args, options);

/** How to run each example, and what it must print. */
const EXAMPLES = {
  'arena-bot.js': [
    (file) => today.marbled(['arena', file, '--games', '2', '--json']),
    /"games": ?2/,
  ],
  'bot.py': [(file, url) => run('python3', [file, url]), /^The bot (won|lost) at version \d+/],
  'chat-bot': [chatWith, /It is (\w+)’s turn\.\n\[@\1\] 1\. /],
  'club-season.js': [
    (file, url, settings) => node([file, url, 'spring', 'Ann', 'Bo'], { settings }),
    /spring +games +\w+ +[\w-]+\n(1\. )?\w+ +1 +1 /,
  ],
  'marbles-rest.js': [(file, url) => node([file, url]), /won at version \d+/],
  'tock-graphql.js': [(file, url) => node([file, url]), /won at version \d+/],
  'tutorial.js': [
    (file, url) => node([file, url], { input: ALWAYS_THE_FIRST_MOVE }),
    /Team \d wins\.\nThe deal was fair\.\n$/,
  ],
};

test('released programs work with today’s service', async (t) => {
  const around = await startSurroundings();
  t.after(() => around.mail.stop());
  await today.serving({ ...around.settings, DATA_DIR: scratchFolder() }, async (url) => {
    for (const { name, release } of releases) {
      await t.test(`${name}: the SDK, in every operation`, async () => {
        const sdk = await release.load('./client');
        const uncalled = watchCalls(sdk.MarbledClient, release.operations);
        const visitor = new sdk.MarbledClient({ baseUrl: url, retries: 0 });
        await tour(sdk, visitor, around.hookUrl);
        if (release.hasFeatures)
          await useFeatures(visitor, await fillFeatures(visitor, around), around.hookUrl);
        assert.deepEqual([...uncalled], []);
      });
    }

    const { MarbledClient } = await latest.release.load('./client');
    const operator = new MarbledClient({ baseUrl: url, token: ADMIN_TOKEN });
    const { key } = await operator.adminCreateApplication({ name: 'Examples' });
    const folder = join(latest.release.folder, 'examples');
    for (const example of readdirSync(folder)) {
      await t.test(`${latest.name}: ${example}`, async () => {
        const [start, lastWords] = EXAMPLES[example];
        assert.match(await start(join(folder, example), url, { MARBLED_KEY: key }), lastWords);
      });
    }
  });
});

/** Starts a game in the chat, and leaves once the bot has offered someone their moves. */
async function chatWith(folder, url, settings) {
  const env = { ...settings, TMPDIR: scratchFolder() };
  const bot = spawn(process.execPath, [join(folder, 'bot.js'), url], { env });
  const closed = once(bot, 'close');
  let output = '';
  bot.stdout.setEncoding('utf8').on('data', (text) => (output += text));
  bot.stdin.write('Ann: !play @bo\n');
  try {
    await until('the bot to offer moves', () => /\[@\w+\] \(picture/.test(output));
  } finally {
    bot.stdin.end();
  }
  assert.equal((await closed)[0], 0);
  return output;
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
