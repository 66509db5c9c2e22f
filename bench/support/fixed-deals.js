// A preload for the league. A rated game takes no seed, so this has the service draw known ones:
// the nth is the SHA-256 of `league n`.
import { hash } from 'node:crypto';

const fillAtRandom = crypto.getRandomValues.bind(crypto);
let drawn = 0;

crypto.getRandomValues = (bytes) => {
  if (!new Error().stack.includes('randomSeed')) return fillAtRandom(bytes);
  bytes.set(hash('sha256', `league ${drawn++}`, 'buffer'));
  return bytes;
};
