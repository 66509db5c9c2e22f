// Writes openapi/ from what a running build of the service says of itself.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildClientSchema, getIntrospectionQuery, printSchema } from 'graphql';
import { startServer } from '../dist/src/app/server.js';
import { Config } from '../dist/src/platform/config.js';

const folder = await mkdtemp(join(tmpdir(), 'marbled-specs-'));
const server = await startServer(Config.from({ PORT: '0', DATA_DIR: folder, LOG_LEVEL: 'error' }));

async function fetchJson(path, body) {
  const post = body && {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  const response = await fetch(server.url + path, post);
  if (!response.ok)
    throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
  return response.json();
}

try {
  for (const name of ['openapi.json', 'game-record.schema.json']) {
    await writeFile(`openapi/${name}`, `${JSON.stringify(await fetchJson(`/${name}`), null, 2)}\n`);
  }
  const { data } = await fetchJson('/graphql', { query: getIntrospectionQuery() });
  await writeFile('openapi/schema.graphql', `${printSchema(buildClientSchema(data))}\n`);
} finally {
  await server.stop();
  await rm(folder, { recursive: true });
}
