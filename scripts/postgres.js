// A throwaway Postgres server or PgBouncer on loopback, for tests and benchmarks.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

const DEBIAN_FOLDER = '/usr/lib/postgresql';

/** Debian keeps the server's programs off the PATH. */
function programOf(name) {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : [];
  const paths = versions.sort((a, b) => b - a).map((it) => join(DEBIAN_FOLDER, it, 'bin', name));
  return paths.find((path) => existsSync(path)) ?? name;
}

/** Postgres refuses to run as root. */
function owner() {
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : null;
}

export function freePort() {
  return new Promise((resolve, reject) => {
    const probe = createServer().on('error', reject);
    probe.listen(0, '127.0.0.1', () => {
      const { port } = probe.address();
      probe.close(() => resolve(port));
    });
  });
}

/** Starts a server with Postgres's own defaults, `fsync` among them, plus `settings`. */
export function startPostgres(settings = {}) {
  return launch(settings, 'initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale');
}

/** Starts a hot standby that streams from the server at `url`. */
export function startStandby(url) {
  return launch({}, 'pg_basebackup', '-d', url, '--write-recovery-conf', '--checkpoint=fast');
}

/** Starts PgBouncer in transaction mode before the database at `url`, and gives the URL through it. */
export async function startPooler(url, settings = {}) {
  const [server, pooled] = [new URL(url), new URL(url)];
  pooled.port = await freePort();
  const all = {
    listen_addr: '127.0.0.1',
    listen_port: pooled.port,
    unix_socket_dir: '',
    auth_type: 'any',
    pool_mode: 'transaction',
    server_login_retry: 1,
    log_connections: 0,
    log_disconnections: 0,
    ...settings,
  };
  const folder = mkdtempSync(join(tmpdir(), 'marbled-pooler-'));
  const user = owner();
  if (user) chownSync(folder, user.uid, user.gid);
  const lines = [
    '[databases]',
    `* = host=${server.hostname} port=${server.port || 5432} user=${server.username}`,
    '[pgbouncer]',
    ...Object.entries(all).map(([name, value]) => `${name} = ${value}`),
  ];
  writeFileSync(join(folder, 'pgbouncer.ini'), lines.join('\n'));

  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  const child = spawn('pgbouncer', ['pgbouncer.ini'], { ...user, cwd: folder, env });
  const closed = once(child, 'close').finally(() => rmSync(folder, { recursive: true }));
  await new Promise((resolve, reject) => {
    let log = '';
    child.stderr.on('data', (text) => (log += text).includes('process up') && resolve());
    closed.then(() => reject(new Error(`PgBouncer did not start:\n${log}`)), reject);
  });
  return {
    url: pooled.href,
    async destroy() {
      child.kill('SIGKILL');
      await closed;
    },
  };
}

/** `maker` is the command that fills the data folder. */
async function launch(settings, ...maker) {
  const folder = mkdtempSync(join(tmpdir(), 'marbled-postgres-'));
  const user = owner();
  if (user) chownSync(folder, user.uid, user.gid);
  const data = join(folder, 'data');
  const run = (name, ...args) =>
    promisify(execFile)(programOf(name), ['-D', data, ...args], { ...user, cwd: folder });

  const port = await freePort();
  const all = { port, listen_addresses: '127.0.0.1', unix_socket_directories: folder, ...settings };
  const options = Object.entries(all).map(([name, value]) => `-c ${name}=${value}`);
  const start = () =>
    run('pg_ctl', '-w', '-l', join(folder, 'log'), '-o', options.join(' '), 'start');
  const stop = (mode = 'fast') => run('pg_ctl', '-w', '-m', mode, 'stop');

  await run(...maker, '--no-sync');
  await start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    data,
    start,
    stop,
    promote: () => run('pg_ctl', '-w', 'promote'),
    async destroy() {
      if (existsSync(join(data, 'postmaster.pid'))) await stop('immediate');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
