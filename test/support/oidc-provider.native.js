import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import Provider from 'oidc-provider';
import MemoryAdapter from 'oidc-provider/lib/adapters/memory_adapter.js';

export { SignJWT, UnsecuredJWT } from 'jose';

const LOGIN_PAGE = `<!doctype html><title>Provider</title>
  <form method="post"><label>User <input name="user"></label><button>Continue</button></form>`;
const LIFETIMES = ['AccessToken', 'Grant', 'IdToken', 'Interaction', 'Session'];

export async function newKey() {
  const { privateKey } = await generateKeyPair('ES256', { extractable: true });
  return { ...(await exportJWK(privateKey)), kid: randomUUID(), alg: 'ES256' };
}

/** A real OpenID provider on loopback. Anyone may sign in as any user, whose name is in their userinfo. */
export class OidcProvider {
  issuer = '';
  /** The paths that it has been asked for. */
  requests = [];
  /** Answers in its place, if it is set. */
  fault = null;
  #clients = [];
  #provider;
  #answer;
  #server = createServer((request, response) => {
    this.requests.push(request.url);
    if (this.fault) this.fault(request, response);
    else if (request.url.startsWith('/interaction/')) void this.#interact(request, response);
    else this.#answer(request, response);
  });

  async start() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.issuer = `http://127.0.0.1:${this.#server.address().port}`;
    this.publish([await newKey()]);
    return this;
  }

  stop() {
    this.#server.close().closeAllConnections();
  }

  addClient(id, redirectUri, secret) {
    this.#clients.push({
      client_id: id,
      redirect_uris: [redirectUri],
      id_token_signed_response_alg: 'ES256',
      ...(secret ? { client_secret: secret } : { token_endpoint_auth_method: 'none' }),
    });
    this.publish(this.keys);
  }

  /** From now on it has these keys, and signs with the first. */
  publish(keys) {
    this.keys = keys;
    this.#provider = new Provider(this.issuer, {
      // It warns of its own, unless that is chosen.
      adapter: (model) => new MemoryAdapter(model),
      clients: this.#clients,
      jwks: { keys },
      cookies: { keys: ['only for tests'] },
      claims: { profile: ['name'] },
      features: { devInteractions: { enabled: false } },
      pkce: { required: () => true },
      ttl: Object.fromEntries(LIFETIMES.map((it) => [it, 600])),
      clientBasedCORS: () => true,
      findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, name: `User ${sub}` }) }),
    });
    this.#answer = this.#provider.callback();
  }

  /** The claims of a sound token, with some changed. */
  claims(changes) {
    const iat = Math.floor(Date.now() / 1000);
    return { iss: this.issuer, aud: 'marbled', sub: randomUUID(), iat, exp: iat + 600, ...changes };
  }

  sign(changes = {}, { key = this.keys[0], ...header } = {}) {
    const token = new SignJWT(this.claims(changes));
    return token.setProtectedHeader({ alg: key.alg, kid: key.kid, ...header }).sign({ ...key });
  }

  /** Does what a browser would, and gives the query that it is sent back with. */
  async visit(url, user) {
    const cookies = [];
    while (url.startsWith(this.issuer)) {
      const form = url.includes('/interaction/') && { method: 'POST', body: `user=${user}` };
      const headers = { cookie: cookies.join('; ') };
      const answer = await fetch(url, { ...form, headers, redirect: 'manual' });
      cookies.unshift(...answer.headers.getSetCookie().map((it) => it.split(';')[0]));
      if (answer.status !== 303) throw new Error(await answer.text());
      url = new URL(answer.headers.get('location'), url).href;
    }
    return new URL(url).search;
  }

  async #interact(request, response) {
    if (request.method === 'GET')
      return response.setHeader('content-type', 'text/html').end(LOGIN_PAGE);
    const accountId = new URLSearchParams(await text(request)).get('user');
    const { params } = await this.#provider.interactionDetails(request, response);
    const grant = new this.#provider.Grant({ accountId, clientId: params.client_id });
    grant.addOIDCScope(params.scope);
    const result = accountId
      ? { login: { accountId }, consent: { grantId: await grant.save() } }
      : { error: 'access_denied' };
    await this.#provider.interactionFinished(request, response, result);
  }
}
