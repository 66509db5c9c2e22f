import { readFileSync } from 'node:fs';
import { codegen } from '@graphql-codegen/core';
import * as typescript from '@graphql-codegen/typescript';
import { buildClientSchema, getIntrospectionQuery, parse, printSchema } from 'graphql';
import { REFUSAL_REASONS } from '../../src/engine/index.js';
import { Config } from '../../src/platform/config.js';
import { Caller } from '../support/api.js';
import { faultsAgainst, spec } from '../support/contract.native.js';
import { schema } from '../support/selection.js';
import { useSharedService } from '../support/service.js';

const service = useSharedService();
const nobody = new Caller(service);
const read = (path) => readFileSync(path, 'utf8');
const OPERATIONS = Object.values(spec.paths).flatMap(Object.values);

test('openapi/ is what the service serves; if not, run `npm run specs`', async () => {
  expect(await nobody.read('/openapi.json')).toEqual(spec);
  expect(await nobody.read('/game-record.schema.json')).toEqual(
    JSON.parse(read('openapi/game-record.schema.json')),
  );
  const { data } = await nobody.graphql(getIntrospectionQuery());
  expect(`${printSchema(buildClientSchema(data))}\n`).toBe(read('openapi/schema.graphql'));
});

test('every operation, parameter and field of the OpenAPI spec has a description', () => {
  const schemas = Object.entries(spec.components.schemas);
  const all = [
    ...OPERATIONS.flatMap((it) => [
      [it.operationId, it],
      ...it.parameters.map((parameter) => [`${it.operationId} ${parameter.name}`, parameter]),
    ]),
    ...schemas,
    ...schemas.flatMap(([name, { properties = {} }]) =>
      Object.entries(properties).map(([key, it]) => [`${name}.${key}`, it]),
    ),
  ];
  expect(all.filter(([, { description }]) => !description).map(([name]) => name)).toEqual([]);
});

test('every type, field and argument of the GraphQL schema has a description', () => {
  const types = Object.values(schema.getTypeMap()).filter(({ name }) => !name.startsWith('__'));
  const fields = types.flatMap((type) => Object.values(type.getFields?.() ?? {}));
  const all = [...types, ...fields, ...fields.flatMap(({ args = [] }) => args)];
  expect(all.filter(({ description }) => !description).map(({ name }) => name)).toEqual([
    'Mutation',
    'Query',
    'Subscription',
  ]);
});

test('every body of every operation has an example that fits its schema', () => {
  for (const { operationId, requestBody, responses } of OPERATIONS) {
    for (const { content = {} } of [requestBody ?? {}, ...Object.values(responses)]) {
      for (const [type, { schema, example }] of Object.entries(content)) {
        const faults =
          example === undefined ? 'no example' : schema.$ref && faultsAgainst(schema, example);
        expect([operationId, type, faults ?? null]).toEqual([operationId, type, null]);
      }
    }
  }
});

test('a list of choices takes a list of them, by its schema', () => {
  const { quietDays } = spec.components.schemas.ScheduleInput.properties;
  expect(quietDays.enum).toBeUndefined();
  expect(quietDays.items.enum).toEqual(['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun']);
});

test('the spec has the forms that NSwag needs, which `npm run test:csharp` tries', () => {
  const { Game, CardPlayed, Entry } = spec.components.schemas;
  const base = [{ $ref: '#/components/schemas/GameEventBase' }];
  expect(JSON.stringify(spec)).not.toContain('"anyOf"');
  expect(Game.properties.result.oneOf).toContainEqual({ type: 'null' });
  expect([CardPlayed.allOf, Entry.properties.events.items.oneOf[0].allOf]).toEqual([base, base]);
});

test('GraphQL Code Generator turns the schema into types with no `any`', async () => {
  const types = await codegen({
    schema: parse(read('openapi/schema.graphql')),
    documents: [],
    filename: 'types.ts',
    plugins: [{ typescript: {} }],
    pluginMap: { typescript },
    config: {
      strictScalars: true,
      scalars: { DateTime: 'string', Metadata: 'Record<string, unknown>' },
    },
  });
  expect(types).toContain('export type CardsDealt = GameEvent & {');
  expect(types.replace(/\/\*\*.*?\*\//gs, '')).not.toMatch(/\bany\b/);
});

test('the docs list every error code, refusal reason and setting', () => {
  const missingFrom = (page, names) =>
    names.filter((name) => !read(page).includes(`| \`${name}\``));
  const codes = spec.components.schemas.Problem.properties.code.description.match(/[A-Z_]{5,}/g);
  expect(missingFrom('docs/errors.md', [...codes, ...Object.keys(REFUSAL_REASONS)])).toEqual([]);
  expect(
    missingFrom(
      'docs/settings.md',
      Config.settings().map(({ name }) => name),
    ),
  ).toEqual([]);
});

test.each(['/', '/docs', '/graphql'])(
  'the page %s names no other host, and may load from none',
  async (path) => {
    const { status, text, headers } = await nobody.get(path, { accept: 'text/html' });
    expect([status, headers['content-security-policy']]).toEqual([
      200,
      expect.stringMatching(/^default-src 'self';/),
    ]);
    const sources = [...text.matchAll(/(?:src|href)=['"]([^'"#]+)/g)].map(
      ([, source]) => new URL(source, service.url + path),
    );
    expect(sources.length).toBeGreaterThan(1);
    for (const source of sources.filter(({ protocol }) => protocol !== 'data:')) {
      expect([source.origin, (await nobody.get(source.pathname)).status]).toEqual([
        service.url,
        200,
      ]);
    }
  },
);
