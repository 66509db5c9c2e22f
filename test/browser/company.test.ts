/** What a table of people has besides moves: plans, clocks, talk, a host, ratings and a rematch. */
import { allMove, bySeat } from '../results/rated.js';
import { DUEL, register, seatTable, until } from '../support/api.js';
import { useSharedService } from '../support/service.js';
import {
  button,
  heading,
  isOnScreen,
  overflowsSideways,
  PHONE,
  seriousFindings,
  useBrowser,
} from './browser.js';
import { positionWith } from './positions.js';
import { confirmation, pickMove, showing } from './table.js';

const service = useSharedService();
const visit = useBrowser(service);
const MARKUP = '<img src=x onerror=alert(1)>';
const HOUR_MS = 3_600_000;
const open = (game, as, device) => visit(`/#/games/${game.id}`, { as, ...device });
const pair = async () => [await register(service, 'Ann'), await register(service, 'Bo')];
const planOf = (player, { id }) => player.get(`/v1/games/${id}/plan`);

test('a move is planned by clicking, seen after a reload, cancelled, and played when its turn comes', async () => {
  const { game, players } = await seatTable(service, { ruleset: DUEL, dealer: 0, seed: 'plans' });
  const { position } = await players[0].game(game);
  const { legalMoves } = await players[0].ok('post', '/v1/analysis', {
    ruleset: DUEL,
    position: { ...position, turn: 0 },
  });
  const [first, second] = legalMoves;
  const page = await open(game, players[0]);
  const plan = async (how, move) => {
    await button(page, how).click();
    await heading(page, 'Planning a move').waitFor();
    await pickMove(page, move);
    await confirmation(page, move).click();
  };
  const panel = page.getByRole('region', { name: 'Your plan' });
  await plan('Plan a move', first);
  await plan('Add a fallback', second);
  await panel.getByText(/^2\. Seat 0 /).waitFor();
  await panel.getByLabel('Even if').click();
  await until(async () => (await planOf(players[0], game)).body.evenIfDisturbed);
  expect((await planOf(players[0], game)).body.moves).toEqual([first.move, second.move]);

  await page.reload();
  await page.getByText(/^Planned, with 1 fallback: Seat 0 /).waitFor();
  expect(await seriousFindings(page)).toEqual([]);
  await button(page, 'Cancel plan').click();
  await panel.waitFor({ state: 'detached' });
  expect((await planOf(players[0], game)).status).toBe(404);

  await plan('Plan a move', second);
  await panel.waitFor();
  await players[1].move(game);
  await page.locator('.news', { hasText: 'as planned' }).waitFor();
  await panel.waitFor({ state: 'detached' });
  expect((await players[0].log(game)).at(-1)).toMatchObject({ by: 'plan', move: second.move });
});

test('with dice a plan is made for any roll, and one that cannot be played says so', async () => {
  const players = await pair();
  const ruleset = { game: 'marbles', seats: 2, preset: 'mensch' };
  const { now, move } = await positionWith(players, ruleset, ({ die }) => die < 5);
  const page = await open(now, players[1], PHONE);
  await button(page, 'Plan a move').tap();
  await page.locator('[data-token="d5"]').tap();
  expect(await page.locator('.token').count()).toBe(6);
  await button(page, 'Plan to play 5').tap();
  await page.getByText(/^Planned: Bo plays the 5 and moves 5/).waitFor();
  await players[0].act(now, 'moves', { move: move.move, version: now.version });
  await heading(page, 'Your turn').waitFor();
  await page.getByText('No move of your plan is possible now.').waitFor();
});

test('seats and deadlines show banks, quiet time and vacation', async () => {
  const [ann, bo] = await pair();
  const hourIn = (hours) =>
    `${new Date(Date.now() + hours * HOUR_MS).toISOString().slice(11, 13)}:00`;
  await bo.ok('put', '/v1/me/schedule', {
    timeZone: 'UTC',
    quietHours: { from: hourIn(5), to: hourIn(13) },
  });
  const game = await ann.create({
    ruleset: DUEL,
    dealer: 0,
    turnSeconds: 86_400,
    bankSeconds: 7200,
    quietTime: true,
  });
  await bo.act(game, 'join', { invite: game.invite });
  await ann.ok('put', '/v1/me/vacation', {
    until: new Date(Date.now() + 72 * HOUR_MS).toISOString(),
  });
  const page = await open(game, ann);
  const seat = (name) =>
    page.getByRole('list', { name: 'Seats' }).getByRole('listitem').filter({ hasText: name });
  await page.getByRole('link', { name: /^You are on vacation until / }).waitFor();
  expect(await seat('Bo').textContent()).toMatch(/bank: 2 hours.*time off: (8|9|1\d) hours/);
  expect(await page.locator('.deadline').textContent()).toMatch(
    /^1 day \d+ hours left due .* with bank and time off$/,
  );

  await bo.move(game);
  await seat('Ann').getByText('time off: 2 days 23 hours').waitFor();
  expect(await seat('Bo').textContent()).not.toContain('time off');
  expect(await seriousFindings(page)).toEqual([]);
});

test('a bank runs down on its seat once the turn’s own time is gone', async () => {
  const { game, players } = await seatTable(service, {
    ruleset: DUEL,
    dealer: 0,
    turnSeconds: 1,
    bankSeconds: 600,
  });
  const page = await open(game, players[0]);
  const bankOf = (isAwaited) =>
    page.locator(`.seats [aria-current="${isAwaited}"]`).getByText(/^bank/).textContent();
  await showing(page, game);
  // The service's clock is read from each answer, so none may come while the page's is put forward.
  await page.route(/\/v1\//, () => undefined);
  await page.clock.setFixedTime(Date.now() + 200_000);
  await until(
    () => bankOf(true),
    (text) => !/^bank: (9|10) minutes/.test(text),
  );
  expect([await bankOf(true), await bankOf(false)]).toEqual([
    expect.stringMatching(/^bank: [56] minutes/),
    'bank: 10 minutes',
  ]);
});

test('talk counts what is unread, shows markup as text, and can be removed and blocked', async () => {
  const [host, guest] = [await register(service, 'Ann'), await register(service, MARKUP)];
  const game = await host.create({ ruleset: DUEL });
  const path = `/v1/games/${game.id}/messages`;
  const say = (text) => guest.ok('post', path, { text });
  const page = await open(game, host, PHONE);
  const talk = page.getByRole('region', { name: 'Table talk' });
  const heard = () => talk.locator('.message > :last-child').allTextContents();
  await talk.waitFor();
  await guest.act(game, 'join', { invite: game.invite });
  await say(`${MARKUP}${'w'.repeat(300)}`);
  await say('Good luck');
  expect(await isOnScreen(button(page, '2 messages'))).toBe(true);
  await page.reload();
  await button(page, '2 messages').tap();
  await until(async () => !(await host.read('/v1/me/games')).items[0].unreadMessages);
  await page.locator('.unread').waitFor({ state: 'detached' });
  expect(await heard()).toEqual([`${MARKUP}${'w'.repeat(300)}`, 'Good luck']);
  expect(await page.locator('main img').count()).toBe(0);
  expect([await seriousFindings(page), await overflowsSideways(page)]).toEqual([[], false]);

  await talk.getByLabel('Your message').fill('You too');
  await page.keyboard.press('Enter');
  await talk.getByText('You too').waitFor();
  await button(talk, 'Remove').first().tap();
  await until(heard, (texts) => texts.length === 2);
  await guest.ok('delete', `${path}/2`);
  await until(heard, (texts) => texts.length === 1);
  expect((await guest.read(path)).items).toMatchObject([{ text: 'You too' }]);

  await say('Rude');
  await talk.getByText('Rude').waitFor();
  await talk.getByText('Block someone').tap();
  await button(talk, `Block ${MARKUP}`).tap();
  await until(heard, (texts) => texts.join() === 'You too');
  expect((await host.read('/v1/me/blocks')).items).toMatchObject([{ player: { id: guest.id } }]);
  await button(talk, `Unblock ${MARKUP}`).tap();
  await talk.getByText('Rude').waitFor();
});

test('a host with no seat pauses, resumes, adds time and ends the game', async () => {
  const [host, players] = [await register(service, 'Host'), await pair()];
  let game = await host.create({ ruleset: DUEL, seat: null, turnSeconds: 600 });
  for (const player of players) await player.act(game, 'join', { invite: game.invite });
  const page = await open(game, host);
  await button(page, 'Pause').click();
  await heading(page, 'Paused').waitFor();
  await button(page, 'Resume').click();
  await page.getByText('Host’s options').click();
  await button(page, 'Add time').click();
  await page.locator('.deadline', { hasText: /^1 hour \d+ minutes left/ }).waitFor();
  await page.getByLabel('Winner').selectOption({ label: 'Bo' });
  await button(page, 'End the game…').click();
  expect(await seriousFindings(page)).toEqual([]);
  await button(page, 'Yes, end the game').click();
  await page.getByText('The host gave the game to Bo.').waitFor();
  game = await host.game(game);
  expect(game.result).toEqual({ winner: 1, reason: 'host' });
});

test('a rated game ends with each rating’s change, and a rematch on offer is shown and joined', async () => {
  const [ann, bo] = await pair();
  for (const player of [ann, bo])
    await player.ok('post', '/v1/queue', { ruleset: DUEL, rated: true, turnSeconds: 600 });
  const [game] = (
    await until(
      () => ann.read('/v1/me/games'),
      ({ items }) => items.length > 0,
    )
  ).items;
  await allMove(game, bySeat(game, [ann, bo]));
  const page = await open(game, ann);
  await showing(page, await ann.game(game));
  await page.getByText('Table options').click();
  await button(page, 'Resign…').click();
  await page.getByText('it counts as a loss in your rating').waitFor();
  await bo.act(game, 'resign');
  const told = await page.getByText('Your rating is now').textContent();
  const { rating, change } = (await ann.game(game)).seats[game.you].ratingChange;
  expect(told).toBe(`Your rating is now ${rating.toFixed(1)} (+${change.toFixed(1)}).`);
  await page.getByText(/^rating \d+\.\d \(-\d\.\d\)$/).waitFor();

  const rematch = await bo.act(game, 'rematch');
  await button(page, 'A rematch is on offer: join it').click();
  await page.waitForURL(new RegExp(rematch.id));
  expect((await ann.game(rematch)).status).toBe('playing');
});
