import { botsAt, DUEL, playOn, register, TOCK } from '../support/api.js';
import { useService } from '../support/service.js';
import {
  button,
  DESKTOP,
  heading,
  overflowsSideways,
  PHONE,
  seriousFindings,
  useBrowser,
} from './browser.js';
import { againstBots, pickMove, playUntil, showing } from './table.js';

const service = useService();
const visit = useBrowser(service);
const MARKUP = '<img src=x onerror="window.ran=1"><b>Bold</b> &amp; <script>';
const BOARDS = [
  TOCK,
  { game: 'tock', seats: 6 },
  { game: 'marbles', seats: 4 },
  { game: 'marbles', seats: 6, mode: 'two-dice' },
];
let [marked, waiting, running, ended] = [];

beforeAll(async () => {
  marked = await register(service, MARKUP);
  waiting = await marked.create({ ruleset: TOCK, visibility: 'public' });
  const duel = { ruleset: DUEL, bots: botsAt([1]), seed: 'pages', visibility: 'public' };
  running = await playOn(
    { game: await marked.create({ ...duel, turnSeconds: 86_400 }), players: [marked] },
    3,
  );
  ended = await playOn({ game: await marked.create(duel), players: [marked] });
});

async function expectSound(page) {
  expect(await seriousFindings(page)).toEqual([]);
  expect(await overflowsSideways(page)).toBe(false);
}

describe.each([
  ['a desktop', DESKTOP],
  ['a phone', PHONE],
])('on %s', (_, device) => {
  test.each(BOARDS)('$game for $seats fits, and axe finds nothing serious', async (ruleset) => {
    const { player, game } = await againstBots(service, { ruleset });
    const now = await playUntil(
      player,
      game,
      ({ version, legalMoves }) => version > 20 && legalMoves.length > 1,
    );
    const page = await visit(`/#/games/${game.id}`, { as: player, ...device });
    await showing(page, now);
    await page.getByText('Table options').click();
    await expectSound(page);
    await pickMove(page, now.legalMoves[0]);
    await expectSound(page);
  });

  test.each([
    ['the lobby', () => '/', '.games a', true],
    ['the lobby of a stranger', () => '/', '.games a', false],
    ['an invitation', () => `/#/join/${waiting.invite}`, '.seats', false],
    ['a waiting room', () => `/#/games/${waiting.id}`, '.seats', true],
    ['a game, to a spectator', () => `/#/games/${running.id}`, '.journal .line', false],
    ['an ended game', () => `/#/games/${ended.id}`, '.outcome', true],
    ['a replay', () => `/#/replay/${ended.id}`, '.review:has(.chart):has(.verdict)', true],
  ])(
    '%s fits, passes axe, and shows a name full of markup as text',
    async (_, path, ready, isMine) => {
      const page = await visit(path(), { as: isMine ? marked : undefined, ...device });
      await page.locator(ready).first().waitFor();
      await page.locator('main').getByText(MARKUP).first().waitFor({ state: 'attached' });
      expect(await page.locator('body').locator('img[src="x"], b, script').count()).toBe(0);
      expect(await page.evaluate('window.ran')).toBeUndefined();
      await expectSound(page);
    },
  );

  test('the forms fit, and axe finds nothing serious', async () => {
    const page = await visit('/#/new', device);
    await button(page, 'Open the table').waitFor();
    await expectSound(page);
    await page.getByRole('link', { name: 'Sign in' }).click();
    await heading(page, 'Sign in').waitFor();
    await expectSound(page);
    const account = await visit('/#/account', { as: marked, ...device });
    await button(account, 'Delete my account…').click();
    await expectSound(account);
  });
});

test.each([
  ['/docs', '.opblock'],
  ['/graphql', '.graphiql-container'],
])('%s loads from this host alone', async (path, ready) => {
  const page = await visit(path);
  await page.locator(ready).first().waitFor();
  const loaded = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => new URL(name).origin),
  );
  expect([...new Set(loaded)]).toEqual([service.url]);
});
