import WebSocket from 'ws';
import { Caller, DUEL, playOn, refusal, register, seatTable, until } from '../support/api.js';
import { useSharedService } from '../support/service.js';
import { socketUrl } from '../support/streams.js';
import { recipe } from './recipes.js';

const service = useSharedService();
const nobody = new Caller(service);

describe('node', () => {
  const NODE = `query ($id: ID!) {
    node(id: $id) { __typename id ... on Game { view invite seats { hand } } ... on Player { name } }
  }`;

  test('shows a game to each caller just as the ordinary read does', async () => {
    for (const visibility of ['private', 'public']) {
      const { game, players } = await seatTable(service, { ruleset: DUEL, visibility });
      const { id } = game;
      for (const caller of [...players, await register(service), nobody]) {
        const { status, body: read } = await caller.get(`/v1/games/${id}`);
        const { data, errors } = await caller.graphql(NODE, { id });
        const rest = await caller.get(`/v1/nodes/${id}`);
        if (status === 404) {
          expect([data.node, errors[0].extensions.code]).toEqual([null, 'NOT_FOUND']);
          expect(rest.body).toEqual((await caller.get('/v1/nodes/none')).body);
          continue;
        }
        const [{ view, invite }, seats] = [read, read.seats.map(({ hand }) => ({ hand }))];
        expect(data.node).toEqual({ __typename: 'Game', id, view, invite, seats });
        expect(rest.body).toEqual({ id, type: 'Game', game: read, player: null });
      }
    }
  });

  test('finds a player, until the account is deleted', async () => {
    const { id, token } = await register(service, 'West');
    const { data } = await nobody.graphql(NODE, { id });
    expect(data.node).toEqual({ __typename: 'Player', id, name: 'West' });
    expect((await nobody.read(`/v1/nodes/${id}`)).player).toEqual({ id, name: 'West', bot: false });
    await new Caller(service, token).ok('delete', '/v1/me');
    expect(refusal(await nobody.get(`/v1/nodes/${id}`))).toBe('404 NOT_FOUND');
  });

  test('is implemented only by the types that it gives', async () => {
    const { data } = await nobody.graphql('{ __type(name: "Node") { possibleTypes { name } } }');
    expect(data.__type.possibleTypes).toEqual([{ name: 'Game' }, { name: 'Player' }]);
  });
});

test('the recipe for graphql-ws hears each entry once, over lost connections, to a lasting refusal', async () => {
  const table = await seatTable(service, { ruleset: DUEL });
  const [player] = table.players;
  const [heard, ends, sockets] = [[], [], []];
  const stop = recipe('followGame')({
    gameId: table.game.id,
    onEntry: ({ version }) => heard.push(version),
    onEnd: (errors) => ends.push(errors[0].extensions.code),
    url: socketUrl(service),
    connectionParams: player.headers,
    webSocketImpl: WebSocket,
    retryWait: async () => undefined,
    on: { connected: (socket) => sockets.push(socket) },
  });
  for (let drops = 0; drops < 3; drops++) {
    const { version } = await playOn(table, 2);
    await until(() => heard.includes(version));
    sockets.at(-1).terminate();
  }
  const { version } = await playOn(table, 1);
  await until(() => heard.includes(version));
  expect([heard, sockets.length]).toEqual([Array.from({ length: version }, (_, n) => n + 1), 4]);

  const [{ id }] = (await player.read('/v1/me/tokens')).items;
  await player.ok('delete', `/v1/me/tokens/${id}`);
  expect(await until(() => ends[0])).toBe('UNAUTHENTICATED');
  await stop();
});
