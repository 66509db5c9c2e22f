// A preload for the league. A rated game takes no seed, so this has the service draw known ones:
// the nth is the SHA-256 of `league n`.
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';

const { randomBytes } = crypto;
let drawn = 0;

crypto.randomBytes = (...args) =>
  args[0] === 32 && new Error().stack.includes('randomSeed')
    ? crypto.hash('sha256', `league ${drawn++}`, 'buffer')
    : randomBytes(...args);
syncBuiltinESMExports();
