import { common } from '../jest.config.js';

/** The fuzz, every caller and whole games: what is too slow for `npm test`. */
export default {
  ...common,
  rootDir: '..',
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.long.test.ts'],
  maxWorkers: 2,
  testTimeout: 300_000,
};
