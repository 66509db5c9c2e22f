/** Wherever someone lands, they are told why and have a next step. All of it on a phone. */
import { DUEL, register, seatTable, TOCK } from '../support/api.js';
import { useSharedService } from '../support/service.js';
import { button, heading, PHONE, textOf, useBrowser } from './browser.js';
import { choose, expectSoundScreen, gameOn, region, select } from './screens.js';

const service = useSharedService();
const visitAnyhow = useBrowser(service);
const visit = (path, as) => visitAnyhow(path, { as, ...PHONE });
const PASSWORD = 'four marbles go home';

test('a table’s warnings stand above its seats before anyone sits', async () => {
  const game = await (await register(service)).create({ ruleset: DUEL, seed: 'known' });
  const page = await visit(`/#/join/${game.invite}`);
  const [note, sit] = [page.getByRole('note'), button(page, 'Sit here')];
  await sit.waitFor();
  expect([await note.allTextContents(), game.warnings.length]).toEqual([
    game.warnings.map(({ detail }) => detail),
    1,
  ]);
  expect((await note.boundingBox()).y).toBeLessThan((await sit.boundingBox()).y);
});

test('a friend is offered only what the service allows, and can seat bots once the host has left', async () => {
  const [host, friend] = [await register(service), await register(service)];
  const game = await host.create({ ruleset: TOCK });
  await friend.act(game, 'join', { invite: game.invite });
  const page = await visit(`/#/games/${game.id}`, friend);
  await button(page, 'Leave my seat').waitFor();
  expect(await page.locator('.waiting button').allTextContents()).toEqual([
    'How to play',
    'Copy',
    'Invite a player…',
    'Leave my seat',
  ]);
  await host.act(game, 'leave');
  await button(page, 'Fill the table with bots').tap();
  await page.locator('.board').waitFor();
  expect((await friend.game(game)).status).toBe('playing');
});

test('a host blocks a silent stranger, frees the seat and replaces the link, and the stranger is told', async () => {
  const [host, stranger] = [await register(service), await register(service, 'Lurker')];
  const game = await host.create({ ruleset: TOCK });
  await stranger.act(game, 'join', { invite: game.invite });
  const [page, other] = [
    await visit(`/#/games/${game.id}`, host),
    await visit(`/#/games/${game.id}`, stranger),
  ];
  await button(other, 'Leave my seat').waitFor();
  expect(await page.getByRole('link', { name: 'Lurker' }).getAttribute('href')).toBe(
    `#/players/${stranger.id}`,
  );
  await page.getByText('Block someone').tap();
  await button(page, 'Block Lurker').tap();
  await button(page, 'Unblock Lurker').waitFor();
  await button(page, 'Free the seat').tap();
  await button(page, 'Replace the links…').tap();
  await button(page, 'Yes, replace the links').tap();
  await page.getByText('The old links no longer work.').waitFor();
  const { invite } = await host.game(game);
  expect([invite === game.invite, await page.getByLabel('Invitation link').inputValue()]).toEqual([
    false,
    `${service.url}/#/join/${invite}`,
  ]);

  await heading(other, 'You no longer have a seat here').waitFor();
  await expectSoundScreen(other, 'lost-seat');
  await other.goto(`${service.url}/#/join/${game.invite}`);
  expect(await other.getByRole('alert').textContent()).toMatch(/Ask for a new link\.$/);
});

test('a mail’s link leads through signing in to its game, tells a stranger nothing, and tells of a sign-out', async () => {
  const { game, players } = await seatTable(service, { ruleset: DUEL });
  await players[0].ok('put', '/v1/me/credentials', { login: 'mailed', password: PASSWORD });
  const page = await visit('/#/games/00000000-0000-4000-8000-000000000000');
  await heading(page, 'Sign in to go on').waitFor();
  const ofNoGame = await textOf(page, 'main');
  await page.goto(`${service.url}/#/games/${game.id}`);
  await page.reload();
  await page.getByRole('link', { name: 'Go to sign-in' }).waitFor();
  expect(await textOf(page, 'main')).toBe(ofNoGame);

  await page.getByRole('link', { name: 'Go to sign-in' }).tap();
  await page.getByLabel('Login').fill('mailed');
  await page.getByLabel('Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.locator('.board').waitFor();
  await players[0].ok('delete', '/v1/me/tokens');
  await heading(page, 'You were signed out').waitFor();
  expect(await page.getByRole('link', { name: 'Go to sign-in' }).getAttribute('href')).toContain(
    game.id,
  );
});

test('an ended game leads from the list to its talk and Block, and says when its rematch has no seat for you', async () => {
  const { game, players } = await seatTable(service, { ruleset: DUEL });
  await players[1].act(game, 'messages', { text: 'Good game' });
  await players[0].act(game, 'messages/read', {});
  await players[0].act(game, 'resign');
  const rematch = await players[1].act(game, 'rematch');
  await players[1].ok('delete', `/v1/games/${rematch.id}/invitations/${players[0].id}`);
  const page = await visit('/', players[0]);
  await page.getByRole('link', { name: /Replay/ }).tap();
  await page.locator('#talk summary').tap();
  expect(await textOf(page, '.message > :last-child')).toBe('Good game');
  await page.getByText('Block someone').tap();
  await button(page, 'Block Seat 1').waitFor();
  await page.getByText('rematch has no seat for you').getByRole('link').tap();
  expect(await select(page, 'Game').inputValue()).toBe('marbles');
});

test('a Dog replay can be forked where it opens, in the exchange', async () => {
  const { game, players } = await seatTable(service, {
    ruleset: { ...TOCK, preset: 'dog' },
    bots: [1, 2, 3].map((seat) => ({ seat, level: 'random' })),
  });
  await players[0].act(game, 'resign');
  const page = await visit(`/#/replay/${game.id}`, players[0]);
  await button(page, 'Fork with bots').tap();
  expect(await gameOn(service, page)).toMatchObject({ forkOf: game.id, phase: 'exchange' });
});

test('a guest keeps their games when the browser erases what scripts stored, but not once signed out', async () => {
  const page = await visit('/');
  const isSaved = (it) => it.url().endsWith('/browser/tokens') && it.request().method() === 'PUT';
  const erase = () =>
    page
      .evaluate('localStorage.clear()')
      .then(() => page.goto('about:blank'))
      .then(() => page.goto(service.url));
  await Promise.all([page.waitForResponse(isSaved), button(page, 'Play Tock against bots').tap()]);
  const game = await gameOn(service, page);
  expect(await page.context().cookies()).toMatchObject([
    { httpOnly: true, sameSite: 'Strict', path: '/browser' },
  ]);
  await erase();
  expect(await region(page, 'Your games').getByRole('link').getAttribute('href')).toBe(
    `#/games/${game.id}`,
  );

  await page.locator('.who').tap();
  await button(page, 'Sign out…').tap();
  await Promise.all([page.waitForResponse(isSaved), button(page, 'Yes, sign out').tap()]);
  expect(await page.context().cookies()).toEqual([]);
});

test('a deleted player is not offered for an invitation', async () => {
  const { game, players } = await seatTable(service, { ruleset: { game: 'marbles', seats: 3 } });
  await players[1].ok('delete', '/v1/me');
  const table = await players[0].create({ ruleset: game.ruleset });
  const page = await visit(`/#/games/${table.id}`, players[0]);
  await button(page, 'Invite a player…').tap();
  await choose(page, 'Whom', 'Seat 2');
  expect(await select(page, 'Whom').locator('option').allTextContents()).toEqual([
    'Choose a player',
    'Seat 2',
    'Someone else…',
  ]);
});
