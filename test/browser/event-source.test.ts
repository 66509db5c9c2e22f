import { startProxy } from '../client/proxy.js';
import { minutesLater } from '../stock/clock.native.js';
import { DUEL, playOn, seatTable, until } from '../support/api.js';
import { useSharedService } from '../support/service.js';
import { useBrowser } from './browser.js';

const service = useSharedService();
const visit = useBrowser(service);

test('EventSource resumes by itself after its ticket has expired, until its token is revoked', async () => {
  const table = await seatTable(service, { ruleset: DUEL });
  const [player] = table.players;
  const { ticket } = await player.ok('post', '/v1/tickets');
  const proxy = await startProxy(service, () => 'pass');
  const page = await visit('/', { origin: proxy.url });
  await page.evaluate(`
    var heard = [];
    var source = new EventSource('/v1/games/${table.game.id}/stream?ticket=${ticket}');
    source.onmessage = ({ data }) => heard.push(JSON.parse(data).version);`);
  const hears = (version) =>
    until(
      () => page.evaluate('heard'),
      (heard) => heard.includes(version),
    );
  await hears(2);

  await minutesLater(2, async () => {
    proxy.cutAll();
    expect(await hears((await playOn(table, 2)).version)).toEqual([1, 2, 3, 4]);
    const [{ id }] = (await player.read('/v1/me/tokens')).items;
    await player.ok('delete', `/v1/me/tokens/${id}`);
    await until(() => page.evaluate('source.readyState === EventSource.CLOSED'));
  });
  await proxy.stop();
});

test('EventSource resumes a stream that had sent no event before it broke', async () => {
  const table = await seatTable(service, { ruleset: DUEL });
  const { ticket } = await table.players[0].ok('post', '/v1/tickets');
  const proxy = await startProxy(service, () => 'pass');
  const page = await visit('/', { origin: proxy.url });
  await page.evaluate(`
    var heard = [];
    var source = new EventSource('/v1/games/${table.game.id}/stream?after=2&ticket=${ticket}');
    source.onmessage = ({ data }) => heard.push(JSON.parse(data).version);`);
  await until(() => page.evaluate('source.readyState === EventSource.OPEN'));

  await minutesLater(2, async () => {
    proxy.cutAll();
    await playOn(table, 1);
    await until(() =>
      page.evaluate('heard.length > 0 || source.readyState === EventSource.CLOSED'),
    );
    expect(await page.evaluate('heard')).toEqual([3]);
  });
  await proxy.stop();
});
