import { DUEL, register, seatTable, until } from '../support/api.js';
import { useSharedService } from '../support/service.js';
import { button, heading, isOnScreen, overflowsSideways, PHONE, useBrowser } from './browser.js';
import { confirmation, nextTurn, pickMove, showing, tableOf, target } from './table.js';

const service = useSharedService();
const visitAnyhow = useBrowser(service);
const visit = (path, options) => visitAnyhow(path, { ...PHONE, ...options });
const board = (page) => page.getByRole('group', { name: 'Board' });

async function expectInSight(page, ...locators) {
  for (const locator of [board(page), ...locators])
    expect([String(locator), await isOnScreen(locator)]).toEqual([String(locator), true]);
}

test('all that a turn needs is on the screen with the board, and the holes that it names are flagged', async () => {
  const { game, players } = await seatTable(service, {
    ruleset: DUEL,
    dealer: 0,
    seed: 'phone',
    hints: true,
    turnSeconds: 86_400,
  });
  await players[1].move(game, (moves) => moves.find(({ kind }) => kind === 'start'));
  const now = await players[0].game(game);
  const page = await visit(`/#/games/${game.id}`, { as: players[0] });
  const news = page.locator('.news');
  await expectInSight(page, news, page.locator('.hand'));
  expect(await page.locator('.flag').allTextContents()).toEqual([
    /hole (\d+)/.exec(await news.textContent())[1],
  ]);

  await page.route(/\/moves/, (route) => route.fulfill({ status: 403 }));
  await pickMove(page, now.legalMoves[0]);
  await expectInSight(page, confirmation(page, now.legalMoves[0]));
  await confirmation(page, now.legalMoves[0]).tap();
  await expectInSight(page, page.getByRole('alert'));
  await players[1].act(game, 'pause');
  await expectInSight(page, button(page, 'Agree'), confirmation(page, now.legalMoves[0]));
  await button(page, 'Agree').tap();
  await expectInSight(page, button(page, 'Resume'));
});

test('a player who is away is told so in sight, and the replay says which moves were a bot’s', async () => {
  const { game, players } = await seatTable(service, { ruleset: DUEL, turnSeconds: 1 });
  const page = await visit(`/#/games/${game.id}`, { as: players[0] });
  const comeBack = button(page, 'Take my seat back');
  await heading(page, 'Everyone is away').waitFor();
  await expectInSight(page, page.getByText('If nobody returns, it ends on'), comeBack);
  await players[1].act(game, 'pause');
  await expectInSight(page, page.getByText('You were away, so a bot has your seat.'), comeBack);
  await comeBack.tap();
  await until(async () => !(await players[0].game(game)).seats[0].away);
  await players[0].act(game, 'resign');
  await page.getByRole('link', { name: 'Replay and review' }).tap();
  await page.getByText(/^A bot made \d+ of Seat 0’s \d+ moves/).waitFor();
});

test('a seven’s holes on the six-seat board are large enough for a finger', async () => {
  const splitIn = ({ legalMoves }) => legalMoves.find(({ kind }) => kind === 'split');
  const input = { ruleset: { game: 'tock', seats: 6 }, seed: 'six' };
  const { page, now } = await tableOf(service, visit, input, splitIn);
  const { card, parts } = splitIn(now);
  await page.locator(`[data-token="${card}"]`).tap();
  await target(page, 'marble', parts[0].from).tap();
  const holes = await page.locator('.target.hole').all();
  expect(holes.length).toBeGreaterThan(1);
  for (const hole of holes) expect((await hole.boundingBox()).width).toBeGreaterThanOrEqual(24);
  await expectInSight(page, ...holes);
});

test('"Show me" brings the board into sight, a wide name keeps off the track, and large text keeps the account link', async () => {
  const player = await register(service, '﷽'.repeat(4) + 'W'.repeat(16));
  const game = await player.create({
    ruleset: DUEL,
    dealer: 1,
    bots: [{ seat: 1, level: 'easy' }],
  });
  await player.move(game);
  const page = await visit(`/#/games/${game.id}`, { as: player });
  await showing(page, await nextTurn(player, game));
  await page.evaluate('scrollTo(0, document.body.scrollHeight)');
  expect(await isOnScreen(board(page))).toBe(false);
  await button(page, 'Show me').tap();
  await expectInSight(page);

  const covered = await page.evaluate(() => {
    const boxes = (selector) =>
      [...document.querySelectorAll(selector)].map((it) => it.getBoundingClientRect());
    const meet = (a, b) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return boxes('.pit').filter((pit) => boxes('.name').some((name) => meet(name, pit))).length;
  });
  expect(covered).toBe(0);

  await page.addStyleTag({ content: ':root { font-size: 200% !important }' });
  expect(await isOnScreen(page.locator('.who'))).toBe(true);
  expect((await page.locator('.who').boundingBox()).width).toBeGreaterThan(44);
  expect(await overflowsSideways(page)).toBe(false);
});
