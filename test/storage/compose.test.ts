import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Config } from '../../dist/src/platform/config.js';
import { scratchFolder } from '../support/databases.js';

/** `config` needs no engine. The first Compose, which cannot read our files, has no `ls`. */
const compose = [['docker', 'compose'], ['docker-compose']].find(([command, ...args]) =>
  spawnSync(command, [...args, 'ls', '--help'], { encoding: 'utf8' }).stdout?.includes('projects'),
);
const withCompose = compose ? describe : describe.skip;

const SET_BY_THE_IMAGE = ['HOST', 'PORT', 'DATA_DIR'];
const GIVEN = Object.fromEntries(
  Config.settings()
    .filter(({ name }) => !SET_BY_THE_IMAGE.includes(name))
    .map(({ name }) => [name, `value-of-${name}`]),
);
const REQUIRED = { ADMIN_TOKEN: 'x'.repeat(32), PUBLIC_URL: 'https://marbled.example' };

/** Reads a copy, so that a developer's own `.env` plays no part. */
function servicesOf(file, shell, dotEnv = {}) {
  const copy = scratchFolder();
  const filter = (path) => !/\.env$|backups$/.test(path);
  for (const it of ['deploy', 'docker-compose.yml'])
    cpSync(it, join(copy, it), { recursive: true, filter });
  const lines = Object.entries(dotEnv).map((it) => it.join('='));
  const cwd = dirname(join(copy, file));
  writeFileSync(join(cwd, '.env'), lines.join('\n'));
  const [command, ...args] = [...compose, 'config', '--format', 'json'];
  const env = { PATH: process.env.PATH, HOME: process.env.HOME, ...shell };
  const { services } = JSON.parse(
    execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }),
  );
  for (const { build } of Object.values(services)) expect(build?.context ?? copy).toBe(copy);
  return services;
}

withCompose('`docker compose config`', () => {
  test.each([
    [
      'docker-compose.yml',
      ['marbled'],
      { databaseUrl: 'postgres://marbled:marbled@postgres/marbled' },
    ],
    ['deploy/docker-compose.yml', ['marbled-1', 'marbled-2'], { trustProxy: 'uniquelocal' }],
    [
      'deploy/family/docker-compose.yml',
      ['marbled'],
      { registration: 'closed', databaseUrl: null },
    ],
  ])('%s passes every setting on, from the shell and from .env', (file, instances, usual) => {
    const fromShell = servicesOf(file, { ...GIVEN, HOST: 'laptop', DATA_DIR: './data' });
    const [fromFile, bare] = [servicesOf(file, {}, GIVEN), servicesOf(file, REQUIRED)];
    for (const name of instances) {
      expect([fromShell[name].environment, fromFile[name].environment]).toEqual([GIVEN, GIVEN]);
      expect(Config.from(bare[name].environment)).toMatchObject(usual);
    }
  });

  test('the family’s file says what it lacks', () => {
    const { PUBLIC_URL } = REQUIRED;
    expect(() => servicesOf('deploy/family/docker-compose.yml', { PUBLIC_URL })).toThrow(
      /ADMIN_TOKEN/,
    );
  });
});
