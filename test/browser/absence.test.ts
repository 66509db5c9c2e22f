/** What comes of time running out, in a game or in the queue. The service's clock is put forward to it. */
import { DUEL, register, seatTable, until } from '../support/api.js';
import { now, travelTo, useTravellingService } from '../support/time-travel.js';
import { button, heading, isOnScreen, PHONE, textOf, useBrowser } from './browser.js';
import { choose, expectSoundScreen, gameOn, MARKUP, region, select } from './screens.js';

const service = useTravellingService();
const visit = useBrowser(service);

async function missTurn(player, game) {
  const { version, waitingFor } = await until(
    () => player.game(game),
    (it) => it.waitingFor[0]?.deadline,
  );
  await travelTo(Date.parse(waitingFor[0].deadline) + 1000);
  return until(
    () => player.game(game),
    (it) => it.version > version,
  );
}

test('a player is told that a bot made a move for them, until they move again', async () => {
  const { game, players } = await seatTable(service, { ruleset: DUEL, dealer: 1, turnSeconds: 30 });
  const page = await visit(`/#/games/${game.id}`, { as: players[0], ...PHONE });
  await heading(page, 'Your turn').waitFor();
  await missTurn(players[0], game);
  expect(await textOf(page, '.notice')).toBe('Your time ran out, so a bot made your last move.');
  await players[1].move(game);
  await players[0].move(game);
  await page.locator('.notice').waitFor({ state: 'detached' });
});

test('a player who is away is told so in sight and in the lobby, and the replay says which moves were a bot’s', async () => {
  const { game, players } = await seatTable(service, { ruleset: DUEL, turnSeconds: 30 });
  while (!(await players[0].game(game)).expiresAt) await missTurn(players[0], game);
  const page = await visit('/', { as: players[0], ...PHONE });
  const row = region(page, 'Your games').getByRole('link');
  expect(await row.locator('.state').textContent()).toMatch(
    /^Stopped: take your seat backLapses on /,
  );
  await row.tap();

  const comeBack = button(page, 'Take my seat back');
  const inSight = () =>
    Promise.all([page.locator('.board'), page.locator('.notice'), comeBack].map(isOnScreen));
  expect([
    await textOf(page, '.turn h2'),
    await textOf(page, '.notice p'),
    await inSight(),
  ]).toEqual([
    'Everyone is away',
    expect.stringMatching(/^The game waits\. If nobody returns, it ends on /),
    [true, true, true],
  ]);
  await players[1].act(game, 'pause');
  await page.getByText('The game waits.').waitFor({ state: 'detached' });
  expect([await textOf(page, '.notice p'), await inSight()]).toEqual([
    'You were away, so a bot has your seat.',
    [true, true, true],
  ]);
  await comeBack.tap();
  await comeBack.waitFor({ state: 'detached' });
  expect((await players[0].game(game)).seats[0].away).toBe(false);

  await players[0].act(game, 'resign');
  await page.getByRole('link', { name: 'Replay and review' }).tap();
  const { length } = (await players[0].log(game)).filter(({ seat, move }) => seat === 0 && move);
  expect(await page.getByText(/^A bot made \d+ of Seat 0/).textContent()).toBe(
    `A bot made ${length} of Seat 0’s ${length} moves.`,
  );
});

test('partners queue by a profile and a link, and bots fill their table after a wait', async () => {
  const [player, partner] = [await register(service), await register(service, MARKUP)];
  const page = await visit(`/#/players/${partner.id}`, { as: player });
  await page.getByRole('link', { name: 'Queue as partners' }).click();
  await select(page, 'Partner').getByText(MARKUP).waitFor({ state: 'attached' });
  await choose(page, 'Game', 'keezen');
  await choose(page, 'Time for each turn', '1 day');
  await page.getByRole('combobox', { name: 'Bank' }).selectOption('3 days');
  await page.getByLabel('Stop each clock').check();
  await choose(page, 'Let bots fill the table after', '2 minutes');
  await button(page, 'Join the queue').click();
  const link = await page.getByLabel('Your partner must queue too').inputValue();
  await expectSoundScreen(page, 'queue');

  const second = await visit(link, { as: partner });
  await button(second, 'Join the queue').click();
  await heading(second, 'Looking for players…').waitFor();
  await travelTo(now() + 121_000);
  const game = await gameOn(service, page);
  expect((await gameOn(service, second)).id).toBe(game.id);
  expect(game).toMatchObject({
    ruleset: { preset: 'keezen' },
    turnSeconds: 86_400,
    bankSeconds: 259_200,
    quietTime: true,
  });
  expect(game.seats[(game.you + 2) % 4].player.id).toBe(partner.id);
  expect(game.seats.filter(({ bot }) => bot)).toHaveLength(2);
});
