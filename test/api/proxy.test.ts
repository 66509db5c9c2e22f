import { spawn, spawnSync } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { Caller, DUEL, playOn, seatTable, until } from '../support/api.js';
import { newDatabase, scratchFolder, withPostgres } from '../support/databases.js';
import { Service } from '../support/service.js';
import { listen, subscribe } from '../support/streams.js';

const withNginx = spawnSync('nginx', ['-v']).status === 0 ? withPostgres : describe.skip;

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** A name server that gives the same addresses for any name. */
async function serveNames(addresses) {
  const server = createSocket('udp4').on('message', (query, { port, address }) => {
    const head = [query[0], query[1], 0x81, 0x80, 0, 1, 0, addresses().length, 0, 0, 0, 0];
    const record = [0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 1, 0, 4];
    const answers = addresses().flatMap((it) => [...record, ...it.split('.').map(Number)]);
    server.send(Buffer.from([...head, ...query.subarray(12), ...answers]), port, address);
  });
  await once(server.bind(0, '127.0.0.1'), 'listening');
  return server;
}

withNginx('deploy/nginx.conf before two instances', () => {
  const folder = scratchFolder();
  let addresses = ['127.0.0.2', '127.0.0.3'];
  let instances, names, nginx, port, proxy;

  beforeAll(async () => {
    port = await freePort();
    const settings = { ...(await newDatabase()), PORT: String(port), TRUST_PROXY: 'loopback' };
    instances = await Promise.all(addresses.map((HOST) => Service.start({ ...settings, HOST })));
    names = await serveNames(() => addresses);
    proxy = { url: `http://127.0.0.1:${await freePort()}` };
    const site = readFileSync('deploy/nginx.conf', 'utf8')
      .replace('127.0.0.11', `127.0.0.1:${names.address().port}`)
      .replace('marbled:3000', `marbled:${port}`)
      .replace('listen 8080', `listen ${new URL(proxy.url).host}`)
      .replace('/var/log/nginx', folder);
    const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
      (it) => `${it}_temp_path ${folder}/${it};`,
    );
    const main = `daemon off; master_process off; pid ${folder}/pid; events {} http { ${temporary.join(' ')}\n${site} }`;
    writeFileSync(join(folder, 'nginx.conf'), main);
    nginx = spawn('nginx', ['-e', 'stderr', '-c', join(folder, 'nginx.conf')], { stdio: 'ignore' });
    await until(() =>
      fetch(`${proxy.url}/health`).then(
        ({ ok }) => ok,
        () => false,
      ),
    );
  });

  afterAll(() => Promise.all([nginx.kill(), names.close(), ...instances.map((it) => it.stop())]));

  test('carries moves, SSE and subscriptions as they happen, and goes on when an instance stops', async () => {
    const table = await seatTable(proxy, { ruleset: DUEL });
    const { game, players } = table;
    const stream = await listen(
      new Caller(proxy),
      `/v1/games/${game.id}/stream?watch=${game.watch}`,
    );
    const socket = subscribe(
      players[1],
      `subscription { gameEvents(gameId: "${game.id}") { version } }`,
    );
    for (let moves = 0; moves < 6; moves++) {
      const { version } = await playOn(table, 1);
      await Promise.all([stream.waitFor(version), socket.waitFor(version)]);
    }
    for (const { log } of instances) expect(log).toMatch(/"reqId":"[0-9a-f]{32}"/);
    stream.close();
    socket.close();

    await instances[0].stop();
    expect((await playOn(table, 4)).version).toBe(game.version + 10);
    expect((await fetch(`${proxy.url}/metrics`)).status).toBe(404);
    expect(readFileSync(join(folder, 'access.log'), 'utf8')).not.toContain(game.watch);
  });

  test('finds an instance at a new address, and passes on what a proxy before it said', async () => {
    const echo = createServer(({ headers }, response) => response.end(JSON.stringify(headers)));
    await once(echo.listen(port, '127.0.0.4'), 'listening');
    addresses = ['127.0.0.4'];
    const headers = { 'x-forwarded-for': '192.0.2.7', 'x-forwarded-proto': 'https' };
    const seen = await until(
      async () => (await fetch(`${proxy.url}/health`, { headers })).json(),
      ({ host }) => host,
    ).finally(() => echo.close());
    expect(seen).toMatchObject({ ...headers, 'x-forwarded-for': '192.0.2.7, 127.0.0.1' });
  });
});
