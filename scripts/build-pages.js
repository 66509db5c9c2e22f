// Puts what browsers load into dist/web, so that no page needs another host.
import { chmodSync, cpSync } from 'node:fs';
import { build } from 'vite';

const GRAPHIQL_FILES = [
  'node_modules/graphiql/graphiql.min.js',
  'node_modules/graphiql/graphiql.min.css',
  'node_modules/graphql-ws/umd/graphql-ws.min.js',
  'node_modules/react/umd/react.production.min.js',
  'node_modules/react-dom/umd/react-dom.production.min.js',
];

// First, since it empties the folder.
await build({ configFile: 'web/vite.config.js', logLevel: 'warn' });
for (const file of GRAPHIQL_FILES) cpSync(file, `dist/web/graphiql/${file.split('/').at(-1)}`);
for (const page of ['graphiql', 'explorer'])
  cpSync(`web/${page}`, `dist/web/${page}`, { recursive: true });
chmodSync('dist/src/cli/main.js', 0o755);
