import { startProxy } from '../client/proxy.js';
import { until } from '../support/api.js';
import { useService } from '../support/service.js';
import { heading, PHONE, textOf, useBrowser } from './browser.js';
import {
  againstBots,
  confirmation,
  marblesOn,
  nextTurn,
  pickMove,
  playOnPage,
  showing,
} from './table.js';

const service = useService();
const visit = useBrowser(service);
let [proxy, fateOf] = [];

beforeAll(async () => {
  proxy = await startProxy(service, (request) => fateOf(request));
});
beforeEach(() => {
  fateOf = () => 'pass';
});
afterAll(() => proxy.stop());

async function seated() {
  const { player, game } = await againstBots(service);
  const now = await nextTurn(player, game);
  const page = await visit(`/#/games/${game.id}`, { as: player, origin: proxy.url, ...PHONE });
  await showing(page, now);
  return { player, now, page };
}

test('a dropped connection is shown, and the board catches up when it is back', async () => {
  const { player, now, page } = await seated();
  const banner = page.getByText('Connection lost');
  fateOf = () => 'lose-request';
  proxy.cutAll();
  await banner.waitFor();
  await player.move(now);
  const later = await nextTurn(player, now);

  fateOf = () => 'pass';
  await showing(page, later);
  await banner.waitFor({ state: 'detached' });
  expect(await marblesOn(page)).toEqual(later.position.marbles);
  await playOnPage(page, player, later, later.legalMoves[0]);
});

test('a move whose every answer is lost is played once, and is not called a failure', async () => {
  const { player, now, page } = await seated();
  let tries = 0;
  fateOf = ({ url }) => {
    if (url.includes('/stream')) return tries < 2 ? 'lose-request' : 'pass';
    if (!url.includes('/moves')) return 'pass';
    return tries++ === 0 ? 'bad-gateway' : 'lose-response';
  };
  proxy.cutAll();
  await playOnPage(page, player, now, now.legalMoves[0]);

  await showing(page, await nextTurn(player, now));
  expect((await player.log(now)).filter(({ seat, move }) => seat === 0 && move)).toHaveLength(1);
  expect(await page.getByRole('alert').count()).toBe(0);
});

test('play goes on after the service has restarted', async () => {
  const { player, now, page } = await seated();
  await service.restart();
  await playOnPage(page, player, now, now.legalMoves[0]);
  const later = await nextTurn(player, now);
  await showing(page, later);
  await page.getByText('Connection lost').waitFor({ state: 'detached' });
  expect(await marblesOn(page)).toEqual(later.position.marbles);
  expect([await textOf(page, '.turn h2'), await page.getByRole('alert').count()]).toEqual([
    'Your turn',
    0,
  ]);
});

test('a stream that goes silent is caught up with, and a network that does is warned of, each within five seconds', async () => {
  const { player, game } = await againstBots(service);
  const now = await nextTurn(player, game);
  fateOf = ({ url }) => (url.includes('/stream') ? 'stall' : 'pass');
  const page = await visit('about:blank', { as: player, origin: proxy.url, ...PHONE });
  await page.clock.install();
  const opened = page.waitForResponse(/\/stream/);
  await page.goto(`${proxy.url}/#/games/${game.id}`);
  await opened;
  // From here the page's time passes only as it is told to.
  await page.clock.pauseAt((await page.evaluate('Date.now()')) + 1000);
  await player.move(now);
  const later = await nextTurn(player, now);
  await page.clock.runFor(4000);
  const shown = () =>
    page.clock.runFor(1).then(() => page.locator('.table').getAttribute('data-version'));
  await until(shown, (version) => version === String(later.version));
  expect(await marblesOn(page)).toEqual(later.position.marbles);

  await page.getByText('Connection lost').waitFor({ state: 'detached' });
  await page.route(/\/v1\//, () => undefined);
  await page.clock.runFor(5000);
  expect(await textOf(page, '.offline')).toBe('Connection lost. Reconnecting…');
});

test('a move that was made is not called a failure when a proxy refuses its answer', async () => {
  const { player, now, page } = await seated();
  fateOf = ({ url }) => (/\/(stream|log)/.test(url) ? 'lose-request' : 'pass');
  proxy.cutAll();
  await page.route(
    /\/moves/,
    (route) => route.fetch().then(() => route.fulfill({ status: 403, body: 'Forbidden' })),
    { times: 1 },
  );
  await playOnPage(page, player, now, now.legalMoves[0]);
  await showing(page, { version: now.version + 1 });
  expect(await page.getByRole('alert').count()).toBe(0);
  expect((await player.log(now)).filter(({ seat, move }) => seat === 0 && move)).toHaveLength(1);
});

test('a game that is reopened during an outage keeps its waiting move, says so, and recovers by itself', async () => {
  const { player, now, page } = await seated();
  const [move] = now.legalMoves;
  await pickMove(page, move);
  fateOf = ({ url }) => (url.startsWith('/v1/') ? 'lose-request' : 'pass');
  await confirmation(page, move).tap();
  await heading(page, 'Sending your move…').waitFor();
  await page.reload();
  expect(await page.getByRole('alert').textContent()).toContain(
    'The move that you confirmed is kept',
  );

  fateOf = () => 'pass';
  await heading(page, 'Since your last turn').waitFor();
  expect((await player.log(now)).filter((it) => it.seat === 0 && it.move)).toMatchObject([
    { move: move.move, by: 'player' },
  ]);
});
