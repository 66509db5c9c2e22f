import chromium from '../jest.config.js';

export default {
  ...chromium,
  rootDir: '../../..',
  roots: ['<rootDir>/test/browser/others'],
  testPathIgnorePatterns: [],
};
