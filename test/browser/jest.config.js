import { common } from '../../jest.config.js';

export default {
  ...common,
  rootDir: '../..',
  roots: ['<rootDir>/test/browser'],
  testPathIgnorePatterns: ['/others/'],
  // Each has a browser and a service of its own, and spends half its time waiting for them.
  maxWorkers: 2,
  testTimeout: 240_000,
};
