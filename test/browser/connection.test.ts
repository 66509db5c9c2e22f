import { startProxy } from '../client/proxy.js';
import { useService } from '../support/service.js';
import { useBrowser } from './browser.js';
import { againstBots, marblesOn, nextTurn, playOnPage, showing } from './table.js';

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
  const page = await visit(`/#/games/${game.id}`, { as: player, origin: proxy.url });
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
  await showing(page, await nextTurn(player, now));
});
