import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { refusal } from '../support/api.js';
import { useService } from '../support/service.js';
import { socketUrl } from '../support/streams.js';
import { persisted, sha256, strangerAt } from './requests.js';

const ALLOWED = 40;
const service = useService({
  RATE_LIMIT: 'on',
  RATE_READS: String(ALLOWED),
  RATE_HEAVY: '2',
  RATE_ADDRESS_FACTOR: '1',
  TRUST_PROXY: 'loopback',
});
const stranger = () => strangerAt(service);

describe('requests that reach no operation are limited', () => {
  const json = { 'content-type': 'application/json' };
  const graphql = (body) => (it) => it.post('/graphql', body);
  const KNOWN = '{ decks { nodes { id } } }';

  test.each([
    ['an unknown route', 404, (it) => it.get('/v1/nowhere')],
    ['a body that is not JSON', 400, (it) => it.post('/v1/players', '{', json)],
    ['a body with no document', 400, graphql({ other: 1 })],
    ['a document that does not parse', 400, graphql({ query: '{' })],
    ['an invalid document', 400, (it) => it.get('/graphql?query={nothing}')],
    ['a missing variable', 400, graphql({ query: 'query ($id: ID!) { game(id: $id) { id } }' })],
    ['a document that asks for no operation', 200, graphql({ query: '{ __typename }' })],
    ['an unknown hash', 200, graphql({ extensions: persisted(sha256('unknown')) })],
  ])('%s', async (_what, status, send) => {
    const caller = stranger();
    await stranger().graphql(KNOWN);
    for (let sent = 0; sent < ALLOWED; sent++) expect((await send(caller)).status).toBe(status);
    const { status: last, text, headers } = await send(caller);
    expect([last, text.includes('RATE_LIMITED')]).toEqual([429, true]);
    expect(Number(headers['retry-after'])).toBeGreaterThan(0);

    expect((await caller.post('/graphql', { query: '{ unseen: me { id } }' })).status).toBe(429);
    expect((await caller.graphql(KNOWN)).errors).toBeUndefined();
    expect((await caller.get('/v1/decks')).status).toBe(200);
    expect((await send(stranger())).status).toBe(status);
  });

  test.each([
    [{ query: '{ nothing }' }, 'INVALID_INPUT'],
    [{ query: KNOWN, operationName: 'Other' }, 'INVALID_INPUT'],
    [{ query: '{ __typename }' }, undefined],
  ])('over a WebSocket, %j', async (payload, code) => {
    const { headers } = stranger();
    const webSocketImpl = class extends WebSocket {
      constructor(url, protocol) {
        super(url, protocol, { headers });
      }
    };
    const client = createClient({ url: socketUrl(service), webSocketImpl, lazyCloseTimeout: 5000 });
    async function codeOf(sent) {
      const next = client.iterate(sent).next();
      const errors = await next.then(({ value }) => value.errors).catch((thrown) => thrown);
      return errors?.[0].extensions.code;
    }
    expect(await codeOf({ query: KNOWN })).toBeUndefined();
    for (let sent = 0; sent < ALLOWED; sent++) expect(await codeOf(payload)).toBe(code);
    expect(await codeOf(payload)).toBe('RATE_LIMITED');
    expect(await codeOf({ query: KNOWN })).toBeUndefined();
    await client.dispose();
  });

  test('a new document pays by its length, and is told only its first errors', async () => {
    const caller = stranger();
    const long = (name) => ({ query: `{ ${name} b c d e f g ${' '.repeat(2000)} }` });
    expect((await caller.post('/graphql', long('a'))).body.errors).toHaveLength(4);
    expect((await caller.post('/graphql', long('h'))).status).toBe(429);
  });

  test('but a refusal by an operation is not counted as one', async () => {
    const caller = stranger();
    for (let sent = 0; sent < ALLOWED; sent++) {
      await caller.get('/v1/games/none');
      await caller.graphql('{ me { id } }');
    }
    expect(refusal(await caller.get('/v1/nowhere'))).toBe('404 NOT_FOUND');
  });
});
