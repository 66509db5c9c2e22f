import { readFileSync } from 'node:fs';
import { botGame, DUEL, until } from '../support/api.js';
import { useService } from '../support/service.js';
import { button, heading, useBrowser } from './browser.js';
import { againstBots, marblesOn, showing } from './table.js';

const service = useService();
const visit = useBrowser(service);
let [host, game] = [];

beforeAll(async () => {
  ({ host, game } = await botGame(service, { ruleset: DUEL, seed: 'replay' }));
});

async function replayAt(version) {
  const page = await visit(`/#/replay/${game.id}`, { as: host });
  await page.getByRole('slider').fill(String(version));
  await showing(page, { version });
  return page;
}

test('a replay shows every hand, or only that of the chosen seat', async () => {
  const page = await replayAt(10);
  const { seats } = await host.game(game, '?at=10&view=all');
  expect(await page.locator('.chip').count()).toBe(seats[0].cards + seats[1].cards);
  await page.getByRole('combobox', { name: 'Seen by' }).selectOption('1');
  await until(
    () => page.locator('.chip').count(),
    (count) => count === seats[1].cards,
  );
  await showing(page, { version: 10 });
});

test('the review is a chart, and its turning points lead to their moves', async () => {
  const page = await replayAt(10);
  const chart = page.getByRole('img', { name: /chance of winning/ });
  await chart.waitFor();
  expect(await chart.locator('polyline').count()).toBe(2);
  const [point] = (await host.read(`/v1/games/${game.id}/review`)).turningPoints;
  const log = await host.log(game, '&view=all&text=true');
  const first = page.locator('.moments button').first();
  expect(await first.textContent()).toContain(log[point.version - 1].text);
  await first.click();
  await showing(page, point);
});

test('a fork plays on from the position that is shown', async () => {
  const page = await replayAt(30);
  const shown = await marblesOn(page);
  await button(page, 'Fork with bots').click();
  await heading(page, 'Your turn').waitFor();
  const fork = await host.game({ id: page.url().split('/').at(-1) }, '?at=1');
  expect([fork.forkOf, fork.position.marbles]).toEqual([game.id, shown]);
});

test('a downloaded game can be uploaded by someone else, and a bad file is refused', async () => {
  const page = await replayAt(10);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download' }).click(),
  ]);
  const saved = readFileSync(await download.path(), 'utf8');

  const other = await visit('/');
  const upload = (text) =>
    other.getByLabel('Upload a saved game').setInputFiles({
      name: 'game.json',
      mimeType: 'application/json',
      buffer: Buffer.from(text),
    });
  await upload('not a game');
  await other.getByText('it is not JSON').waitFor();
  await upload(saved.replace('"version":3,', '"version":4,'));
  await other.getByText('Entry 3').waitFor();
  await upload(saved);
  await other.getByRole('slider').fill(String(game.version));
  await showing(other, game);
  expect(await marblesOn(other)).toEqual(game.position.marbles);
});

test('only a browser that saw the commitment before the end calls the deal fair', async () => {
  const { player, game: own } = await againstBots(service, { seed: null });
  const witness = await visit(`/#/games/${own.id}`, { as: player });
  await heading(witness, 'Your turn').waitFor();
  await player.move(own);
  await player.act(own, 'resign');
  await witness.getByRole('link', { name: 'Replay and review' }).click();
  expect(await witness.locator('.verdict').textContent()).toBe('✓ Fair');

  const latecomer = await visit(`/#/games/${own.id}`, { as: player });
  await latecomer.getByRole('link', { name: 'Replay and review' }).click();
  expect(await latecomer.locator('.verdict').textContent()).toBe('Self-consistent');
});
