/** Generates a C# client from the spec, and plays a game with it. It needs .NET 8, the registry and a build. */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { run, today } from '../release/program.js';
import { scratchFolder } from '../release/scratch.js';

const copy = scratchFolder();
for (const folder of ['openapi', 'examples/csharp'])
  cpSync(folder, join(copy, folder), { recursive: true });
const cwd = join(copy, 'examples/csharp');
const env = { ...process.env, DOTNET_CLI_TELEMETRY_OPTOUT: '1' };
const inExample = (command, ...args) => execFileSync(command, args, { cwd, env, stdio: 'inherit' });

inExample('npx', '--yes', 'nswag@14.7.1', 'run');
// The example needs no package, so an empty folder stands in for NuGet.
inExample('dotnet', 'build', '--source', scratchFolder(), '--disable-build-servers', '-o', 'built');

const play = (url) =>
  run('dotnet', [join(cwd, 'built/Example.dll')], { settings: { ...env, MARBLED_URL: url } });
const serving = (work) => today.serving({ DATA_DIR: scratchFolder() }, work);

test('the generated client plays a whole game, and reads each event as its own class', async (t) => {
  const printed = await serving(play);
  t.diagnostic(printed);
  assert.match(
    printed,
    /^C# plays game .*\nMarbles moved [1-9]\d+ times.\n.*: 0.\nTeam [01] has won/,
  );
});

test('it passes over the events of a later release', async () => {
  const printed = await serving(async (url) => {
    const later = createServer(async (request, response) => {
      const { method, headers } = request;
      const answer = await fetch(url + request.url, {
        method,
        headers: { 'content-type': 'application/json', authorization: headers.authorization ?? '' },
        body: (await text(request)) || undefined,
      });
      response.writeHead(answer.status);
      response.end((await answer.text()).replaceAll('"TurnStarted"', '"TrophyWon"'));
    });
    await once(later.listen(0, '127.0.0.1'), 'listening');
    return play(`http://127.0.0.1:${later.address().port}`).finally(() => later.close());
  });
  assert.match(printed, /unknown types: [1-9]\d+.\nTeam [01] has won/);
});
