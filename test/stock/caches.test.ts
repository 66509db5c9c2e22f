import { ApolloLink, gql, HttpLink } from '@apollo/client';
import { GraphQLWsLink } from '@apollo/client/link/subscriptions';
import { fetchExchange, subscriptionExchange } from '@urql/core';
import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { DUEL, playOn, register, seatTable, until } from '../support/api.js';
import { useSharedService } from '../support/service.js';
import { socketUrl } from '../support/streams.js';
import { blockWith, recipe } from './recipes.js';

const service = useSharedService();
const TABLE = blockWith('fragment Table');
const withTable = (text) => gql(text + TABLE);
const GAME = withTable(`query ($id: ID!, $at: Int, $view: String) {
  game(id: $id, at: $at, view: $view) { ...Table }
}`);
const MINE = withTable('query { myGames { nodes { ...Table } edges { node { ...Table } } } }');
const LOG = withTable('query ($id: ID!) { gameLog(gameId: $id) { nodes { game { ...Table } } } }');
const MOVE = withTable(`mutation ($input: MakeMoveInput!) {
  makeMove(input: $input) { game { ...Table } }
}`);
const EVENTS = withTable(`subscription ($id: ID!, $after: Int) {
  gameEvents(gameId: $id, after: $after) { game { ...Table } }
}`);

/** Each gives the same few calls, on the client that the docs set up. */
const LIBRARIES = {
  apollo({ url, headers, fetch, socket }) {
    const link = ApolloLink.split(
      ({ operationType }) => operationType === 'subscription',
      new GraphQLWsLink(socket),
      new HttpLink({ uri: url, headers, fetch }),
    );
    const client = recipe('apolloClient')(link);
    return {
      query: (query, variables) => client.query({ query, variables, fetchPolicy: 'network-only' }),
      mutate: (mutation, variables) => client.mutate({ mutation, variables }),
      follow: (query, variables, next) => client.subscribe({ query, variables }).subscribe(next),
      cached: (query, variables) => client.readQuery({ query, variables }),
    };
  },
  urql({ url, headers, fetch, socket }) {
    const subscriptions = subscriptionExchange({
      forwardSubscription: (request) => ({
        subscribe: (sink) => ({ unsubscribe: socket.subscribe(request, sink) }),
      }),
    });
    const options = { url, fetch, fetchOptions: { headers } };
    const client = recipe('urqlClient')(options, [fetchExchange, subscriptions]);
    return {
      query: (query, variables) =>
        client.query(query, variables, { requestPolicy: 'network-only' }).toPromise(),
      mutate: (mutation, variables) => client.mutation(mutation, variables).toPromise(),
      follow: (query, variables, next) => client.subscription(query, variables).subscribe(next),
      cached: (query, variables) =>
        client.readQuery(query, variables, { requestPolicy: 'cache-only' })?.data,
    };
  },
};

describe.each(Object.keys(LIBRARIES))('the cache of %s', (library) => {
  const sockets = [];
  let warnings;
  beforeEach(() => {
    warnings = jest.spyOn(console, 'warn');
  });
  afterEach(async () => {
    await Promise.all(sockets.splice(0).map((it) => it.dispose()));
    expect(warnings.mock.calls).toEqual([]);
    warnings.mockRestore();
  });

  /** `holdNext` keeps the next answer from the client, and gives the function that lets it go. */
  function clientOf({ headers }) {
    const options = { url: socketUrl(service), webSocketImpl: WebSocket };
    const socket = createClient({ ...options, connectionParams: headers });
    sockets.push(socket);
    let hold;
    async function slowFetch(...args) {
      const [held, response] = [hold, await fetch(...args)];
      hold = null;
      if (held) await new Promise(held);
      return response;
    }
    const url = `${service.url}/graphql`;
    return {
      ...LIBRARIES[library]({ url, headers, fetch: slowFetch, socket }),
      holdNext: () => new Promise((resolve) => (hold = resolve)),
    };
  }

  async function seated(input) {
    const table = await seatTable(service, { ruleset: DUEL, dealer: 1, ...input });
    const client = clientOf(table.players[0]);
    const { id } = table.game;
    await client.query(GAME, { id });
    const heard = [];
    const follow = (after, onEntry) =>
      client.follow(EVENTS, { id, after }, ({ data }) => {
        onEntry?.();
        heard.push(data.gameEvents.game.version);
      });
    const hears = ({ version }) => until(() => heard.includes(version));
    return { table, client, id, follow, hears, live: () => client.cached(GAME, { id }).game };
  }

  test('keeps the live game apart from old versions, the log and other views', async () => {
    const { client, id, live } = await seated();
    const before = structuredClone(live());
    expect((await client.query(GAME, { id, at: 1 })).data.game.status).toBe('waiting');
    expect((await client.query(GAME, { id, view: 'spectator' })).data.game.you).toBeNull();
    const { nodes } = (await client.query(LOG, { id })).data.gameLog;
    expect(nodes.map(({ game }) => game.version)).toEqual([1, 2]);
    expect(live()).toEqual(before);
    expect(client.cached(GAME, { id, at: 1 }).game.version).toBe(1);
  });

  test('moves the live game on with a move’s answer and with a subscription', async () => {
    const { table, client, id, follow, hears, live } = await seated();
    const { version, legalMoves } = live();
    await client.mutate(MOVE, { input: { gameId: id, move: legalMoves[0].move } });
    expect(live().version).toBe(version + 1);
    const subscription = follow(version + 1);
    const now = await playOn(table, 2);
    await hears(now);
    expect(live()).toMatchObject({ version: now.version, cacheKey: now.cacheKey });
    subscription.unsubscribe();
  });

  test.each([
    [
      'a move',
      (client, { id, legalMoves: [{ move }] }) =>
        client.mutate(MOVE, { input: { gameId: id, move } }),
    ],
    ['a read', (client, { id }) => client.query(GAME, { id })],
    ['a list', (client) => client.query(MINE)],
  ])('is not rolled back by the late answer to %s', async (_what, send) => {
    const { table, client, follow, hears, live } = await seated();
    await client.query(MINE);
    const subscription = follow(live().version);
    const held = client.holdNext();
    const late = send(client, live());
    const release = await held;
    const { version } = await playOn(table, 2);
    await hears({ version });
    release();
    await late;
    const versions = () => {
      const { nodes, edges } = client.cached(MINE).myGames;
      return [live().version, nodes[0].version, edges[0].node.version];
    };
    expect(versions()).toEqual([version, version, version]);
    await hears(await playOn(table, 1));
    expect(versions()).toEqual([version + 1, version + 1, version + 1]);
    subscription.unsubscribe();
  });

  test('is not rolled back by a subscription that begins in the past', async () => {
    const { follow, hears, live } = await seated();
    const versions = [];
    const subscription = follow(0, () => versions.push(live().version));
    await hears(live());
    expect(versions).toEqual([2, 2]);
    subscription.unsubscribe();
  });

  test('is not held back by metadata that poses as a newer game', async () => {
    const { table, client, id, live } = await seated();
    const pose = { __typename: 'Game', cacheKey: live().cacheKey, version: 1e9 };
    const other = await table.players[0].create({ ruleset: DUEL, metadata: pose });
    await client.query(gql(`{ game(id: "${other.id}") { metadata } }`));
    await client.mutate(MOVE, { input: { gameId: id, move: live().legalMoves[0].move } });
    expect(live().version).toBe(3);
  });

  test('keeps each board’s holes', async () => {
    const client = clientOf(await register(service));
    const board = gql('query ($game: String!) { board(game: $game) { holes { id x y } } }');
    const tock = structuredClone((await client.query(board, { game: 'tock' })).data);
    expect((await client.query(board, { game: 'marbles' })).data).not.toEqual(tock);
    expect(client.cached(board, { game: 'tock' })).toEqual(tock);
  });

  test('shows a new name in the player’s seats', async () => {
    const { client, live } = await seated();
    await client.mutate(gql('mutation { done: renameMe(input: { name: "New" }) { id name } }'));
    expect(live().seats.map(({ player }) => player.name)).toEqual(['New', 'Seat 1']);
  });
});
