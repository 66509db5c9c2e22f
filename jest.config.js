/** Node loads these, as it does the build: the service must share them, or they are slow to load. */
const NATIVE_PACKAGES = [
  '@nestjs',
  '@noble',
  'class-transformer',
  'class-validator',
  'graphql',
  'reflect-metadata',
  'rxjs',
  'typeorm',
  '@graphql-codegen',
  'fast-check',
  'graphql-ws',
  'http_ece',
  'pg',
  'postal-mime',
  'smtp-server',
  'supertest',
  'temporal-polyfill',
  'uuid',
  'ws',
];

export const common = {
  testEnvironment: '<rootDir>/test/support/environment.js',
  transform: {
    '\\.ts$': '<rootDir>/test/support/compile.js',
    '(/dist/src/.*|/node_modules/.*|\\.native)\\.c?js$': '<rootDir>/test/support/load-natively.js',
  },
  transformIgnorePatterns: [`/node_modules/(?!(${NATIVE_PACKAGES.join('|')})/)`],
  // The sandbox is slow to look up a global, and the engine's tests do so millions of times.
  sandboxInjectedGlobals: ['Array', 'JSON', 'Map', 'Math', 'Number', 'Object', 'Set', 'String'],
  moduleNameMapper: {
    '^(\\.{1,2}/.*)\\.js$': ['$1.js', '$1'],
    '^marbled/(client|engine)$': '<rootDir>/src/$1/index.ts',
  },
  testTimeout: 120_000,
  // A worker's shared service stops a moment after its last suite.
  workerGracefulExitTimeout: 10_000,
  openHandlesTimeout: 10_000,
  // A game of every ruleset at once.
  maxConcurrency: 24,
  globalSetup: '<rootDir>/test/support/prepare.js',
};

export default {
  ...common,
  roots: ['<rootDir>/test'],
  testPathIgnorePatterns: ['/test/browser/', '\\.long\\.test\\.ts$'],
  // One more than two cores, since some suites mostly wait for other processes.
  maxWorkers: 3,
};
