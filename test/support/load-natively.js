/**
 * A transformer that leaves a file to Node. Jest would load it anew for every suite, and cannot load
 * an ES module at all. Node loads it once for each worker, so a test and the service that it starts
 * also share one instance of each package.
 */
export default {
  process: () => ({ code: 'module.exports = requireNatively(__filename);' }),
  getCacheKey: () => 'natively',
};
