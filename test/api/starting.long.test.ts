import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { DUEL, playOn, seatTable, until } from '../support/api.js';
import { scratchFolder } from '../support/databases.js';
import { useService } from '../support/service.js';

const [DATA_DIR, TEST_LOADED] = ['data', 'loaded'].map((name) => join(scratchFolder(), name));
const service = useService({ DATA_DIR, TEST_LOADED }, { preload: 'test/api/list-loaded.js' });
const { version, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

/** Every other dependency must wait until it is used. `tar` is only for a first start. */
// prettier-ignore
const EAGER_PACKAGES = [
  '@apollo/server', '@as-integrations/fastify', '@electric-sql/pglite', '@fastify/cors',
  '@fastify/proxy-addr', '@fastify/static', '@nestjs/apollo', '@nestjs/common',
  '@nestjs/core', '@nestjs/graphql', '@nestjs/platform-fastify', '@nestjs/swagger',
  '@nestjs/typeorm', '@noble/hashes', 'class-validator', 'commander', 'dataloader', 'fastify',
  'graphql', 'graphql-ws', 'helmet', 'ipaddr.js', 'lru-cache', 'negotiator', 'pg', 'pino', 'piscina',
  'prom-client', 'proper-lockfile', 'rate-limiter-flexible', 'reflect-metadata', 'rxjs', 'tar',
  'temporal-polyfill', 'typeorm', 'uuid', 'ws',
];

const [PICTURES, FRENCH] = [
  'histories/pictures/drawing/board-svg.js',
  'platform/words/compiled/fr.generated.js',
];
const OPTIONAL_PARTS = [
  PICTURES,
  FRENCH,
  'platform/words/compiled/ar.generated.js',
  'client/index.js',
  'operations/backup.js',
  'sign-in/provider.js',
  'tournaments/pairing/swiss.js',
];

async function loaded() {
  rmSync(TEST_LOADED, { force: true });
  process.kill(service.pid, 'SIGUSR2');
  await until(() => existsSync(TEST_LOADED));
  const { scripts, threads } = JSON.parse(readFileSync(TEST_LOADED, 'utf8'));
  const has = (path) => scripts.some((url) => url.includes(path));
  return {
    packages: Object.keys(dependencies).filter((name) => has(`/node_modules/${name}/`)),
    parts: OPTIONAL_PARTS.filter((file) => has(`/dist/src/${file}`)),
    threads,
  };
}

test('the first line of the log says what is being started', () => {
  expect(JSON.parse(service.log.split('\n')[0]).msg).toBe(
    `Marbled ${version} is starting, with a new database in ${DATA_DIR}`,
  );
});

test('what is optional is loaded only when it is used', async () => {
  expect(OPTIONAL_PARTS.filter((file) => !existsSync(`dist/src/${file}`))).toEqual([]);
  const table = await seatTable(service, { ruleset: DUEL });
  await playOn(table, 2);
  expect(await loaded()).toEqual({ packages: EAGER_PACKAGES, parts: [], threads: 0 });

  const { token } = table.players[0];
  const picture = await fetch(`${service.url}/v1/games/${table.game.id}/board.png?lang=fr`, {
    headers: { authorization: `Bearer ${token}` },
  });
  expect(picture.status).toBe(200);
  expect(await loaded()).toEqual({
    packages: EAGER_PACKAGES,
    parts: [PICTURES, FRENCH],
    threads: 1,
  });
});
