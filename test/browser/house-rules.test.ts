import { botGame, sensible, until } from '../support/api.js';
import { useService } from '../support/service.js';
import { heading, useBrowser } from './browser.js';
import { againstBots, marblesOn, nextTurn, playOnPage, showing } from './table.js';

const service = useService();
const visit = useBrowser(service);

test('a game of Dog is drawn, and a card is given, played and folded on the page', async () => {
  const ruleset = { game: 'tock', seats: 4, preset: 'dog' };
  const { player, game } = await againstBots(service, { ruleset });
  const page = await visit(`/#/games/${game.id}`, { as: player });
  await heading(page, 'Dog · 2 teams of 2 · cards').waitFor();
  expect(await page.locator('.pit').count()).toBe(4 * (16 + 4));
  const unseen = new Set(['give', 'start', 'fold']);
  while (unseen.size > 0) {
    await nextTurn(player, game);
    const now = await until(
      () => player.game(game),
      ({ waitingFor }) => waitingFor.length === 1,
    );
    const move = sensible(now.legalMoves);
    if (unseen.delete(move.kind)) await playOnPage(page, player, now, move);
    else await player.move(game, () => move);
  }
});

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
