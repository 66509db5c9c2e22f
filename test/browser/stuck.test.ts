import { botsAt, DUEL, register, seatTable, until } from '../support/api.js';
import { useSharedService } from '../support/service.js';
import { button, heading, useBrowser } from './browser.js';
import { playerOn } from './screens.js';
import { againstBots, marblesOn, nextTurn, playOnPage, showing } from './table.js';

const service = useSharedService();
const visit = useBrowser(service);
const MY_TURN = { ruleset: DUEL, dealer: 1, bots: botsAt([1]) };
const PASSWORD = 'four marbles go home';

async function withLogin(login) {
  const player = await register(service, login);
  await player.ok('put', '/v1/me/credentials', { login, password: PASSWORD });
  return player;
}

test('ten tabs, each on a game of its own, all load, play and follow', async () => {
  const player = await register(service);
  const tabs = [];
  for (let count = 0; count < 10; count++) {
    const game = await player.create(MY_TURN);
    const page = await (tabs[0]?.page.context().newPage() ?? visit('about:blank', { as: player }));
    await page.goto(`${service.url}/#/games/${game.id}`);
    await showing(page, game);
    tabs.push({ page, game });
  }
  const [first, second] = tabs;
  await player.move(first.game);
  await playOnPage(second.page, player, second.game, second.game.legalMoves[0]);
  for (const { page, game } of [first, second]) {
    const later = await nextTurn(player, game);
    await showing(page, later);
    expect(await marblesOn(page)).toEqual(later.position.marbles);
  }
  const headings = await Promise.all(
    tabs.map(({ page }) => page.locator('.turn h2').textContent()),
  );
  expect(headings).toEqual(Array(10).fill('Your turn'));
});

test('other devices are listed and signed out, by a button or a new password', async () => {
  const player = await withLogin('devices');
  const signIn = (label) =>
    player.ok('post', '/v1/tokens', { login: 'devices', password: PASSWORD, label });
  await signIn('Old phone');
  await signIn('Tablet');
  const labels = async () => (await player.read('/v1/me/tokens')).items.map(({ label }) => label);
  const page = await visit('/#/account', { as: player });
  await page.getByRole('listitem').filter({ hasText: 'Old phone' }).getByRole('button').click();
  await page.getByText('Old phone').waitFor({ state: 'detached' });
  expect(new Set(await labels())).toEqual(new Set([null, 'Tablet']));

  await page.getByLabel('Password').fill('a password that is new');
  await button(page, 'Save login and password').click();
  await page.getByText('Tablet').waitFor({ state: 'detached' });
  expect(await labels()).toEqual([null]);
});

test('a guest who signs in comes back to the invitation, and can return to the guest’s games', async () => {
  const [{ player: guest, game }, regular] = [
    await againstBots(service),
    await withLogin('regular'),
  ];
  const table = await (await register(service)).create({ ruleset: DUEL });
  const page = await visit(`/#/join/${table.invite}`, { as: guest });
  await page.getByRole('link', { name: 'South', exact: true }).click();
  const form = page.getByRole('region', { name: 'Sign in' });
  await form.getByText('stay with that guest').waitFor();
  await form.getByLabel('Login').fill('regular');
  await form.getByLabel('Password').fill(PASSWORD);
  await button(form, 'Sign in').click();
  await button(page, 'Sit here').waitFor();
  expect([page.url(), (await playerOn(service, page)).id]).toEqual([
    `${service.url}/#/join/${table.invite}`,
    regular.id,
  ]);

  await page.getByRole('link', { name: 'regular', exact: true }).click();
  await button(page, 'Go on as South').click();
  const own = page.getByRole('region', { name: 'Your games' }).getByRole('link');
  expect([await own.getAttribute('href'), (await playerOn(service, page)).id]).toEqual([
    `#/games/${game.id}`,
    guest.id,
  ]);
});

test('a replay retries what failed to load, and shows a rematch that is on offer', async () => {
  const { game, players } = await seatTable(service, { ruleset: DUEL, dealer: 1 });
  await players[0].move(game);
  await players[1].act(game, 'resign');
  const page = await visit('/', { as: players[0] });
  await page.route(/\/(review|export)/, (route) =>
    route.fulfill({ status: 403, body: 'Proxy says no' }),
  );
  await page.getByRole('link', { name: /Replay/ }).click();
  await until(async () => (await button(page, 'Try again').count()) === 2);
  expect(await page.getByRole('alert').first().textContent()).not.toMatch(/status|403/);
  await page.unrouteAll();
  await page.getByRole('link', { name: 'Download' }).waitFor();
  await page.locator('.chart').waitFor();
  expect(await page.getByRole('alert').count()).toBe(0);

  await button(page, 'Rematch').waitFor();
  const rematch = await players[1].act(game, 'rematch');
  await button(page, 'A rematch is on offer: join it').click();
  await heading(page, 'So far').waitFor();
  expect(page.url()).toContain(rematch.id);
});

test('my turns come first among many games, and each game says what it is', async () => {
  const [player, other] = [await register(service, 'Me'), await register(service, 'Slow')];
  const mine = await player.create(MY_TURN);
  for (let count = 0; count < 10; count++) {
    const game = await player.create({ ruleset: DUEL, dealer: 0, turnSeconds: 86_400 });
    await other.act(game, 'join', { invite: game.invite });
  }
  const lost = await player.create(MY_TURN);
  await player.act(lost, 'resign');
  await player.ok('post', '/v1/games/import', await player.read(`/v1/games/${lost.id}/export`));
  await player.act(lost, 'fork', { at: lost.version });

  const page = await visit('/', { as: player });
  const rows = page.getByRole('region', { name: 'Your games' }).getByRole('link');
  expect(await rows.first().getAttribute('href')).toContain(mine.id);
  expect(await rows.nth(1).textContent()).toContain('Slow to play');
  await button(page, 'Show more').click();
  for (const text of [/^Uploaded · ended \d/, /^Forked · opened \d/, /^You resigned · ended \d/])
    await rows.getByText(text).waitFor();
});
