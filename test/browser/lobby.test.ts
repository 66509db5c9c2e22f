import { Caller, DUEL, register, until } from '../support/api.js';
import { useService } from '../support/service.js';
import { button, heading, useBrowser } from './browser.js';
import { againstBots, nextTurn } from './table.js';

const service = useService();
const visit = useBrowser(service);
const choose = (page, name, option) => page.getByRole('combobox', { name }).selectOption(option);

async function gameOn(page) {
  await page.waitForURL(/#\/games\//);
  const { token } = JSON.parse(await page.evaluate('localStorage["marbled.player"]'));
  return new Caller(service, token).game({ id: page.url().split('/').at(-1) });
}

test('a first visit is one click from a game against bots', async () => {
  const page = await visit('/', { isNewcomer: true });
  await button(page, 'Play Tock against bots').click();
  await heading(page, 'Your turn').waitFor();
  expect((await gameOn(page)).seats.map(({ bot }) => bot)).toEqual([null, 'easy', 'easy', 'easy']);
});

test('every ruleset can be chosen', async () => {
  const page = await visit('/#/new');
  const fields = { game: 'Game', seats: 'Players', teams: 'Teams', mode: 'Played with' };
  for (const ruleset of (await new Caller(service).read('/v1/rulesets')).items) {
    const chosen = {};
    for (const [key, name] of Object.entries(fields)) {
      const select = page.getByRole('combobox', { name: new RegExp(`^${name}`) });
      if (await select.isEnabled()) await select.selectOption(String(ruleset[key]));
      chosen[key] =
        key === 'seats' || key === 'teams'
          ? Number(await select.inputValue())
          : await select.inputValue();
    }
    expect(chosen).toEqual(ruleset);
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
  await choose(host, 'Seat 2', 'random');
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
  const { seats } = await gameOn(stranger);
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
  await page.getByRole('link', { name: /You are invited/ }).waitFor();
  await player.act(game, 'join', {});
  await page.getByRole('link', { name: /Your turn 2 days 23 hours left/ }).click();
  await heading(page, 'Your turn').waitFor();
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
  expect((await gameOn(page)).rematchOf).toBe(game.id);
});

test('a private game opens to its watch link only, and shows no hand', async () => {
  const { game } = await againstBots(service);
  const page = await visit(`/#/games/${game.id}`);
  await heading(page, 'This cannot be shown').waitFor();
  await page.goto(`${page.url()}?watch=${game.watch}`);
  await heading(page, 'South to play').waitFor();
  expect(await page.locator('.token').count()).toBe(0);
});
