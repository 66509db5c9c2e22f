import { botsAt, DUEL, register, seatTable, TOCK, until } from '../support/api.js';
import { useSharedService } from '../support/service.js';
import { button, heading, holdBack, textOf, useBrowser } from './browser.js';
import {
  againstBots,
  confirmation,
  nextTurn,
  pickMove,
  playUntil,
  showing,
  tableOf,
} from './table.js';

const service = useSharedService();
const visit = useBrowser(service);
const ownMoves = async (player, game, after) =>
  (await player.log(game)).slice(after).filter(({ seat, move }) => seat === 0 && move);
const hasChoice = ({ legalMoves }) => new Set(legalMoves.map(({ card }) => card)).size > 1;

test('a move that waits for the network locks the picks, says so, and is the one that is played', async () => {
  const { page, player, now } = await tableOf(service, visit, {}, hasChoice);
  const [move] = now.legalMoves;
  await pickMove(page, move);
  await page.context().setOffline(true);
  await confirmation(page, move).click();
  await heading(page, 'Sending your move…').waitFor();
  await page.getByText('It goes when the connection is back').waitFor();
  await page.keyboard.press('Escape');
  expect(await page.locator('.token:enabled, .target, .turn .choices button').count()).toBe(0);
  expect(await page.locator('.token[aria-pressed="true"]').getAttribute('data-token')).toBe(
    move.card,
  );

  await page.context().setOffline(false);
  await until(async () => (await ownMoves(player, now, now.version)).length > 0);
  const next = await nextTurn(player, now);
  await showing(page, next);
  expect(await ownMoves(player, now, now.version)).toMatchObject([{ move: move.move }]);

  await page.context().setOffline(true);
  await button(page, 'Show me').click();
  await page.locator('.prompt:empty').waitFor({ state: 'attached' });
  await page.locator('.prompt:not(:empty)').waitFor();
  await heading(page, 'Your turn').waitFor();
});

test('a move that came too late is said not to be played, in plain words and only until the next turn', async () => {
  const { game, players } = await seatTable(service, { ruleset: DUEL, dealer: 1, seed: 'late' });
  const now = await players[0].game(game);
  const page = await visit(`/#/games/${game.id}`, { as: players[0] });
  await showing(page, now);
  await holdBack(page, /\/moves/);
  await pickMove(page, now.legalMoves[0]);
  await confirmation(page, now.legalMoves[0]).click();
  await players[0].move(game, (moves) => moves.at(-1));
  expect(await page.getByRole('alert').textContent()).toBe(
    'The game moved on before your move arrived, so it was not played.',
  );
  await players[1].move(game);
  await heading(page, 'Your turn').waitFor();
  await page.getByRole('alert').waitFor({ state: 'detached' });
});

test('with auto-play on, a turn that is played for you is never offered', async () => {
  const { player, game } = await againstBots(service, { ruleset: { game: 'marbles', seats: 2 } });
  await playUntil(player, game, ({ legalMoves }) => legalMoves.length === 1);
  await player.act(game, 'pause');
  await player.ok('patch', `/v1/games/${game.id}/seat`, { autoPlay: true });
  const page = await visit(`/#/games/${game.id}`, { as: player, reducedMotion: 'no-preference' });
  await heading(page, 'Paused').waitFor();
  await page.evaluate(() => {
    const table = document.querySelector('.table');
    window.offered = new Set();
    const look = () =>
      table.querySelector('.turn.mine') && window.offered.add(table.dataset.version);
    new MutationObserver(look).observe(table, { subtree: true, attributes: true });
  });
  await player.act(game, 'resume');
  const now = await until(
    () => player.game(game),
    ({ legalMoves }) => legalMoves.length > 1,
  );
  await showing(page, now);
  expect((await player.log(game)).some(({ by }) => by === 'auto')).toBe(true);
  expect(await page.evaluate('[...offered]')).toEqual([String(now.version)]);
});

test('a key that is held plays nothing, and a slow hint neither blocks Play nor changes the pick', async () => {
  const { page, player, now } = await tableOf(service, visit, { hints: true }, hasChoice);
  const release = await holdBack(page, /\/hint/);
  await button(page, 'Hint').click();
  await page.locator('.token:not(.idle)').first().focus();
  for (let repeats = 0; repeats < 6; repeats++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  expect(await page.locator('.token:enabled[aria-pressed="true"]').count()).toBe(1);
  await button(page, 'Back').click();

  const move = now.legalMoves.at(-1);
  await pickMove(page, move);
  await confirmation(page, move).click();
  const made = await until(
    () => ownMoves(player, now, now.version),
    (moves) => moves.length > 0,
  );
  expect(made).toMatchObject([{ move: move.move }]);
  await showing(page, await nextTurn(player, now));
  await Promise.all([page.waitForResponse(/\/hint/), release()]);
  expect(await page.locator('.token[aria-pressed="true"], [role="alert"]').count()).toBe(0);
});

test('the second die is played by a quick second click, while the first is still unanswered', async () => {
  const ruleset = { game: 'marbles', seats: 2, mode: 'two-dice' };
  const isPlain = ({ position, legalMoves }) =>
    new Set(position.dice).size === 2 &&
    legalMoves.length === 2 &&
    legalMoves.every(
      ({ kind, parts }) => kind === 'move' && parts[0].from === legalMoves[0].parts[0].from,
    );
  const { page, player, now } = await tableOf(service, visit, { ruleset }, isPlain);
  await page.route(/\/moves/, (route) => route.fetch().then(() => undefined));
  await pickMove(page, now.legalMoves[0]);
  await confirmation(page, now.legalMoves[0]).click();
  await showing(page, { version: now.version + 1 });
  await page.locator('.confirm').dispatchEvent('click', { detail: 2 });
  // A click that is taken locks the hand at once, or has been played already.
  expect(await page.locator(`.table[data-version="${now.version + 1}"] .confirm`).count()).toBe(0);
  const made = await until(
    () => ownMoves(player, now, now.version),
    (moves) => moves.length > 1,
  );
  expect(made.map(({ move, by }) => [move.split(':')[0], by])).toEqual(
    now.legalMoves.map(({ die }) => [`d${die}`, 'player']),
  );
});

test('resigning says what it will do, and a bot’s moves are not put down to the person', async () => {
  const { game, players } = await seatTable(service, {
    ruleset: TOCK,
    bots: botsAt([3]),
    seed: 'resign',
  });
  const page = await visit(`/#/games/${game.id}`, { as: players[0] });
  await page.getByText('Table options').click();
  await button(page, 'Resign…').click();
  expect(await textOf(page, '.warning p')).toBe(
    'A bot takes your seat for the rest of the game, and your team plays on.',
  );
  await players[2].act(game, 'resign');
  const partner = page.locator('.seats li').nth(2);
  await partner.getByText('resigned').waitFor();
  expect([await textOf(page, '.warning p'), await partner.textContent()]).toEqual([
    'The game ends at once, with a win for Seat 1 and Bot 3 (easy).',
    expect.stringContaining('resigned: a bot plays'),
  ]);
  await players[1].act(game, 'resign');
  expect([await textOf(page, '.outcome h2'), await textOf(page, '.outcome p')]).toEqual([
    'You won',
    'Seat 0 and Seat 2’s bot won by resignation.',
  ]);
});

test('time left is rounded down, with the due time, whatever the device’s clock says', async () => {
  const player = await register(service);
  const game = await player.create({
    ruleset: DUEL,
    dealer: 1,
    bots: botsAt([1]),
    turnSeconds: 131_400,
  });
  const page = await visit('about:blank', { as: player, timezoneId: 'UTC' });
  await page.clock.setSystemTime(Date.now() + 5 * 86_400_000);
  await page.goto(`${service.url}/#/games/${game.id}`);
  expect(await page.locator('.deadline').textContent()).toMatch(
    new RegExp(`^1 day 12 hours left due .*${game.waitingFor[0].deadline.slice(11, 16)}$`),
  );
  await page.getByText('Table options').click();
  await button(page, 'Resign…').click();
  await page.getByText('The game ends at once, with no winner.').waitFor();
});

test('a card that could move the partner’s marble does not lead with Discard', async () => {
  const helperIn = ({ legalMoves }) =>
    legalMoves.find(
      ({ kind, card }) =>
        kind === 'discard' && legalMoves.some((it) => it.card === card && it.parts.length > 0),
    );
  const { page, now } = await tableOf(service, visit, {}, helperIn);
  await page.locator(`[data-token="${helperIn(now).card}"]`).click();
  expect(await confirmation(page, helperIn(now)).getAttribute('class')).toBe('confirm');
  await page.getByText('Pick a ringed marble. If you confirm:').waitFor();
});
