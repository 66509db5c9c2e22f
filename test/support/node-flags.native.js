/** Optimising PGlite's WebAssembly takes longer than a test's process lives to gain from it. */
export const SHORT_LIVED = ['--liftoff-only'];

/** Most of what a test allocates dies young, so this saves most collections. */
export const LARGE_NURSERY = '--max-semi-space-size=64';
