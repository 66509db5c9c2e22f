import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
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

withNginx('deploy/nginx.conf before two instances', () => {
  const folder = scratchFolder();
  let instances, nginx, proxy;

  beforeAll(async () => {
    const settings = { ...(await newDatabase()), TRUST_PROXY: '127.0.0.1' };
    instances = await Promise.all([Service.start(settings), Service.start(settings)]);
    proxy = { url: `http://127.0.0.1:${await freePort()}` };
    const site = readFileSync('deploy/nginx.conf', 'utf8')
      .replace(/marbled-(\d):3000/g, (_, number) => new URL(instances[number - 1].url).host)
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

  afterAll(() => Promise.all([nginx.kill(), ...instances.map((it) => it.stop())]));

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
});
