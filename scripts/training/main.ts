/**
 * Learns the weights of the `strong` bot again, and writes them into the source.
 *
 *   npm run train
 *   npm run train -- --only dice --games 2000 --out trial.ts
 */
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { WEIGHTS } from '../../dist/src/bots/strategy/learned/weights.generated.js';
import { train } from './train.js';

const GAMES = { cards: 50_000, dice: 20_000 };

const { values: options } = parseArgs({
  options: {
    only: { type: 'string' },
    games: { type: 'string' },
    seed: { type: 'string', default: '1' },
    out: { type: 'string', default: 'src/bots/strategy/learned/weights.generated.ts' },
  },
});
if (options.only && !Object.hasOwn(GAMES, options.only))
  throw new Error('--only must be cards or dice.');
if (![options.games ?? '1', options.seed].every((text) => /^\d+$/.test(text)))
  throw new Error('--games and --seed must be whole numbers.');

const lines = [
  '// Written by `npm run train`.',
  "import type { Weights } from './model.js';",
  '',
  "export const WEIGHTS: Readonly<Record<'cards' | 'dice', Weights>> = {",
];
for (const kind of ['cards', 'dice'] as const) {
  const games = Number(options.games ?? GAMES[kind]);
  const isWanted = kind === (options.only ?? kind);
  if (isWanted) console.error(`Playing ${games} games of ${kind}.`);
  const weights = isWanted ? train(kind, games, Number(options.seed)) : WEIGHTS[kind];
  lines.push(`  ${kind}: {`);
  for (const [part, values] of Object.entries<Float64Array>(weights)) {
    const written = Array.from(values, (value) => Number(value.toFixed(3)));
    lines.push(`    ${part}: new Float64Array([${written.join(',')}]),`);
  }
  lines.push('  },');
}
writeFileSync(options.out, `${lines.join('\n')}\n};\n`);
