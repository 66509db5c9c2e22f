import { fileURLToPath } from 'node:url';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export default {
  root: here('.'),
  // Relative, so that the pages also work behind a proxy that serves them under a path.
  base: './',
  resolve: { alias: { 'marbled/client': here('../src/client/index.ts') } },
  build: { outDir: here('../dist/web'), emptyOutDir: true },
  server: { proxy: { '/v1': 'http://127.0.0.1:3000' } },
};
