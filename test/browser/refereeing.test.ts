import { DUEL, register } from '../support/api.js';
import { useSharedService } from '../support/service.js';
import { button, heading, useBrowser } from './browser.js';
import { choose, expectSoundScreen, gameOn, MARKUP, region } from './screens.js';

const service = useSharedService();
const visit = useBrowser(service);

async function hostedDuel(more = {}) {
  const [host, ann, bob] = await Promise.all(
    ['Host', 'Ann', 'Bob'].map((it) => register(service, it)),
  );
  const game = await host.create({ ruleset: DUEL, seat: null, dealer: 1, ...more });
  for (const player of [ann, bob]) await player.act(game, 'join', { invite: game.invite });
  return { game, host, ann, bob };
}

test('a player asks for a substitute, who takes over the hand while the leaver watches', async () => {
  const { game, ann } = await hostedDuel({ gameSeconds: 3600 });
  const newcomer = await register(service, MARKUP);
  const leaving = await visit(`/#/games/${game.id}`, { as: ann });
  await leaving.getByText('Table options').click();
  await button(leaving, 'Put in a substitute…').click();
  await choose(leaving, 'Substitute', 'Someone else…');
  await leaving
    .getByLabel('The link to their profile')
    .fill(`${service.url}/#/players/${newcomer.id}`);
  await expectSoundScreen(leaving, 'substitute');
  await button(leaving, 'Invite').click();
  await leaving.getByText('has been asked to take over from Ann.').waitFor();

  const coming = await visit('/', { as: newcomer });
  await coming.getByText('You are invited').click();
  await coming.getByText('You are asked to take over from Ann.').waitFor();
  await expectSoundScreen(coming, 'seat-offer');
  await button(coming, 'Take the seat').click();
  await heading(coming, 'Your turn').waitFor();
  const [card] = (await newcomer.game(game)).position.hand;
  await coming.locator(`[data-token="${card}"]`).waitFor();
  await leaving.getByText('has taken over your seat.').waitFor();
  expect(await leaving.locator(`[data-token="${card}"]`).count()).toBe(0);
});

test('a host corrects a result, and a player’s page follows', async () => {
  const { game, host, ann, bob } = await hostedDuel();
  await bob.act(game, 'resign');
  const player = await visit(`/#/games/${game.id}`, { as: bob });
  await heading(player, 'Game over').waitFor();
  const page = await visit(`/#/replay/${game.id}`, { as: host });
  await button(page, 'Correct the result…').click();
  await page.getByLabel('Reason').fill(MARKUP);
  await button(page, 'Change the result').click();
  await heading(page, 'Bob won, by a corrected result.').waitFor();

  await region(player, 'Corrections').getByText('At first: Ann won by resignation.').waitFor();
  await region(player, 'Corrections').getByText(MARKUP).waitFor();
  expect(await button(player, 'Correct the result…').count()).toBe(0);
  await expectSoundScreen(player, 'corrected');
  expect((await ann.game(game)).result).toEqual({ winner: 1, reason: 'corrected' });
});

test('a new table can have a time limit', async () => {
  const page = await visit('/#/new', { as: await register(service) });
  await choose(page, 'Time for the whole game', '30 minutes');
  await button(page, 'Open the table').click();
  expect((await gameOn(service, page)).gameSeconds).toBe(1800);
  await page.getByText('The whole game has 30 minutes').waitFor();
});
