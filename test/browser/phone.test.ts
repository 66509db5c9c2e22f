import { botsAt, DUEL, register, seatTable } from '../support/api.js';
import { useSharedService } from '../support/service.js';
import { button, isOnScreen, overflowsSideways, PHONE, useBrowser } from './browser.js';
import { keepPicture } from './screens.js';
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

  const json = { code: 'ILLEGAL_MOVE', detail: 'That move is not allowed.' };
  await page.route(/\/moves/, (route) => route.fulfill({ status: 422, json }));
  await pickMove(page, now.legalMoves[0]);
  await expectInSight(page, confirmation(page, now.legalMoves[0]));
  await confirmation(page, now.legalMoves[0]).tap();
  await expectInSight(page, page.getByRole('alert'));
  await players[1].act(game, 'pause');
  await expectInSight(page, button(page, 'Agree'), confirmation(page, now.legalMoves[0]));
  await button(page, 'Agree').tap();
  await expectInSight(page, button(page, 'Resume'));
});

test('a phone on its side shows the board, the hand and the button together', async () => {
  const viewport = { width: 568, height: 300 };
  const { page, now } = await tableOf(
    service,
    (path, as) => visit(path, { ...as, viewport }),
    {},
    () => true,
  );
  await pickMove(page, now.legalMoves[0]);
  await expectInSight(page, page.locator('.hand'), confirmation(page, now.legalMoves[0]));
  expect(await overflowsSideways(page)).toBe(false);
  await keepPicture(page, 'sideways');
});

test('a six-seat board has every name, clear of the holes, and its three-digit numbers fit', async () => {
  const players = [await register(service, 'Wilhelmina Wolkenstein')];
  const marbles = [0, 1, 2, 3, 4, 5].map((seat) => [
    seat === 0 ? 't100' : `b${seat}`,
    ...Array(3).fill(`b${seat}`),
  ]);
  const game = await players[0].create({
    ruleset: { game: 'tock', seats: 6 },
    bots: botsAt([1, 2, 3, 4, 5]),
    setup: { marbles, turn: 0, hands: [['3S']] },
  });
  const page = await visit(`/#/games/${game.id}`, { as: players[0] });
  await page.locator('.flag').first().waitFor();
  await keepPicture(page, 'six-seats');
  const widths = await page
    .locator('.flag')
    .evaluateAll((flags) =>
      flags.map(({ children: [box, text] }) => [
        text.textContent,
        text.getBBox().width < box.getBBox().width,
      ]),
    );
  expect(widths).toEqual([['103', true]]);
  expect(await page.locator('.name').allTextContents()).toEqual([
    expect.stringMatching(/^Wilh/),
    ...[1, 2, 3, 4, 5].map((seat) => expect.stringContaining(`Bot ${seat}`)),
  ]);
  const covered = await page.evaluate(
    () =>
      [...document.querySelectorAll('.pit')].filter((pit) => {
        const { x, y, width, height } = pit.getBoundingClientRect();
        return document
          .elementsFromPoint(x + width / 2, y + height / 2)
          .some((it) => it.matches('.name'));
      }).length,
  );
  expect(covered).toBe(0);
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
