import { beat } from '../results/rated.js';
import { DUEL, register, until } from '../support/api.js';
import { newApplication } from '../support/applications.js';
import { useSharedService } from '../support/service.js';
import { button, heading, useBrowser } from './browser.js';
import { choose, expectSoundScreen, gameOn, MARKUP, region } from './screens.js';

const service = useSharedService();
const visit = useBrowser(service);
const ticketsOf = async (player) => (await player.read('/v1/queue')).items;
const enqueue = (player, terms) => player.ok('post', '/v1/queue', terms);

async function chooseDuel(page) {
  await choose(page, 'Game', 'marbles');
  await choose(page, 'Players', '2');
  await choose(page, 'Played with', 'cards');
}

test('a player queues, leaves, queues again, and hears of the match on another page', async () => {
  const [player, other] = [await register(service), await register(service)];
  const page = await visit('/', { as: player });
  await page.getByRole('link', { name: 'Find opponents' }).click();
  await chooseDuel(page);
  await page.getByLabel('Rated').check();
  await button(page, 'Join the queue').click();
  await button(page, 'Leave the queue').click();
  await heading(page, 'Looking for players…').waitFor({ state: 'detached' });
  expect(await ticketsOf(player)).toEqual([]);

  await button(page, 'Join the queue').click();
  await heading(page, 'Looking for players…').waitFor();
  await page.getByRole('link', { name: 'Games', exact: true }).click();
  await page.getByRole('link', { name: 'Waiting for 1 game in the queue' }).waitFor();
  await enqueue(other, { ruleset: DUEL, turnSeconds: 120, rated: true });
  await page.getByText('Your game from the queue has begun.').waitFor();
  await expectSoundScreen(page, 'matched');
  await page.getByRole('link', { name: 'Go to the game' }).click();
  expect(await gameOn(service, page)).toMatchObject({ rated: true, status: 'playing' });
  await page.getByText('Your game from the queue has begun.').waitFor({ state: 'detached' });
});

test('a player who allows bot accounts meets one, which is marked and has its own leaderboard', async () => {
  const key = await newApplication(service);
  const [bot, person] = [
    await key.player('bot', { name: 'Greedy', bot: true }),
    await key.player('ann'),
  ];
  await enqueue(bot, { ruleset: DUEL, turnSeconds: 120 });
  const page = await visit('/#/queue', { as: await key.tokenFor(person) });
  await chooseDuel(page);
  await page.getByLabel('Allow bot accounts').check();
  await button(page, 'Join the queue').click();
  await page.locator('.seats').getByText('[Bot] Greedy').waitFor();

  for (let count = 0; count < 10; count++) await beat(key, bot, person);
  await until(
    () => key.read('/v1/leaderboards/marbles-2-2-cards?bots=true'),
    ({ items }) => items[0],
  );
  await page.evaluate(() => (location.hash = '#/leaders'));
  await chooseDuel(page);
  await page.getByRole('link', { name: 'Name of ann' }).waitFor();
  await choose(page, 'Who is listed', 'bots');
  await page.getByRole('link', { name: '[Bot] Greedy' }).click();
  await heading(page, '[Bot] Greedy').waitFor();
  expect(await page.getByText('This is a bot account').count()).toBe(1);
});

test('rated games lead to a leaderboard, and from there to a profile with its figures', async () => {
  // The queue would keep two such unequal players apart for minutes, so an application seats them.
  const key = await newApplication(service);
  const [winner, beaten] = [
    await key.player('winner', { name: MARKUP }),
    await key.player('loser'),
  ];
  for (let count = 0; count < 10; count++) await beat(key, winner, beaten);
  const loser = await key.tokenFor(beaten);
  const ratings = () => winner.read(`/v1/players/${winner.id}/ratings`);
  const [{ rating, uncertainty }] = (await until(ratings, ({ items }) => items[0]?.games === 10))
    .items;
  const figure = `${rating.toFixed(1)} ± ${uncertainty.toFixed(1)}`;

  const page = await visit('/', { as: loser });
  await page.getByRole('link', { name: 'Leaderboards' }).click();
  await page.getByText('Nobody has played enough').waitFor();
  await chooseDuel(page);
  await page.getByRole('link', { name: MARKUP }).waitFor();
  expect(await page.locator('tbody tr').first().locator('> *').allTextContents()).toEqual([
    `1 ${MARKUP}`,
    figure,
    '10',
  ]);
  await expectSoundScreen(page, 'leaders');

  await page.getByRole('link', { name: MARKUP }).click();
  await region(page, 'Ratings').getByText(`${figure} after 10 games`).waitFor();
  expect(await page.locator('.totals dd').allTextContents()).toEqual(['10', '10', '0']);
  await button(page, 'Block…').click();
  await expectSoundScreen(page, 'profile');
  await button(page, 'Yes, block').click();
  await button(page, 'Unblock').waitFor();
  expect((await loser.read('/v1/me/blocks')).items).toMatchObject([{ player: { id: winner.id } }]);
});
