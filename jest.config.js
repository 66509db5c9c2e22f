/** Jest's ESM mode is still experimental, so everything is compiled to CommonJS for it. */
const swc = [
  '@swc/jest',
  {
    module: { type: 'commonjs' },
    jsc: {
      target: 'es2022',
      parser: { syntax: 'typescript', decorators: true },
      transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
    },
  },
];

export const common = {
  testEnvironment: 'node',
  transform: { '\\.ts$': swc },
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': ['$1.js', '$1'] },
  testTimeout: 60_000,
  globalSetup: '<rootDir>/test/support/prepare.js',
};

export default {
  ...common,
  roots: ['<rootDir>/test'],
  testPathIgnorePatterns: ['/test/browser/'],
  // Most suites start a service of their own, so one worker keeps a core busy.
  maxWorkers: 2,
};
