// A throwaway Postgres server on loopback, for tests and benchmarks.
import { execFile, execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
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
