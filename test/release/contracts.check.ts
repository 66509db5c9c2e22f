import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { buildClientSchema, getIntrospectionQuery, printSchema } from 'graphql';
import {
  commandOffers,
  helpOf,
  lostOffers,
  manifestOffers,
  moduleOffers,
  privateNamesBeside,
} from './compare/offers.js';
import { graphqlBreaks, openApiBreaks, recordBreaks } from './compare/specs.js';
import { typeBreaks } from './compare/types.js';
import { unannounced } from './compare/withdrawn.js';
import { today } from './program.js';
import { latest } from './releases.js';
import { scratchFolder } from './scratch.js';

// From the service itself, so that a stale `openapi/` hides nothing.
const served = await today.serving({ DATA_DIR: scratchFolder() }, async (url) => {
  const introspection = await fetch(`${url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query: getIntrospectionQuery() }),
  });
  return {
    graphql: printSchema(buildClientSchema((await introspection.json()).data)),
    openApi: await (await fetch(`${url}/openapi.json`)).json(),
    record: await (await fetch(`${url}/game-record.schema.json`)).json(),
  };
});

function expectNone(found) {
  const breaks = unannounced(found);
  assert(breaks.length === 0, breaks.join('\n'));
}

const { name, release } = latest;
const spec = (file) => readFileSync(join(release.folder, 'openapi', file), 'utf8');

test(`${name}: the GraphQL schema is kept`, () => {
  expectNone(graphqlBreaks(spec('schema.graphql'), served.graphql));
});

test(`${name}: the OpenAPI spec is kept`, () => {
  expectNone(openApiBreaks(JSON.parse(spec('openapi.json')), served.openApi));
});

test(`${name}: the record's schema is kept`, () => {
  expectNone(recordBreaks(JSON.parse(spec('game-record.schema.json')), served.record));
});

test(`${name}: the package's exports and commands are kept`, () => {
  expectNone(lostOffers(manifestOffers(release), manifestOffers(today)));
});

test(`${name}: the commands, flags and settings are kept`, async () => {
  const help = await Promise.all([release, today].map(helpOf));
  expectNone(lostOffers(...help.map(commandOffers)));
});

for (const entry of ['./engine', './bots', './client']) {
  test(`${name}: the names of ${entry} are kept`, async () => {
    const modules = await Promise.all([release, today].map((it) => it.load(entry)));
    const unoffered = privateNamesBeside(release.fileOf(entry, 'types'));
    expectNone(lostOffers(...modules.map((it) => moduleOffers(it, unoffered))));
  });

  test(`${name}: the types of ${entry} are kept`, () => {
    expectNone(typeBreaks(release.fileOf(entry, 'types'), today.fileOf(entry, 'types')));
  });
}
