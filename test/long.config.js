import { common } from '../jest.config.js';

/** Random walks, every route, whole games and whole processes: what is too slow for `npm test`. */
export default {
  ...common,
  rootDir: '..',
  roots: ['<rootDir>/test'],
  testMatch: ['**/*.long.test.ts'],
  maxWorkers: 3,
  testTimeout: 300_000,
};
