import { Caller, DUEL, register, until } from '../support/api.js';
import { useSharedService } from '../support/service.js';
import { button, heading, isOnScreen, overflowsSideways, PHONE, useBrowser } from './browser.js';
import { choose, expectSoundScreen, gameOn, MARKUP, playerOn, region } from './screens.js';
import { againstBots, nextTurn } from './table.js';

const service = useSharedService();
const visit = useBrowser(service);

test('a first visit is one click from a game against bots', async () => {
  const page = await visit('/', { isNewcomer: true });
  await button(page, 'Play Tock against bots').click();
  await heading(page, 'Your turn').waitFor();
  expect((await gameOn(service, page)).seats.map(({ bot }) => bot)).toEqual([
    null,
    'easy',
    'easy',
    'easy',
  ]);
});

test('every ruleset can be chosen', async () => {
  const page = await visit('/#/new');
  const selects = page.locator('.fields').first().locator('select');
  await selects.first().waitFor();
  const shown = () => selects.evaluateAll((all) => all.map(({ value }) => value));
  let chosen = await shown();
  for (const { game, seats, teams, mode } of (await new Caller(service).read('/v1/rulesets'))
    .items) {
    const wanted = [game, seats, teams, mode].map(String);
    for (const [index, value] of wanted.entries()) {
      if (chosen[index] === value) continue;
      await selects.nth(index).selectOption(value);
      chosen = await shown();
    }
    expect(chosen).toEqual(wanted);
  }
});

test('an invitation shows who sits down meanwhile, and that the game began without you', async () => {
  const [host, other] = [await register(service), await register(service, 'Early')];
  const game = await host.create({ ruleset: { game: 'tock' } });
  const page = await visit(`/#/join/${game.invite}`);
  await button(page, 'Sit here').first().waitFor();
  await other.act(game, 'join', { invite: game.invite });
  await page.getByText('Early').waitFor();
  await host.act(game, 'bots');
  await page.getByText('The game has begun or ended without you.').waitFor();
  expect(await button(page, 'Sit here').count()).toBe(0);
});

test('a stranger finds an open table and sits down, and the host fills it with bots', async () => {
  const host = await visit('/#/new');
  await host.getByLabel('Your name').fill('North');
  await choose(host, 'Game', 'marbles');
  await choose(host, 'Players', '5');
  await choose(host, 'Blue', 'random');
  await host.getByLabel('Open to anyone').check();
  await button(host, 'Open the table').click();
  await host.getByLabel('Invitation link').waitFor();

  const stranger = await visit('/');
  await stranger.getByRole('link', { name: /Marbles · 5 players/ }).click();
  await button(stranger, 'Sit here').first().waitFor();
  await stranger.getByLabel('Your name').fill('East');
  await button(stranger, 'Sit here').first().click();
  await host.getByText('East').waitFor();
  await button(host, 'Fill the table with bots').click();

  await stranger.getByRole('group', { name: 'Board' }).waitFor();
  const { seats } = await gameOn(service, stranger);
  expect(seats.map(({ player, bot }) => player?.name ?? bot)).toEqual([
    'North',
    'random',
    'East',
    'easy',
    'easy',
  ]);
});

test('the inbox learns of a turn with its deadline, and of an invitation', async () => {
  const [player, other] = [await register(service), await register(service)];
  const page = await visit('/', { as: player });
  await page.getByText('You have no games yet.').waitFor();
  const game = await other.create({
    ruleset: DUEL,
    dealer: 0,
    invite: [player.id],
    turnSeconds: 259_200,
  });
  const row = region(page, 'Your games').getByRole('link');
  expect([await row.locator('.tag').textContent(), await row.getAttribute('href')]).toEqual([
    'You are invited',
    `#/games/${game.id}`,
  ]);
  const { waitingFor } = await player.act(game, 'join', {});
  expect(await row.locator('.deadline').getAttribute('datetime')).toBe(waitingFor[0].deadline);
  expect(await row.locator('.state').textContent()).toMatch(/^Your turn2 days 23 hours left/);
  await row.click();
  expect(await page.locator('.turn h2').textContent()).toBe('Your turn');
});

test('a guest sets a login and goes on from another device', async () => {
  const { player } = await againstBots(service, { name: 'South' });
  const enter = async (page, password, action) => {
    const form = page.locator('form', { has: button(page, action) });
    await form.getByLabel('Login').fill('south');
    await form.getByLabel('Password').fill(password);
    await button(page, action).click();
  };
  const first = await visit('/#/account', { as: player });
  await enter(first, 'four marbles go home', 'Save login and password');
  await heading(first, 'Signed in as south').waitFor();

  const second = await visit('/#/account');
  await enter(second, 'a wrong guess', 'Sign in');
  await second.getByRole('alert').waitFor();
  await enter(second, 'four marbles go home', 'Sign in');
  await second.getByRole('link', { name: /Tock · 2 teams of 2/ }).waitFor();

  await button(first, 'Sign out').click();
  await heading(first, 'Sign in').waitFor();
  expect((await player.get('/v1/me')).status).toBe(401);
});

test('a player pauses, resumes, resigns and asks for a rematch', async () => {
  const { player, game } = await againstBots(service);
  await nextTurn(player, game);
  const page = await visit(`/#/games/${game.id}`, { as: player });
  await page.getByText('Table options').click();
  await button(page, 'Ask for a pause').click();
  await heading(page, 'Paused').waitFor();
  await button(page, 'Resume').click();
  await heading(page, 'Your turn').waitFor();
  await button(page, 'Resign…').click();
  await button(page, 'Yes, resign').click();
  await button(page, 'Rematch').click();
  await until(() => !page.url().includes(game.id));
  expect((await gameOn(service, page)).rematchOf).toBe(game.id);
});

test('a private game opens to its watch link only, and shows no hand', async () => {
  const { game } = await againstBots(service);
  const page = await visit(`/#/games/${game.id}`);
  await heading(page, 'Sign in to go on').waitFor();
  await page.goto(`${page.url()}?watch=${game.watch}`);
  await heading(page, 'South to play').waitFor();
  expect(await page.locator('.token').count()).toBe(0);
});

test('a host without a seat sets the clocks, holds a seat, withdraws that, and frees another', async () => {
  const [friend, sitter] = [await register(service, MARKUP), await register(service, 'Sitter')];
  const page = await visit('/#/new');
  await page.getByLabel('Host without taking a seat').check();
  await choose(page, 'Red', 'random');
  await choose(page, 'Time for each turn', '2 minutes');
  expect(await page.getByLabel('Stop each clock').count()).toBe(0);
  await choose(page, 'Time for each turn', '1 day');
  await page.getByRole('combobox', { name: 'Bank' }).selectOption('3 days');
  await page.getByLabel('Stop each clock').check();
  await page.getByLabel('runs out of time resigns').check();
  await expectSoundScreen(page, 'new-table');
  await button(page, 'Open the table').click();
  const game = await gameOn(service, page);
  expect(game).toMatchObject({
    you: null,
    turnSeconds: 86_400,
    bankSeconds: 259_200,
    quietTime: true,
    onTimeout: 'resign',
  });
  await page.getByText('a bank of 3 days').waitFor();
  expect(await page.locator('.waiting time').getAttribute('datetime')).toBe(game.expiresAt);

  await sitter.act(game, 'join', { invite: game.invite, seat: 1 });
  await button(page, 'Invite a player…').click();
  await choose(page, 'Whom', 'Someone else…');
  await page.getByLabel('The link to their profile').fill(`${service.url}/#/players/${friend.id}`);
  await choose(page, 'Hold a seat', 'Yellow');
  await button(page, 'Invite').click();
  const seats = page.getByRole('list', { name: 'Seats' }).getByRole('listitem');
  await seats.nth(2).getByText(`held for ${MARKUP}`).waitFor();
  expect(await seats.nth(2).getByRole('button').count()).toBe(0);
  await button(page, 'Invite a player…').click();
  await expectSoundScreen(page, 'waiting-room');

  await button(page, 'Withdraw').click();
  await button(seats.nth(2), 'Sit here').waitFor();
  await button(seats.nth(1), 'Free the seat').click();
  await button(seats.nth(1), 'Sit here').waitFor();
  const after = await (await playerOn(service, page)).game(game);
  expect([after.invited, after.seats.map(({ open }) => open)]).toEqual([
    [],
    [false, true, true, true],
  ]);
});

test('the list counts unread talk, and an upload can be removed from it', async () => {
  const [player, other] = [await register(service), await register(service, MARKUP)];
  const [running, ended] = [
    await player.create({ ruleset: DUEL, dealer: 1, turnSeconds: 259_200 }),
    await player.create({ ruleset: DUEL }),
  ];
  for (const game of [running, ended]) await other.act(game, 'join', { invite: game.invite });
  await other.act(running, 'messages', { text: 'Good luck' });
  await player.act(ended, 'resign');
  const upload = await player.ok(
    'post',
    '/v1/games/import',
    await player.read(`/v1/games/${ended.id}/export`),
  );

  const page = await visit('/', { as: player });
  await region(page, 'Your games')
    .getByRole('link', { name: /1 unread message Your turn/ })
    .waitFor();
  await button(page, 'Remove this upload…').click();
  await expectSoundScreen(page, 'games');
  await button(page, 'Yes, remove this upload').click();
  await page.getByText(/^Uploaded/).waitFor({ state: 'detached' });
  expect((await player.get(`/v1/games/${upload.id}`)).status).toBe(404);
  expect(await region(page, 'Your games').getByRole('link').count()).toBe(2);
});

test('text at twice the size keeps the account link on a phone’s screen', async () => {
  const page = await visit('/', {
    as: await register(service, 'Wilhelmina Wolkenstein'),
    ...PHONE,
  });
  await page.addStyleTag({ content: ':root { font-size: 200% }' });
  expect(await isOnScreen(page.getByRole('link', { name: 'Wilhelmina Wolkenstein' }))).toBe(true);
  expect(await overflowsSideways(page)).toBe(false);
});

test('email and push are not offered by a service that has them off', async () => {
  const page = await visit('/#/account', { as: await register(service) });
  await page.getByText('I cannot sign in').click();
  await page.waitForLoadState('networkidle');
  expect(
    await page.getByText(/^(Email|Notifications|Mail a reset link|Vacation)$/).allTextContents(),
  ).toEqual(['Vacation']);
});
