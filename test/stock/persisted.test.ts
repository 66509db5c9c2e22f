import { ApolloClient, gql, HttpLink, InMemoryCache } from '@apollo/client';
import { PersistedQueryLink } from '@apollo/client/link/persisted-queries';
import { useService } from '../support/service.js';
import { persisted, sha256, strangerAt } from './requests.js';

const service = useService({
  RATE_LIMIT: 'on',
  RATE_HEAVY: '2',
  RATE_ADDRESS_FACTOR: '1',
  TRUST_PROXY: 'loopback',
});
const stranger = () => strangerAt(service);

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
