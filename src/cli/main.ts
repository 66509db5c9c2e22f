#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from 'commander';
import { VERSION } from '../app/package.js';
import { plainText } from '../histories/pictures/drawing/plain-text.js';
import { Config } from '../platform/config.js';
import { adminCommand } from './admin/commands.js';
import type { ArenaFlags } from './arena.js';
import type { BotFlags } from './bot/command.js';

const DATABASE_SETTINGS = ['DATABASE_URL', 'DATA_DIR'];
const SOURCE =
  'a game record: a file, - for standard input, or a game’s URL (with MARBLED_TOKEN if it is private)';

const program = new Command('marbled')
  .description('Tock and Marbles as a service')
  .version(VERSION);

/** Gives a command a flag for each setting, and gives the function that reads them all. */
function withSettings(command: Command, only?: readonly string[]): () => Config {
  const settings = Config.settings().filter(({ name }) => only?.includes(name) ?? true);
  const flags = settings.map(({ name, about, fallback }) => {
    const value = typeof fallback === 'boolean' ? '[on|off]' : '<value>';
    const usual = fallback === null ? '' : ` (default: ${JSON.stringify(fallback)})`;
    const option = new Option(
      `--${name.toLowerCase().replaceAll('_', '-')} ${value}`,
      about + usual,
    );
    command.addOption(option.env(name));
    return [name, option.attributeName()] as const;
  });
  return () => {
    const given = command.opts<Record<string, string | true | undefined>>();
    return Config.from(
      Object.fromEntries(flags.map(([name, flag]) => [name, given[flag]?.toString()])),
    );
  };
}

function matching(pattern: RegExp, meaning: string): (text: string) => string {
  return (text) => {
    if (pattern.test(text)) return text.toLowerCase();
    throw new InvalidArgumentError(`It must be ${meaning}.`);
  };
}

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

function uncompressedFile(name: string): string {
  if (name !== '-' && !/\.gz$/i.test(name)) return name;
  throw new InvalidArgumentError('It must be the name of a file, which is not gzipped.');
}

// Each command loads only what it needs, so that --help does not wait for the service.
const serve = program.command('serve').description('migrate the database and serve');
const serveConfig = withSettings(serve);
serve.action(async () => (await import('./serve.js')).serve(serveConfig()));

program
  .command('verify')
  .description('check a game’s commitment, shuffles, rolls and moves, with no server')
  .argument('<source>', SOURCE)
  .option(
    '--commitment <hex>',
    'the commitment that was seen before play',
    matching(/^[0-9a-f]{64}$/i, '64 hex digits'),
  )
  .action(async (source: string, { commitment }: { commitment?: string }) =>
    (await import('./verify.js')).verify(source, commitment),
  );

program
  .command('replay')
  .description('step through an ended game on a board in the terminal')
  .argument('<source>', SOURCE)
  .option(
    '--view <view>',
    'a seat’s number, spectator or all',
    matching(/^(\d|spectator|all)$/, 'a seat, spectator or all'),
    'all',
  )
  .option(
    '--at <version>',
    'begin at this version; in a pipe, show only it',
    matching(/^[1-9]\d*$/, 'a version, from 1'),
  )
  .action(async (source: string, options: { view: string; at?: string }) =>
    (await import('./replay.js')).replay(source, options),
  );

program
  .command('arena')
  .description('play a bot of your own against another, with no server')
  .argument('<bot>', 'a module that exports chooseMove(view, moves, random), or a level')
  .option('--against <bot>', 'random, easy, strong or another module', 'easy')
  .option('--ruleset <name>', 'tock, marbles, or a table such as marbles-4-2-cards')
  .option('--preset <id>', 'a preset, such as dog')
  .option('--seats <count>', 'the seats at the table', wholeNumber(2, 6))
  .option('--teams <count>', 'the teams, of which the bot plays one', wholeNumber(2, 6))
  .option('--house <rules>', 'house rules: JSON, a file of it, or - for standard input')
  .option('--games <count>', 'the games to play', wholeNumber(1, 1_000_000), 120)
  .option(
    '--seed <number>',
    'the first seed of the deals and rolls',
    wholeNumber(0, 2 ** 32 - 1),
    1,
  )
  .option('--timeout <seconds>', 'how long to wait for a bot’s promise', wholeNumber(1, 3600), 10)
  .option('--json', 'print the result as JSON')
  .option('--records <file>', 'write each game’s record to this file, one a line', uncompressedFile)
  .action(async (bot: string, flags: ArenaFlags) => (await import('./arena.js')).arena(bot, flags));

program
  .command('bot')
  .description('play a bot of your own on a service, as a bot account')
  .argument('<bot>', 'a module that exports chooseMove(view, moves, random), or a level')
  .addOption(
    new Option('--url <url>', 'where the service is').env('MARBLED_URL').makeOptionMandatory(),
  )
  .option('--name <name>', 'the name to register; by default, the module’s')
  .option('--token-file <file>', 'where to keep its token, unless MARBLED_TOKEN gives one')
  .option('--no-invitations', 'decline every invitation')
  .option('--at-once <count>', 'the games to play at once', wholeNumber(1, 100), 4)
  .option('--games <count>', 'stop after so many games', wholeNumber(1, 1_000_000))
  .option('--timeout <seconds>', 'how long to wait for each choice', wholeNumber(1, 3600), 10)
  .option('--queue', 'look for games in the queue, as the flags below describe them')
  .option('--rated', 'rated games')
  .option('--ruleset <name>', 'tock, marbles, or a table such as marbles-4-2-cards')
  .option('--preset <id>', 'a preset, such as dog')
  .option('--seats <count>', 'the seats at the table', wholeNumber(2, 6))
  .option('--teams <count>', 'the teams', wholeNumber(2, 6))
  .option('--house <rules>', 'house rules: JSON, a file of it, or - for standard input')
  .option(
    '--turn-seconds <seconds>',
    'the time for a turn, or 0 for no limit (default: 120)',
    wholeNumber(0, 30 * 86_400),
  )
  .option('--partner <id>', 'a player for the same team, who must queue and name the bot')
  .action(async (bot: string, flags: BotFlags) =>
    (await import('./bot/command.js')).bot(bot, flags),
  );

program
  .command('moves')
  .description('print every decision in a file of game records as CSV, with no server')
  .argument('<file>', 'one record or many, gzipped if it ends in .gz; - for standard input')
  .action(async (file: string) => (await import('./moves.js')).moves(file));

const backup = program.command('backup').description('write everything in the database to a file');
const backupConfig = withSettings(backup, DATABASE_SETTINGS);
backup
  .argument('[file]', 'gzipped if it ends in .gz; - for standard output', '-')
  .option('--url <url>', 'back up the service that is running there, with its ADMIN_TOKEN')
  .action(async (file: string, { url }: { url?: string }) => {
    if (url === undefined) return (await import('./operate.js')).backUpTo(file, backupConfig());
    const { AdminSession } = await import('./admin/session.js');
    const { downloadBackup } = await import('./admin/backup.js');
    return new AdminSession(backup).run((session) => downloadBackup(session, file));
  });

const restore = program.command('restore').description('load a backup into an empty database');
const restoreConfig = withSettings(restore, DATABASE_SETTINGS);
restore
  .argument('[file]', 'gzipped if it ends in .gz; - for standard input', '-')
  .action(async (file: string) =>
    (await import('./operate.js')).restoreFrom(file, restoreConfig()),
  );

const exporting = program
  .command('export')
  .description('write every ended game in the database as a record, one a line');
const exportConfig = withSettings(exporting, DATABASE_SETTINGS);
exporting
  .argument('[file]', 'gzipped if it ends in .gz; - for standard output', '-')
  .action(async (file: string) => (await import('./operate.js')).exportTo(file, exportConfig()));

program
  .command('import')
  .description('import game records into a running service, as the owner of MARBLED_TOKEN')
  .argument('<file>', 'one record or many, gzipped if it ends in .gz; - for standard input')
  .addOption(
    new Option('--url <url>', 'where the service is').env('MARBLED_URL').makeOptionMandatory(),
  )
  .action(async (file: string, { url }: { url: string }) =>
    (await import('./import.js')).importFrom(file, url),
  );

const rebuild = program.command('rebuild').description('recompute every projection from the log');
const rebuildConfig = withSettings(rebuild, DATABASE_SETTINGS);
rebuild.action(async () => (await import('./operate.js')).rebuildAll(rebuildConfig()));

program.addCommand(adminCommand());

// A reader such as `head` may stop early. That is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? 0 : 1),
);

try {
  await program.parseAsync();
} catch (error) {
  const { message, code } = error as NodeJS.ErrnoException;
  console.error(`marbled: ${plainText(message || (code ?? String(error)))}`);
  process.exitCode = 1;
}
