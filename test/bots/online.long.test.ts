import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { movesInView, viewFor } from '../../dist/src/engine/index.js';
import { readRecord } from '../../dist/src/histories/records/record.js';
import { verifiedSteps } from '../../dist/src/histories/records/verify.js';
import { DUEL_POOL } from '../results/rated.js';
import { botsAt, Caller, DUEL, register, until } from '../support/api.js';
import { ADMIN_TOKEN, operatorOf } from '../support/applications.js';
import { rebuildIn } from '../support/operations.js';
import { marbled, startMarbled } from '../support/processes.js';
import { DAY, now, travelTo, useTravellingService } from '../support/time-travel.js';

const service = useTravellingService({ ADMIN_TOKEN });
const operator = operatorOf(service);
const folder = mkdtempSync(join(tmpdir(), 'marbled-bot-'));
const EXAMPLE = 'examples/arena-bot.js';
const runs = [];

afterEach(() => Promise.all(runs.splice(0).map((run) => run.stop())));
afterAll(() => rmSync(folder, { recursive: true }));

function moduleOf(name, source) {
  writeFileSync(join(folder, name), source);
  return join(folder, name);
}

async function startBot(module, flags = [], settings = {}) {
  const run = startMarbled(['bot', module, '--url', service.url, ...flags], {
    XDG_STATE_HOME: folder,
    ...settings,
  });
  runs.push(run);
  const says = async (pattern) =>
    pattern.exec(
      await until(
        () => run.output,
        (it) => pattern.test(it),
      ),
    );
  const [, id] = await says(/player id is (\S+)\./);
  return Object.assign(run, { id, says });
}

const runBot = (flags, settings = {}) =>
  marbled(['bot', EXAMPLE, '--url', service.url, ...flags], {
    XDG_STATE_HOME: folder,
    ...settings,
  });

async function invite(host, bot, input = {}) {
  const game = await host.create({ ruleset: DUEL, ...input });
  return host.act(game, 'invitations', { playerId: bot.id });
}

const onTurn = (player, game) =>
  until(
    () => player.game(game),
    ({ legalMoves, result }) => legalMoves.length > 0 || result,
  );

/** The person plays so many turns, and the bot answers each. */
async function exchangeMoves(person, game, count) {
  for (let made = 0; made < count;) {
    await onTurn(person, game);
    if ((await person.move(game)).game.legalMoves.length === 0) made++;
  }
  await onTurn(person, game);
}

test('a module gets the view and the moves that it would get in the arena', async () => {
  const seen = join(folder, 'seen.ndjson');
  writeFileSync(seen, '');
  const bot = await startBot(
    moduleOf(
      'recorder.cjs',
      `module.exports = (view, moves, random) => {
        const number = random(moves.length);
        require('node:fs').appendFileSync(${JSON.stringify(seen)}, JSON.stringify({ view, moves, number }) + '\\n');
        return moves[number];
      };`,
    ),
  );
  const host = await register(service);
  const linesSeen = () => readFileSync(seen, 'utf8').split('\n').slice(0, -1);
  for (const [ruleset, seats, turns] of [
    [{ game: 'tock', seats: 4, preset: 'dog' }, [1, 2, 3], [null, 0]],
    [{ game: 'marbles', seats: 2, mode: 'two-dice' }, [1], [0]],
    [{ ...DUEL, house: { marblesPerSeat: 5 } }, [0], [1]],
  ]) {
    writeFileSync(seen, '');
    const game = await invite(host, bot, {
      ruleset,
      seat: null,
      bots: botsAt(seats),
      seed: 'views',
    });
    await until(linesSeen, (lines) => lines.length >= 10);
    await host.act(game, 'end', {});
    await bot.says(new RegExp(`Game ${game.id} (ended|is)`));

    const asked = linesSeen().map((line) => JSON.parse(line));
    const steps = [...verifiedSteps(readRecord(await host.read(`/v1/games/${game.id}/export`)))];
    const seat = turns.at(-1);
    const views = steps
      .map(({ state }) => viewFor(state.play, seat))
      .filter(({ awaited }) => awaited.includes(seat));
    for (const { view, moves, number } of asked) {
      expect(views).toContainEqual(view);
      expect(moves).toEqual(movesInView(view));
      expect(moves[number]).toBeDefined();
    }
    expect(new Set(asked.map(({ view }) => view.turn))).toEqual(new Set(turns));
  }
  expect(bot.output).not.toMatch(/instead/);
});

test('the example bot plays rated games through restarts, and is on the bots’ leaderboard', async () => {
  const flags = `--queue --rated --ruleset ${DUEL_POOL} --turn-seconds 0 --at-once 1`.split(' ');
  let bot = await startBot(EXAMPLE, flags);
  const { id } = bot;
  const people = await Promise.all([...'abcd'].map((name) => register(service, name)));
  for (let played = 0; played < 10; played++) {
    const person = people[played % people.length];
    const ticket = await person.ok('post', '/v1/queue', {
      ruleset: DUEL,
      rated: true,
      withBots: true,
    });
    // After two minutes any rating will do.
    await travelTo(now() + 180_000);
    const game = {
      id: (
        await until(
          () => person.read(`/v1/queue/${ticket.id}`),
          (it) => it.gameId,
        )
      ).gameId,
    };
    await exchangeMoves(person, game, 1);
    if (played === 0) {
      await bot.stop('SIGKILL');
      await person.move(game);
      bot = await startBot(EXAMPLE, flags);
      await exchangeMoves(person, game, 1);
      await service.restart();
      await exchangeMoves(person, game, 2);
      await bot.says(/Connected again/);
    }
    await person.act(game, 'resign');
    await bot.says(
      new RegExp(`Game ${game.id} is won \\(resignation\\)\\.\\nWaiting in the queue`),
    );
  }
  const leaders = async (query) =>
    (await people[0].read(`/v1/leaderboards/${DUEL_POOL}${query}`)).items;
  const bots = await until(
    () => leaders('?bots=true'),
    (items) => items.length > 0,
  );
  expect(bots).toMatchObject([{ games: 10, player: { id, name: 'arena-bot', bot: true } }]);
  expect(await leaders('')).toEqual([]);

  expect(await bot.stop()).toBe(0);
  const files = readdirSync(join(folder, 'marbled')).map((it) => join(folder, 'marbled', it));
  expect(new Set(files.map((it) => statSync(it).mode & 0o777))).toEqual(new Set([0o600]));
  expect(bot.output).not.toContain('mbl_');
  const { queueTickets, games } = await operator.read(`/v1/admin/players/${id}/data`);
  expect(queueTickets[0].status).toBe('cancelled');
  const csv = await marbled(['moves', '-'], {}, JSON.stringify(games[0]));
  expect(csv.stdout).toContain(',[Bot] arena-bot,');

  await service.stop();
  await rebuildIn(service.database);
  await service.start();
  expect(await leaders('?bots=true')).toEqual(bots);
});

test('a faulty module costs its bot one choice, and is told what it did', async () => {
  const count = join(folder, 'count');
  writeFileSync(count, '');
  const module = moduleOf(
    'faulty.mjs',
    `import { appendFileSync, statSync } from 'node:fs';
    const acts = [
      () => { throw new Error('no \\x1b[2Jidea, with ' + process.env.MARBLED_TOKEN); },
      () => 'AS:t1-t99',
      () => process.exit(3),
      () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0),
    ];
    export function chooseMove(view, moves) {
      const act = acts[statSync(${JSON.stringify(count)}).size];
      appendFileSync(${JSON.stringify(count)}, '.');
      return act ? act() : moves[0];
    }`,
  );
  const { token } = await register(service, 'Faulty', { bot: true });
  const bot = await startBot(module, ['--timeout', '2', '--games', '1'], { MARBLED_TOKEN: token });
  const ann = await register(service);
  const game = await invite(ann, bot);
  await exchangeMoves(ann, game, 5);
  await ann.act(game, 'resign');
  expect(await bot.exit).toBe(0);
  expect(bot.output.split('\n').filter((line) => line.endsWith('is played instead.'))).toEqual(
    [
      /faulty.mjs threw Error: no idea, with undefined, at /,
      /faulty.mjs played 'AS:t1-t99', but the legal moves are /,
      /faulty.mjs gave no answer: its process ended with exit code 3/,
      /faulty.mjs gave no answer in 2 s, and was stopped/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
});

test('it takes back a seat that it lost, declines what it has no room for, and stops at a ban', async () => {
  const [ann, account] = [
    await register(service, 'Ann'),
    await register(service, 'Late', { bot: true }),
  ];
  const game = await account.act(
    await invite(ann, account, { turnSeconds: 86_400, dealer: 1 }),
    'join',
  );
  for (let { seats } = game; !seats[1].away; { seats } = await onTurn(ann, game)) {
    await ann.move(game);
    if ((await ann.game(game)).legalMoves.length === 0) await travelTo(now() + DAY + 1000);
  }
  const bot = await startBot('easy', ['--at-once', '1'], { MARBLED_TOKEN: account.token });
  await bot.says(/Took the seat back/);
  expect((await ann.game(game)).seats[1].away).toBe(false);

  const other = await invite(ann, bot);
  await bot.says(/Declined game \S+ of Ann: the bot has all the games that it may/);
  expect(await ann.game(other)).toMatchObject({ status: 'waiting', invited: [] });

  await operator.ok('patch', `/v1/admin/players/${bot.id}`, { banned: true });
  expect([await bot.exit, bot.output]).toEqual([1, expect.stringMatching(/marbled: .*banned/)]);
});

test('bad flags and tokens are refused in a line', async () => {
  const elsewhere = moduleOf('elsewhere.json', '{"url":"http://127.0.0.1:1","token":"mbl_x"}');
  for (const [flags, error, settings] of [
    [['--turn-seconds', '60'], '--turn-seconds needs --queue.'],
    [['--url', 'localhost:3000'], '--url must be an http or https URL'],
    [['--token-file', elsewhere], 'is for http://127.0.0.1:1, not'],
    [[], 'which is not a bot account', { MARBLED_TOKEN: (await register(service)).token }],
  ]) {
    const { code, stderr } = await runBot(flags, settings);
    expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(error)]]);
  }
});

test('where registration is closed, it comes in by the operator’s code', async () => {
  const ann = await register(service);
  service.settings.REGISTRATION = 'closed';
  await service.restart();
  const flags = ['--token-file', join(folder, 'closed.json')];
  expect((await runBot(flags)).stderr).toContain('marbled admin players create NAME --bot');

  const made = await marbled(
    ['admin', '--url', service.url, '--json', 'players', 'create', 'Guest', '--bot'],
    { ADMIN_TOKEN },
  );
  const { id, code } = JSON.parse(made.stdout);
  const bot = await startBot(EXAMPLE, flags, { MARBLED_CODE: code });
  await exchangeMoves(ann, await invite(ann, { id }), 1);
  const { token } = JSON.parse(readFileSync(flags[1], 'utf8'));
  expect(await new Caller(service, token).read('/v1/me')).toMatchObject({ id: bot.id, bot: true });
});
