import { execFileSync } from 'node:child_process';
import { register } from '../support/api.js';
import { useSharedService } from '../support/service.js';
import { useBrowser } from './browser.js';

const service = useSharedService();
const visit = useBrowser(service);

/** The build fails if `marbled/local` imports anything that only Node has. */
const BUNDLE = `
  import { build } from 'vite';
  const lib = { entry: 'dist/src/local/index.js', formats: ['iife'], name: 'marbled' };
  const [{ output }] = await build({ configFile: false, logLevel: 'silent', build: { lib, write: false } });
  process.stdout.write(output[0].code);`;

const PLAY = `{
  const game = marbled.LocalGame.create({ ruleset: { game: 'tock' }, players: [{ seat: 0, name: 'Ann' }] });
  for (game.playBots(); !game.result; game.playBots()) game.move(game.hint(0, 'easy'));
  ({ record: game.record(), isOnline: navigator.onLine });
}`;

test('a page with no network plays a whole game against bots, and its record imports', async () => {
  const script = execFileSync(process.execPath, ['--input-type=module', '-e', BUNDLE], {
    encoding: 'utf8',
  });
  const page = await visit('about:blank', { offline: true });
  await page.addScriptTag({ content: script });
  const { record, isOnline } = await page.evaluate(PLAY);
  expect(isOnline).toBe(false);
  const imported = await (await register(service)).ok('post', '/v1/games/import', record);
  expect(imported.result).toEqual({ winner: expect.any(Number), reason: 'home' });
});
