import { common } from '../../jest.config.js';

export default {
  ...common,
  rootDir: '../..',
  roots: ['<rootDir>/test/browser'],
  testPathIgnorePatterns: ['/others/'],
  // A browser and a service are enough for two cores.
  maxWorkers: 1,
  testTimeout: 240_000,
};
