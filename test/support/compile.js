import swcJest from '@swc/jest';

/** Jest's ESM mode is still experimental, so TypeScript is compiled to CommonJS for it. */
const swc = swcJest.createTransformer({
  module: { type: 'commonjs' },
  jsc: {
    target: 'es2022',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
  },
});

/**
 * swc exports through getters, and calling them can triple the time of the bots' inner loops.
 * This swaps them for their values, so an exported `let` would keep the value that it had at first.
 */
const PLAIN_EXPORTS = '\nmodule.exports = { __esModule: true, ...exports };';

export default {
  process(...args) {
    const { code, map } = swc.process(...args);
    return { code: code + PLAIN_EXPORTS, map };
  },
  getCacheKey: (...args) => `${swc.getCacheKey(...args)}-plain`,
};
