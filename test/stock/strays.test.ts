import { hash } from 'node:crypto';
import { ApolloClient, gql, HttpLink, InMemoryCache } from '@apollo/client';
import { PersistedQueryLink } from '@apollo/client/link/persisted-queries';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { Caller, refusal } from '../support/api.js';
import { useService } from '../support/service.js';
import { socketUrl } from '../support/streams.js';

const ALLOWED = 40;
const service = useService({
  RATE_LIMIT: 'on',
  RATE_READS: String(ALLOWED),
  RATE_HEAVY: '2',
  RATE_ADDRESS_FACTOR: '1',
  TRUST_PROXY: 'loopback',
});
const sha256 = (text) => hash('sha256', text);
const persisted = (sha256Hash) => ({ persistedQuery: { version: 1, sha256Hash } });

let addresses = 0;
/** A caller with an address, and so with allowances, of its own. */
function stranger() {
  const headers = { 'x-forwarded-for': `192.0.2.${++addresses}` };
  return Object.defineProperty(new Caller(service), 'headers', { value: headers });
}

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

describe('persisted queries', () => {
  const send = async (caller, body) => (await caller.post('/graphql', body)).body;
  const offer = (caller, query) => send(caller, { query, extensions: persisted(sha256(query)) });
  async function codeByHash(query, caller = stranger()) {
    const { errors } = await send(caller, { extensions: persisted(sha256(query)) });
    return errors?.[0].extensions.code ?? 'known';
  }

  test('Apollo’s link sends the text once, and from then on a hash by GET', async () => {
    const sent = [];
    const http = new HttpLink({
      uri: `${service.url}/graphql`,
      fetch: (url, init) => (sent.push(init.method), fetch(url, init)),
    });
    const link = new PersistedQueryLink({ sha256, useGETForHashedQueries: true }).concat(http);
    const client = new ApolloClient({ link, cache: new InMemoryCache() });
    const query = gql('{ board(game: "tock") { sides } }');
    for (let times = 0; times < 2; times++)
      expect((await client.query({ query, fetchPolicy: 'no-cache' })).data.board.sides).toBe(4);
    expect(sent).toEqual(['GET', 'POST', 'GET']);
  });

  test('no text is kept under another’s hash, nor an invalid or a long one', async () => {
    const caller = stranger();
    const [wanted, invalid, long] = ['{ a: __typename }', '{ b }', '{ __typename }'.padEnd(16_001)];
    const forged = await send(caller, { query: long, extensions: persisted(sha256(wanted)) });
    expect(forged.errors[0].extensions.code).toBe('INVALID_INPUT');
    await offer(caller, invalid);
    expect((await offer(caller, long)).data).toEqual({ __typename: 'Query' });
    for (const query of [wanted, invalid, long])
      expect(await codeByHash(query)).toBe('PERSISTED_QUERY_NOT_FOUND');
  });

  test('one address fills only its share, and its other documents still run', async () => {
    const caller = stranger();
    const filler = (number) => `{ __typename } # ${number}`.padEnd(16_000);
    for (let number = 0; number < 30; number++)
      expect((await offer(caller, filler(number))).errors).toBeUndefined();
    expect(await codeByHash(filler(0))).toBe('known');
    expect(await codeByHash(filler(29))).toBe('PERSISTED_QUERY_NOT_FOUND');
    await offer(stranger(), filler(29));
    expect(await codeByHash(filler(29))).toBe('known');
  });

  test('reading the schema by a hash is charged as by its text', async () => {
    const [caller, query] = [stranger(), '{ __schema { queryType { name } } }'];
    await offer(caller, query);
    expect(await codeByHash(query, caller)).toBe('known');
    expect(await codeByHash(query, caller)).toBe('RATE_LIMITED');
  });

  test.each([persisted({ toString: 1 }), persisted(), { persistedQuery: 7 }])(
    '%j gets a coded error',
    async (extensions) => {
      const { errors } = await send(stranger(), { extensions });
      expect(errors[0].extensions.code).toMatch(/^(INVALID_INPUT|PERSISTED_QUERY_NOT_FOUND)$/);
    },
  );
});
