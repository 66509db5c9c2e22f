import fc from 'fast-check';
import { getNamedType, isLeafType } from 'graphql';
import { botGame, botsAt, DUEL, register } from '../support/api.js';
import { ADMIN_TOKEN, newApplication, operatorOf } from '../support/applications.js';
import { spec } from '../support/contract.native.js';
import { schema } from '../support/selection.js';
import { useService } from '../support/service.js';

// The suite also fails if the service logs a fault of its own.
const service = useService({ ADMIN_TOKEN });
const SEED = Number(process.env.FUZZ_SEED ?? 1);
const RUNS = Number(process.env.FUZZ_RUNS ?? 40);
const NASTY = [
  '',
  ' ',
  '\0',
  '\ud800',
  '__proto__',
  'constructor',
  "'",
  '%',
  '../',
  '-1',
  '1e99',
  'all',
  'pass',
  '7S:',
  'x'.repeat(300),
  0,
  -1,
  1,
  3,
  0.5,
  2 ** 31 - 1,
  2 ** 31,
  1e300,
  true,
  null,
  [],
  [[]],
  [null],
  {},
  { toString: 1 },
];
/** These would end the fuzzer's own access, or make the service call out. */
const SPARED = ['deleteMe', 'createWebhook'];
let player, ids, record, application, adminIds;

/** Whom an operation is for, and the ids to try. The operator's are ones that it may ruin. */
function rolesOf(name) {
  if (name.startsWith('admin')) return { caller: operatorOf(service), known: adminIds };
  return { caller: /[aA]ppPlayer/.test(name) ? application : player, known: ids };
}

beforeAll(async () => {
  const ended = await botGame(service, { ruleset: DUEL, seed: 'fuzz', visibility: 'public' });
  player = await register(service);
  const running = await player.create({ ruleset: DUEL, bots: botsAt([1]), hints: true });
  const waiting = await player.create({ ruleset: { game: 'tock' } });
  const fork = await player.act(
    await player.act(ended.game, 'fork', { at: 9, bots: botsAt([1]) }),
    'resign',
  );
  record = await player.read(`/v1/games/${fork.id}/export`);
  ids = [ended.game.id, running.id, waiting.id, player.id];
  application = await newApplication(service);
  const [spare, doomed] = [await newApplication(service), await register(service)];
  const table = await doomed.create({ ruleset: DUEL, bots: botsAt([1]) });
  adminIds = [spare.id, doomed.id, table.id, (await spare.player('p')).id];
});

const anyValue = fc.oneof(
  fc.constantFrom(...NASTY),
  fc.jsonValue({ maxDepth: 2 }),
  fc.string({ unit: 'binary' }),
);
const pathsIn = (value) => [
  [],
  ...(value && typeof value === 'object'
    ? Object.keys(value).flatMap((key) => pathsIn(value[key]).map((path) => [key, ...path]))
    : []),
];

/** A copy of a good value with one part of it replaced or removed. */
function spoilt(good) {
  const put = (value, [key, ...rest], part) =>
    key === undefined
      ? part
      : Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
          [key]: put(value[key], rest, part),
        });
  return fc
    .tuple(fc.constantFrom(...pathsIn(good)), fc.option(anyValue, { nil: undefined }))
    .map(([path, part]) => put(good, path, part));
}

/** The spec's example of a body, with every field that it leaves out. */
function goodBody({ requestBody }) {
  const {
    schema: { $ref },
    example,
  } = requestBody?.content['application/json'] ?? { schema: {} };
  const { properties = {} } = spec.components.schemas[$ref?.split('/').at(-1)] ?? {};
  return {
    ...Object.fromEntries(
      Object.keys(properties)
        .filter((key) => key !== 'seat')
        .map((key) => [key, undefined]),
    ),
    ...example,
  };
}

const samples = (arbitrary, numRuns = RUNS) => fc.sample(arbitrary, { seed: SEED, numRuns });
const inUrl = (value) =>
  encodeURIComponent((typeof value === 'string' ? value : JSON.stringify(value)).toWellFormed());
const ROUTES = Object.entries(spec.paths)
  .flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => [
      operation.operationId,
      method,
      path,
      operation,
    ]),
  )
  .filter(([name]) => !SPARED.includes(name));

test.each(ROUTES)('%s gives no 500 over REST', async (name, method, path, operation) => {
  const { caller, known } = rolesOf(name);
  const queries = operation.parameters.filter((it) => it.in === 'query').map((it) => it.name);
  const requests = fc.record({
    id: fc.oneof({ arbitrary: fc.nat(3).map((index) => known[index]), weight: 5 }, anyValue),
    query: fc.dictionary(fc.constantFrom('unknown', ...queries, ...queries), anyValue, {
      maxKeys: Math.min(1, queries.length),
    }),
    body: spoilt(goodBody(operation)),
    key: fc.option(fc.stringMatching(/^[!-~]{1,3}$/)),
  });
  for (const { id, query, body, key } of samples(
    requests,
    /signIn|Credentials|^admin/.test(name) ? 10 : RUNS,
  )) {
    const search = Object.entries(query)
      .map(([field, value]) => `${field}=${inUrl(value)}`)
      .join('&');
    const url = `${service.url}${path.replace(/{\w+}/g, () => inUrl(id))}?${search}`;
    const headers = {
      ...caller.headers,
      'content-type': 'application/json',
      ...(key && { 'idempotency-key': key }),
    };
    const response = await fetch(url, {
      method: method.toUpperCase(),
      headers,
      body: method === 'get' ? undefined : JSON.stringify(body),
    });
    const problem = response.status >= 400 ? await response.json() : await response.body?.cancel();
    expect([url, body, response.status < 500, response.ok || typeof problem.code]).toEqual([
      url,
      body,
      true,
      response.ok || 'string',
    ]);
  }
});

const FIELDS = [
  ['query', schema.getQueryType()],
  ['mutation', schema.getMutationType()],
]
  .flatMap(([kind, root]) =>
    Object.values(root.getFields()).map((field) => [field.name, kind, field]),
  )
  .filter(([name, , { args }]) => args.length > 0 && !SPARED.includes(name));

test.each(FIELDS)('%s gives no internal error over GraphQL', async (name, kind, { args, type }) => {
  const { caller, known } = rolesOf(name);
  const declared = args.map((arg) => `$${arg.name}: ${arg.type}`).join();
  const query = `${kind} (${declared}) { ${name}(${args.map((arg) => `${arg.name}: $${arg.name}`).join()}) ${isLeafType(getNamedType(type)) ? '' : '{ __typename }'} }`;
  const fields = kind === 'mutation' ? Object.values(getNamedType(args[0].type).getFields()) : args;
  const example =
    name === 'importGame' ? { record: '{}' } : goodBody(ROUTES.find(([it]) => it === name)[3]);
  const inputs = fc
    .nat(3)
    .chain((index) =>
      spoilt(
        Object.fromEntries(
          fields.map((it) => [
            it.name,
            /^(id|gameId)$/.test(it.name) ? known[index] : example[it.name],
          ]),
        ),
      ),
    );
  for (const input of samples(inputs, /signIn|Credentials|^admin/.test(name) ? 10 : RUNS)) {
    const { status, body } = await caller.post('/graphql', {
      query,
      variables: kind === 'mutation' ? { input } : input,
    });
    expect([input, status < 500, body.errors?.[0].extensions.code]).not.toEqual([
      input,
      expect.anything(),
      'INTERNAL',
    ]);
    expect(status).toBeLessThan(500);
  }
});

test('a spoilt record is refused with a reason, or else is a game that can be read, drawn and exported', async () => {
  const outcomes = new Set();
  for (const bad of samples(spoilt(record), RUNS * 15)) {
    const { status, body } = await player.post('/v1/games/import', JSON.stringify(bad), {
      'content-type': 'application/json',
    });
    outcomes.add(status);
    if (status !== 201) continue;
    for (const route of [
      '?at=1&view=all',
      '/log?include=game',
      '/board.svg',
      '/export',
      '/deck/proof',
    ]) {
      await player.read(`/v1/games/${body.id}${route}`);
    }
  }
  expect([...outcomes].filter((status) => status !== 400).sort()).toEqual([201, 422]);
});

test('nonsense in place of a move gets a coded refusal', async () => {
  const { id, position } = await player.create({
    ruleset: DUEL,
    dealer: 1,
    bots: botsAt([1]),
    seed: 'fuzz',
  });
  const pieces = fc.constantFrom(
    ':',
    '-',
    '=',
    ',',
    'b0',
    'b9',
    't0',
    't999',
    'h0.1',
    'h7.9',
    'c',
    'd6',
    'X1',
    '7',
    ' ',
    '\n',
  );
  const moves = fc
    .tuple(fc.constantFrom(...position.hand), fc.array(pieces, { maxLength: 7 }))
    .map(([card, rest]) => `${card}:${rest.join('')}`);
  for (const move of samples(moves, RUNS * 5)) {
    expect([200, 400, 409, 422]).toContain(
      (await player.post(`/v1/games/${id}/moves`, { move })).status,
    );
  }
});
