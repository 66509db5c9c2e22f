/** What a player is told when their time has run out. The service's clock is put forward to it. */
import { DUEL, seatTable, until } from '../support/api.js';
import { travelTo, useTravellingService } from '../support/time-travel.js';
import { button, heading, isOnScreen, PHONE, textOf, useBrowser } from './browser.js';
import { region } from './screens.js';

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
