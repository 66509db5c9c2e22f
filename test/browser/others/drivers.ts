/** Firefox and WebKit as Debian builds them, which Playwright cannot drive. Each speaks a form of WebDriver. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { until } from '../../support/api.js';

const clickAt = ({ x, y }) => [
  {
    type: 'pointer',
    id: 'mouse',
    actions: [
      { type: 'pointerMove', x, y },
      { type: 'pointerDown', button: 0 },
      { type: 'pointerUp', button: 0 },
    ],
  },
];

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Runs a program with a home folder of its own, and gives the function that ends it with its children. */
async function launch(command, argumentsIn) {
  const home = mkdtempSync(join(tmpdir(), 'marbled-browser-'));
  const child = spawn(command, argumentsIn(home), {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, HOME: home },
  });
  await once(child, 'spawn');
  const exited = once(child, 'exit');
  return async () => {
    process.kill(-child.pid);
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  };
}

/** All that the browser asks for goes to the proxy on `proxyPort`. */
export async function startFirefox(proxyPort, onStop) {
  const port = await freePort();
  const settings = {
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': proxyPort,
    'network.proxy.share_proxy_settings': true,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': proxyPort,
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
    'dom.security.https_first': false,
  };
  onStop(
    await launch('firefox-esr', (home) => {
      const lines = Object.entries(settings).map(
        ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`,
      );
      writeFileSync(join(home, 'user.js'), lines.join('\n'));
      return ['--headless', '--no-remote', '--profile', home, '--remote-debugging-port', `${port}`];
    }),
  );
  const socket = await until(() => {
    const attempt = new WebSocket(`ws://127.0.0.1:${port}/session`);
    return once(attempt, 'open').then(
      () => attempt,
      () => null,
    );
  });
  let sent = 0;
  const send = async (method, params) => {
    socket.send(JSON.stringify({ id: ++sent, method, params }));
    const { result, message } = JSON.parse((await once(socket, 'message'))[0]);
    if (!result || result.type === 'exception')
      throw new Error(message ?? result.exceptionDetails.text);
    return result;
  };
  await send('session.new', { capabilities: {} });
  const { context } = await send('browsingContext.create', { type: 'tab' });
  return {
    open: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    click: (point) => send('input.performActions', { context, actions: clickAt(point) }),
    async evaluate(code) {
      const expression = `JSON.stringify((${code}) ?? null)`;
      const { result } = await send('script.evaluate', {
        expression,
        target: { context },
        awaitPromise: false,
      });
      return JSON.parse(result.value);
    },
  };
}

export async function startWebKit(proxyPort, onStop) {
  const port = await freePort();
  onStop(await launch('xvfb-run', () => ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`]));
  const root = `http://127.0.0.1:${port}`;
  await until(() => fetch(`${root}/status`).catch(() => null));
  const send = async (path, body) => {
    const answer = await fetch(root + path, { method: 'POST', body: JSON.stringify(body) });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  const proxy = {
    proxyType: 'manual',
    httpProxy: `127.0.0.1:${proxyPort}`,
    sslProxy: `127.0.0.1:${proxyPort}`,
  };
  const { sessionId } = await send('/session', { capabilities: { alwaysMatch: { proxy } } });
  const command = (name, body) => send(`/session/${sessionId}/${name}`, body);
  return {
    open: (url) => command('url', { url }),
    click: (point) => command('actions', { actions: clickAt(point) }),
    evaluate: (code) => command('execute/sync', { script: `return (${code}) ?? null`, args: [] }),
  };
}
