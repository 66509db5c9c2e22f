import { botGame } from '../support/api.js';
import { useSharedService } from '../support/service.js';
import { useBrowser } from './browser.js';
import { marblesOn, showing } from './table.js';

const service = useSharedService();
const visit = useBrowser(service);

test('the replay of a game on another board shows its marbles, and the service’s sentences', async () => {
  const house = { holesPerSide: 11, entranceBeforeStart: 0, marblesPerSeat: 5 };
  const ruleset = { game: 'marbles', seats: 2, mode: 'cards', house };
  const { host, game } = await botGame(service, { ruleset, seed: 'small' });
  const page = await visit(`/#/replay/${game.id}`, { as: host });
  await page.getByRole('slider').fill('30');
  await showing(page, { version: 30 });
  expect(await marblesOn(page)).toEqual((await host.game(game, '?at=30')).position.marbles);
  const log = await host.log(game, '&view=all&text=true');
  expect(await page.locator('.told').textContent()).toBe(log[29].text);
  await page.getByRole('img', { name: /chance of winning/ }).waitFor();
});
