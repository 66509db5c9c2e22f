import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { common } from '../jest.config.js';

/** The embedded database has one connection, so these suites' requests race only on a server. */
const RACING = [
  'api/lobby',
  'api/moves',
  'api/streams',
  'turns/deadlines',
  'turns/inbox',
  'results/ratings',
  'results/standings',
  'tournaments/entering',
  'tournaments/results.long',
];

const needServer = readdirSync(import.meta.dirname, { recursive: true }).filter(
  (file) =>
    file.endsWith('.test.ts') &&
    readFileSync(join(import.meta.dirname, file), 'utf8').includes('withPostgres'),
);

export default {
  ...common,
  rootDir: '..',
  roots: ['<rootDir>/test'],
  testMatch: [...needServer, ...RACING.map((it) => `${it}.test.ts`)].map(
    (file) => `<rootDir>/test/${file}`,
  ),
  // These mostly wait, for the server and for each other's instances.
  maxWorkers: 4,
};
