/** A test's process ends too soon to gain from a heap that starts small. */
export const SHORT_LIVED = ['--min-semi-space-size=16'];

/** Most of what a test allocates dies young, so this saves most collections. */
export const LARGE_NURSERY = '--max-semi-space-size=64';
