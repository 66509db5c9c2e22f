import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

test('no file of the engine imports itself by way of others, not even for a type', () => {
  const importsOf = (file) =>
    [...readFileSync(file, 'utf8').matchAll(/from '(\.[^']+)\.js'/g)].map(([, path]) =>
      join(dirname(file), `${path}.ts`),
    );
  const [circles, done] = [[], new Set()];
  const visit = (file, path) => {
    if (path.includes(file)) return circles.push([...path.slice(path.indexOf(file)), file]);
    if (!done.has(file)) for (const next of importsOf(file)) visit(next, [...path, file]);
    return done.add(file);
  };
  const files = readdirSync('src/engine', { recursive: true }).filter((it) => it.endsWith('.ts'));
  for (const file of files) visit(join('src/engine', file), []);
  expect([done.size > 50, circles]).toEqual([true, []]);
});
