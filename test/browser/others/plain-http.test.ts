/** The main path in Firefox and WebKit, at an address that no browser takes for a secure one. */
import { startProxy } from '../../client/proxy.js';
import { DUEL, register, until } from '../../support/api.js';
import { useSharedService } from '../../support/service.js';
import { startFirefox, startWebKit } from './drivers.js';

const ORIGIN = 'http://marbled.test';
const service = useSharedService();
const stops = [];
afterEach(async () => {
  for (const stop of stops.splice(0).reverse()) await stop();
});

/** The browser's only way out. It leads to the test's service, and drops whatever is for another host. */
function toTheService(request) {
  if (!request.url.startsWith(`${ORIGIN}/`)) return 'lose-request';
  request.url = request.url.slice(ORIGIN.length);
  return 'pass';
}

test.each([
  ['Firefox', startFirefox],
  ['WebKit', startWebKit],
])('in %s a visitor joins, moves, replays and finds the deal fair', async (_, start) => {
  const proxy = await startProxy(service, toTheService);
  stops.push(() => proxy.stop());
  const browser = await start(Number(new URL(proxy.url).port), (stop) => stops.push(stop));
  const find = (selector, text = '') =>
    `[...document.querySelectorAll(${JSON.stringify(selector)})].find((it) => it.textContent.includes(${JSON.stringify(text)}))`;
  const textOf = (...what) => until(() => browser.evaluate(`${find(...what)}?.textContent`));
  const click = async (...what) => {
    await textOf(...what);
    await browser.evaluate(`${find(...what)}.scrollIntoView({ block: 'center' })`);
    const { x, y, width, height } = await browser.evaluate(
      `${find(...what)}.getBoundingClientRect().toJSON()`,
    );
    await browser.click({ x: Math.round(x + width / 2), y: Math.round(y + height / 2) });
  };
  const marbles = () =>
    browser.evaluate(`[...document.querySelectorAll('[data-marble]')].map((it) => it.dataset.at)`);

  const host = await register(service, 'Host');
  const game = await host.create({ ruleset: DUEL, dealer: 0, hints: true });
  await browser.open(`${ORIGIN}/#/join/${game.invite}`);
  expect(await browser.evaluate('isSecureContext')).toBe(false);
  await click('button', 'Sit here');
  await click('button', 'Hint');
  await textOf('.confirm');
  const move = await browser.evaluate(`${find('.confirm')}.dataset.move`);
  await click('.confirm');
  await textOf('.turn h2', 'Host to play');
  expect((await host.log(game)).at(-1)).toMatchObject({ seat: 1, by: 'player', move });

  const { game: moved } = await host.move(game);
  await textOf(`.table[data-version="${moved.version}"]`);
  expect(await marbles()).toEqual(moved.position.marbles.flat());

  await host.act(game, 'resign');
  await click('a', 'Replay and review');
  expect(await textOf('.verdict')).toBe('✓ Fair');
  await click('button', 'Forward');
  await textOf('.replay[data-version="3"]');
  expect(await marbles()).toEqual((await host.game(game, '?at=3')).position.marbles.flat());
});
