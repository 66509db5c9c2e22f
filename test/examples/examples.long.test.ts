import { execFile, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Caller, DUEL, playOn, register, until } from '../support/api.js';
import { useService } from '../support/service.js';

// With every default, as the README starts it.
const service = useService({ RATE_LIMIT: undefined }, { ownProcess: true });
const withPython = spawnSync('python3', ['--version']).status === 0 ? test : test.skip;
const LONG = 180_000;

function run(program, args, input = '') {
  return new Promise((resolve, reject) => {
    const child = execFile(program, args, { maxBuffer: 2 ** 26 }, (error, stdout) =>
      error ? reject(error) : resolve(stdout),
    );
    child.stdin.end(input);
  });
}

test(
  'one script plays Tock over GraphQL and one Marbles over REST, and both games outlast a restart',
  async () => {
    const scripts = ['examples/tock-graphql.js', 'examples/marbles-rest.js'];
    const outputs = await Promise.all(
      scripts.map((script) => run(process.execPath, [script, service.url])),
    );
    await service.restart();

    for (const [index, output] of outputs.entries()) {
      const [, version, id] = /won at version (\d+)\.\n.*\/(\S+)/.exec(output);
      expect(await new Caller(service).game({ id })).toMatchObject({
        ruleset: { game: ['tock', 'marbles'][index] },
        version: Number(version),
        result: { reason: 'home' },
      });
      expect(readFileSync(scripts[index], 'utf8').split('\n').length).toBeLessThan(60);
    }
  },
  LONG,
);

test(
  'the tutorial’s steps make up its program, which plays a game to the end',
  async () => {
    const steps = [...readFileSync('docs/tutorial.md', 'utf8').matchAll(/```js\n(.*?)```/gs)].map(
      ([, code]) => code,
    );
    expect(steps.join('\n')).toBe(readFileSync('examples/tutorial.js', 'utf8'));
    const output = await run(
      process.execPath,
      ['examples/tutorial.js', service.url],
      `nonsense\n${'0\n'.repeat(2000)}`,
    );
    expect(output).toContain('is not in move notation');
    expect(output).toMatch(/Team \d wins\.\nThe deal was fair\.\n$/);
  },
  LONG,
);

withPython(
  'the Python bot plays a game with the service’s bots',
  async () => {
    expect(await run('python3', ['examples/bot.py', service.url])).toMatch(
      /^The bot (won|lost) at version \d+/,
    );
  },
  LONG,
);

withPython(
  'the Python bot joins by invitation, and plays on through a restart',
  async () => {
    const host = await register(service);
    const game = await host.create({ ruleset: DUEL });
    const output = run('python3', ['examples/bot.py', service.url, game.invite]);
    await until(
      () => host.game(game),
      ({ status }) => status === 'playing',
    );
    await playOn({ game, players: [host] }, 5);
    await service.restart({ signal: 'SIGKILL', ownProcess: false });
    const { result, version } = await playOn({ game, players: [host] });
    expect(await output).toBe(
      `The bot ${result.winner === 1 ? 'won' : 'lost'} at version ${version}.\n`,
    );
  },
  LONG,
);
