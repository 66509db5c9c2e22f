import { readFileSync } from 'node:fs';
import { transformSync } from '@swc/core';
import * as sdk from '../../src/client/index.js';

const PAGE = readFileSync('docs/graphql-clients.md', 'utf8');

export function blockWith(text) {
  return [...PAGE.matchAll(/^```\w+\n(.*?)^```/gms)].find(([, code]) => code.includes(text))[1];
}

/** A function that the page on GraphQL clients exports, run as it is printed there. */
export function recipe(name) {
  const { code } = transformSync(blockWith(`export function ${name}`), {
    swcrc: false,
    module: { type: 'commonjs' },
    jsc: { target: 'es2022' },
  });
  const exports = {};
  const load = (id) => (id === 'marbled/client' ? sdk : jest.requireActual(id));
  new Function('exports', 'require', code)(exports, load);
  return exports[name];
}
