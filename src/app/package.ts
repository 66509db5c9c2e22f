import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** This file runs as `dist/src/app/package.js`. */
const ROOT = new URL('../../../', import.meta.url);

export const PAGES_FOLDER = fileURLToPath(new URL('dist/web/', ROOT));

export const { version: VERSION } = JSON.parse(
  readFileSync(new URL('package.json', ROOT), 'utf8'),
) as { version: string };
