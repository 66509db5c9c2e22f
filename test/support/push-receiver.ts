import { createECDH, randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';

/** What a service needs to push to loopback. */
export const PUSH_SETTINGS = {
  PUSH_CONTACT: 'mailto:ops@example.com',
  WEBHOOK_ALLOW_PRIVATE: 'true',
};

/** A push service on loopback for a suite, with the browsers behind it. */
export function usePushReceiver() {
  const browsers = new Map();
  const server = createServer(async (request, response) => {
    const { browser, privateKey } = browsers.get(request.url);
    const keys = { version: 'aes128gcm', privateKey, authSecret: browser.subscription.keys.auth };
    const payload = JSON.parse(ece.decrypt(await buffer(request), keys));
    const push = { ...payload, headers: request.headers };
    (browser.status === 201 ? browser.pushes : browser.refused).push(push);
    if (browser.status === 'reset') request.socket.resetAndDestroy();
    else if (browser.status) response.writeHead(browser.status, browser.headers).end();
  });
  beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
  afterServices(() => server.close().closeAllConnections());

  /** Its `pushes` are decrypted. Set its `status` to have them refused: to a number, `reset` or null for silence. */
  function newBrowser() {
    const [path, privateKey] = [`/${randomUUID()}`, createECDH('prime256v1')];
    const subscription = {
      endpoint: `http://127.0.0.1:${server.address().port}${path}`,
      expirationTime: null,
      keys: {
        p256dh: privateKey.generateKeys('base64url'),
        auth: randomBytes(16).toString('base64url'),
      },
    };
    const browser = { subscription, pushes: [], refused: [], status: 201 };
    browsers.set(path, { browser, privateKey });
    return browser;
  }

  async function subscribe(player, choices = {}) {
    const browser = newBrowser();
    await player.ok('post', '/v1/me/push-subscriptions', { ...browser.subscription, ...choices });
    return browser;
  }

  return { newBrowser, subscribe };
}
