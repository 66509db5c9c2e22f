import { Command, InvalidArgumentError, Option } from 'commander';
import type { Schemas } from '../../client/index.js';
import type { AdminSession } from './session.js';
import {
  accountRow,
  applicationRow,
  auditRow,
  gameRow,
  jsonOf,
  keyRow,
  messageRow,
  providerRow,
} from './tables.js';

const EXPORT_MS = 10 * 60_000;
const BAN_MS = 60_000;
const SHOWN_ONCE = 'It is shown only this once.';
const NEEDS_YES = 'This cannot be undone. Add --yes to go ahead.';

type Arguments = readonly [string, string];

/** Adds a command, whose work is given its arguments and its own options. */
function add<Options>(
  parent: Command,
  usage: string,
  about: string,
  work: (session: AdminSession, args: Arguments, options: Options) => Promise<void>,
): Command {
  const command = parent.command(usage).description(about);
  return command.action(async () => {
    const { AdminSession } = await import('./session.js');
    const [first = '', second = ''] = command.args;
    return new AdminSession(command).run((it) =>
      work(it, [first, second], command.opts() as Options),
    );
  });
}

function whole(text: string): number {
  const digits = text.replace(/[,_](?=\d{3}(\D|$))/g, '');
  if (/^\d+$/.test(digits)) return Number(digits);
  throw new InvalidArgumentError('It must be a whole number.');
}

function codeLines({ code, expiresAt }: Schemas['RecoveryCode']): string {
  return `The code is ${code}\nIt works once, until ${expiresAt}.`;
}

function limitOption(): Option {
  return new Option('--limit <count>', 'how many to show at most').argParser(whole).default(50);
}

function applications(): Command {
  const group = new Command('applications').description(
    'make applications, and manage their limits and keys',
  );
  add(group, 'list', 'list them', async (it) =>
    it.showAll(await it.client.adminApplications().all(), applicationRow),
  );
  add(group, 'create <name>', 'make one, and show its first key', async (it, [name]) => {
    const made = await it.client.adminCreateApplication({ name });
    it.print(made, `Application ${made.id}\nIts key is ${made.key}\n${SHOWN_ONCE}`);
  });
  add(group, 'rename <id> <name>', 'rename one', async (it, [id, name]) =>
    it.show(await it.client.adminUpdateApplication(id, { name }), applicationRow),
  );

  type Limits = Record<keyof Schemas['ApplicationLimitsInput'], number | 'default'>;
  const limit = (text: string): number | 'default' => (text === 'default' ? text : whole(text));
  add<Limits>(
    group,
    'limits <id>',
    'show or set its limits; "default" gives one back to the settings',
    async (it, [id], given) => {
      const changes = Object.entries(given).map(
        ([name, to]) => [name, to === 'default' ? null : to] as const,
      );
      const application = await (changes.length > 0
        ? it.client.adminUpdateApplication(id, { limits: Object.fromEntries(changes) })
        : it.client.adminApplication(id));
      it.show(application, applicationRow);
    },
  )
    .option('--rate-factor <count>', 'players’ allowances that it may use', limit)
    .option('--max-players <count>', 'players', limit)
    .option('--max-open-games <count>', 'waiting and running games', limit)
    .option('--max-streams <count>', 'open streams and subscriptions', limit);

  add<{ issuer?: string; audience?: string; off?: true }>(
    group,
    'oidc <id>',
    'show, set or remove the OpenID provider that signs its players in',
    async (it, [id], { issuer, audience, off }) => {
      if (!issuer !== !audience) throw new Error('Give both --issuer and --audience.');
      const oidc = issuer && audience ? { issuer, audience } : null;
      const application = await (oidc || off
        ? it.client.adminUpdateApplication(id, { oidc })
        : it.client.adminApplication(id));
      it.show(application, providerRow);
    },
  )
    .option('--issuer <url>', 'the provider')
    .option('--audience <client-id>', 'the application’s client id there')
    .addOption(new Option('--off', 'remove it').conflicts(['issuer', 'audience']));

  add(group, 'keys <id>', 'list its keys', async (it, [id]) =>
    it.showAll((await it.client.adminApplication(id)).keys, keyRow),
  );
  add(group, 'add-key <id> [label]', 'give it another key', async (it, [id, label]) => {
    const made = await it.client.adminCreateKey(id, { label: label || null });
    it.print(made, `Key ${made.id} is ${made.key}\n${SHOWN_ONCE}`);
  });
  add(group, 'revoke-key <id> <key-id>', 'revoke one of its keys', async (it, [id, keyId]) => {
    await it.client.adminRevokeKey(id, keyId);
    it.print({ revoked: keyId }, 'The key is revoked.');
  });
  add<{ yes?: true }>(
    group,
    'delete <id>',
    'delete one for good, with its players and games',
    async (it, [id], { yes }) => {
      if (!yes) throw new Error(NEEDS_YES);
      await it.client.adminDeleteApplication(id);
      it.print({ deleted: id }, 'The application is deleted.');
    },
  ).option('--yes', 'go ahead');
  return group;
}

function players(): Command {
  const group = new Command('players').description('make, find and moderate players');
  add<{ bot?: true }>(
    group,
    'create <name>',
    'make one, and get a code that signs them in',
    async (it, [name], { bot }) => {
      const made = await it.client.adminCreatePlayer({ name, bot });
      it.print(made, `Player ${made.id}\n${codeLines(made)}`);
    },
  ).option('--bot', 'make a bot account, for marbled bot');
  add<{ limit: number }>(
    group,
    'find [text]',
    'by id, external id, or part of a name or login',
    (it, [q], { limit }) => it.showFirst(limit, it.client.adminPlayers({ q }), accountRow),
  ).addOption(limitOption());
  add(group, 'rename <id> <name>', 'change a name', async (it, [id, name]) =>
    it.show(await it.client.adminUpdatePlayer(id, { name }), accountRow),
  );
  add<{ annul?: true }>(
    group,
    'ban <id>',
    'refuse their tokens, and resign their games',
    async (it, [id], { annul }) =>
      it.show(
        await it.client.adminUpdatePlayer(id, { banned: true, annul }, { timeoutMs: BAN_MS }),
        accountRow,
      ),
  ).option('--annul', 'also void their rated games, and give the others their ratings back');
  add(group, 'unban <id>', 'lift a ban', async (it, [id]) =>
    it.show(await it.client.adminUpdatePlayer(id, { banned: false }), accountRow),
  );
  add(group, 'recover <id>', 'get a code that signs them in once', async (it, [id]) => {
    const made = await it.client.adminCreateRecoveryCode(id);
    it.print(made, codeLines(made));
  });
  add(group, 'export <id>', 'print all that is stored about them, as JSON', async (it, [id]) =>
    console.log(jsonOf(await it.client.adminExportPlayer(id, { timeoutMs: EXPORT_MS }))),
  );
  add<{ yes?: true }>(
    group,
    'delete <id>',
    'delete their account for good',
    async (it, [id], { yes }) => {
      if (!yes) throw new Error(NEEDS_YES);
      await it.client.adminDeletePlayer(id);
      it.print({ deleted: id }, 'The player is deleted.');
    },
  ).option('--yes', 'go ahead');
  return group;
}

function games(): Command {
  const group = new Command('games').description('end, correct and hide games');
  add(group, 'show <id>', 'show one as a spectator sees it', async (it, [id]) =>
    it.show(await it.client.adminGame(id), gameRow),
  );
  add(group, 'end <id>', 'end one with no winner', async (it, [id]) =>
    it.show(await it.client.adminEndGame(id), gameRow),
  );
  const why = ['--reason <text>', 'why; all who see the game see it'] as const;
  add<{ winner: number; reason: string }>(
    group,
    'correct <id>',
    'name the winner of an ended one',
    async (it, [id], given) => it.show(await it.client.adminCorrectResult(id, given), gameRow),
  )
    .requiredOption('--winner <team>', 'the team that wins, from 0', whole)
    .requiredOption(...why);
  add<{ reason: string }>(
    group,
    'void <id>',
    'make an ended one count for nobody',
    async (it, [id], { reason }) =>
      it.show(await it.client.adminCorrectResult(id, { void: true, reason }), gameRow),
  ).requiredOption(...why);
  add(group, 'hide <id>', 'hide one from all but its own people', async (it, [id]) =>
    it.show(await it.client.adminHideGame(id), gameRow),
  );
  add(group, 'unhide <id>', 'show a hidden one again', async (it, [id]) =>
    it.show(await it.client.adminHideGame(id, { hidden: false }), gameRow),
  );
  return group;
}

function messages(): Command {
  const group = new Command('messages').description('read and remove table talk');
  add<{ limit: number }>(
    group,
    'list <game>',
    'list what was said at a table',
    (it, [id], { limit }) => it.showFirst(limit, it.client.adminMessages(id), messageRow),
  ).addOption(limitOption());
  add(group, 'remove <game> <number>', 'erase one', async (it, [id, number]) => {
    await it.client.adminDeleteMessage(id, whole(number));
    it.print({ removed: whole(number) }, 'The message is removed.');
  });
  return group;
}

/** `marbled admin`. It goes through the API, so it needs no hold on the database. */
export function adminCommand(): Command {
  const url = new Option('--url <url>', 'where the service is')
    .env('MARBLED_URL')
    .default(`http://127.0.0.1:${process.env.PORT || 3000}`);
  const admin = new Command('admin')
    .description('manage a running service, with its ADMIN_TOKEN in the environment')
    .addOption(url)
    .option('--json', 'print JSON, for scripts');
  for (const group of [applications(), players(), games(), messages()]) admin.addCommand(group);
  add<{ limit: number }>(
    admin,
    'audit [id]',
    'list what was done here, or to one player, game or application',
    (it, [targetId], { limit }) =>
      it.showFirst(limit, it.client.adminAudit({ targetId }), auditRow),
  ).addOption(limitOption());
  return admin;
}
