import { getNamedType } from 'graphql';
import { botGame, DUEL, register } from '../support/api.js';
import { spec } from '../support/contract.native.js';
import { everything, schema } from '../support/selection.js';
import { useSharedService } from '../support/service.js';
import { subscribe } from '../support/streams.js';

const service = useSharedService();
const OPERATIONS = Object.values(spec.paths).flatMap(Object.values);
const FIELDS = {
  ...schema.getQueryType().getFields(),
  ...schema.getMutationType().getFields(),
  ...schema.getSubscriptionType().getFields(),
};

test('each REST operation is a GraphQL field of the same name, and there is no other', () => {
  expect(Object.keys(FIELDS).sort()).toEqual(
    OPERATIONS.map(({ operationId }) => operationId).sort(),
  );
});

test('each takes the same input, but for what belongs to its transport', () => {
  const RENAMED = { 'Idempotency-Key': 'idempotencyKey', limit: 'first' };
  const REST_ONLY = ['ticket', 'include', 'Last-Event-ID', 'Act-As', 'Prefer', 'lang'];
  // GraphQL gives sentences where they are selected.
  const asksForText = (name, operationId) => name === 'text' && operationId !== 'sendMessage';
  // REST sends these whole, where GraphQL must give pages.
  const STREAMED = ['myData', 'adminExportPlayer'];
  const idsAlike = (names) =>
    names.map((name) => name.replace(/^(game|webhook|tournament)Id$/, 'id')).sort();

  for (const { operationId, parameters, requestBody } of OPERATIONS) {
    const body =
      spec.components.schemas[
        requestBody?.content['application/json'].schema.$ref.split('/').at(-1)
      ];
    const inBody = operationId === 'importGame' ? ['record'] : Object.keys(body?.properties ?? {});
    const rest = [...parameters.map(({ name }) => RENAMED[name] ?? name), ...inBody].filter(
      (name) => !REST_ONLY.includes(name) && !asksForText(name, operationId),
    );
    if (STREAMED.includes(operationId)) rest.push('after');
    const graphql = FIELDS[operationId].args.flatMap(({ name, type }) =>
      name === 'input' ? Object.keys(getNamedType(type).getFields()) : name,
    );
    expect([operationId, idsAlike(graphql)]).toEqual([operationId, idsAlike(rest)]);
  }
});

/** REST leaves out an optional field that is unused, where GraphQL must give null. */
function asRestSends(answer, rest) {
  if (typeof answer !== 'object' || !answer || !rest) return answer;
  if (Array.isArray(answer)) return answer.map((item, index) => asRestSends(item, rest[index]));
  const sent = Object.entries(answer).filter(([name, value]) => value !== null || name in rest);
  return Object.fromEntries(sent.map(([name, value]) => [name, asRestSends(value, rest[name])]));
}

test('every read gives the same answer in both', async () => {
  const { host, game } = await botGame(service, {
    ruleset: DUEL,
    visibility: 'public',
    metadata: { a: [null] },
  });
  const [base, gameId] = [`/v1/games/${game.id}`, `gameId: "${game.id}"`];
  const READS = [
    ['/v1/me', 'me'],
    [`/v1/players/${host.id}`, 'player', `id: "${host.id}"`],
    [`/v1/players/${host.id}/stats`, 'playerStats', `id: "${host.id}"`],
    ['/v1/me/tokens', 'myTokens'],
    ['/v1/me/games', 'myGames'],
    ['/v1/games', 'games'],
    ['/v1/rulesets?limit=5', 'rulesets', 'first: 5'],
    ['/v1/presets', 'presets'],
    ['/v1/decks', 'decks'],
    ['/v1/boards?game=marbles', 'board', 'game: "marbles"'],
    [`/v1/invites/${game.invite}`, 'gameByInvite', `code: "${game.invite}"`],
    [`${base}?at=30&view=all&text=true`, 'game', `id: "${game.id}", at: 30, view: "all"`],
    [
      `${base}/log?view=1&after=3&limit=40&text=true`,
      'gameLog',
      `${gameId}, view: "1", after: "3", first: 40`,
    ],
    [`${base}/rules`, 'gameRules', gameId],
    [`${base}/deck`, 'gameDeck', gameId],
    [`${base}/deck/proof`, 'dealProof', gameId],
    [`${base}/export`, 'exportGame', gameId],
    [`${base}/review`, 'gameReview', gameId],
    [`${base}/board.svg?at=9`, 'boardSvg', `${gameId}, at: 9`],
    [
      `${base}/board.png?facing=1&labels=holes`,
      'boardPng',
      `${gameId}, facing: 1, labels: "holes"`,
    ],
  ];
  for (const [path, field, args] of READS) {
    const { name } = getNamedType(FIELDS[field].type);
    const notInRecords = field === 'exportGame' ? ['GameRecord.json', 'Entry.text'] : [];
    const selection = everything(name, ['Entry.game', `${name}.edges`, ...notInRecords]);
    const { data, errors } = await host.graphql(
      `{ ${field}${args ? `(${args})` : ''} ${selection} }`,
    );
    const { nodes, pageInfo } = data?.[field] ?? {};
    const answer = nodes
      ? { items: nodes, next: pageInfo.hasNextPage ? pageInfo.endCursor : null }
      : data?.[field];
    const rest = await host.read(path);
    // A record names only its bot accounts as such.
    if (field === 'exportGame') rest.players = rest.players.map((it) => ({ bot: false, ...it }));
    const expected = nodes
      ? { ...rest, next: rest.next?.toString() ?? null }
      : Buffer.isBuffer(rest)
        ? rest.toString(field === 'boardPng' ? 'base64' : 'utf8')
        : rest;
    expect([field, errors, asRestSends(answer, expected)]).toEqual([field, undefined, expected]);
  }
});

test('mutations run over HTTP and over a WebSocket alike', async () => {
  const player = await register(service);
  const create =
    'mutation { createGame(input: { ruleset: { game: "tock" }, seat: null, metadata: { a: [1] } }) { you metadata } }';
  const expected = { you: null, metadata: { a: [1] } };
  expect((await player.graphql(create)).data.createGame).toEqual(expected);
  expect(await subscribe(player, create).end()).toEqual([expected]);
  expect(await player.graphql('mutation { deleteMe }')).toEqual({ data: { deleteMe: true } });

  const refused = subscribe(player, create);
  await refused.end();
  expect(refused.errors).toMatchObject([{ extensions: { code: 'UNAUTHENTICATED' } }]);
});
