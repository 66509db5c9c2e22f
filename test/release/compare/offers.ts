/** What a package offers, as lists of plain statements. Each of a release's must still be true. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export function lostOffers(released, today) {
  return released.filter((offer) => !today.includes(offer));
}

/** The entries of `bin` and `exports` whose files exist. */
export function manifestOffers({ folder, manifest: { bin, exports } }) {
  const files = Object.entries(bin).map(([name, file]) => [`bin ${name}`, file]);
  for (const [entry, target] of Object.entries(exports)) {
    const conditions = typeof target === 'string' ? { default: target } : target;
    for (const [condition, file] of Object.entries(conditions))
      files.push([`export ${entry} (${condition})`, file]);
  }
  return files.filter(([, file]) => existsSync(join(folder, file))).map(([offer]) => offer);
}

/** A loaded module's names, and the members of its classes, inherited ones too. */
export function moduleOffers(module, unoffered = []) {
  return Object.entries(module).flatMap(([name, value]) => [
    `${typeof value} ${name}`,
    ...membersOf(value?.prototype)
      .filter((member) => member !== 'constructor' && !unoffered.includes(member))
      .map((member) => `${name}.prototype.${member}`),
  ]);
}

/** The members that the declarations beside a file call private. Only its types can tell those from the rest. */
export function privateNamesBeside(file) {
  const folder = dirname(file);
  return readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.d.ts'))
    .flatMap((name) => [
      ...readFileSync(join(folder, name), 'utf8').matchAll(/^ +private (\w+);/gm),
    ])
    .map(([, name]) => name);
}

function membersOf(prototype) {
  if (!prototype || prototype === Object.prototype) return [];
  return [
    ...Reflect.ownKeys(prototype).map(String),
    ...membersOf(Object.getPrototypeOf(prototype)),
  ];
}

/** Every command's `--help`, by its name. The program's own has the empty name. */
export async function helpOf(program) {
  const help = { '': await program.marbled(['--help']) };
  const commands = help[''].split('Commands:')[1].match(/(?<=^ {2})[a-z-]+/gm);
  for (const command of commands.filter((it) => it !== 'help'))
    help[command] = await program.marbled([command, '--help']);
  return help;
}

/** Commands with the arguments that they need, and flags with their variables and defaults. */
export function commandOffers(help) {
  return Object.entries(help).flatMap(([command, text]) => {
    const usage = text.split('\n')[0].replace('[options]', '');
    const needed = usage.match(/<\S+>/g) ?? [];
    const taken = usage.match(/[<[]\S+/g) ?? [];
    const options = /^Options:\n(.*?)(\n\n|$(?!\n))/ms.exec(text)[1].split(/^ {2}(?=-)/m);
    return [
      `needs ${needed.length} arguments`,
      ...taken.map((_, index) => `takes argument ${index + 1}`),
      ...options.slice(1).flatMap(flagOffers),
    ].map((offer) => `marbled ${command} ${offer}`.replace('  ', ' '));
  });
}

function flagOffers(option) {
  const [term] = option.split(/ {2}|\n/);
  const flags = term.match(/(?<![\w|])--?[\w-]+/g);
  const flag = flags.at(-1);
  const notes = option.replace(/\s+/g, ' ').match(/(?<=\()(env|default): [^)]*/g) ?? [];
  // The default of a limit is tuning, and no promise.
  const isLimit = /^--(max|rate)-/.test(flag);
  return [
    ...flags,
    ...(/[<[]/.test(term) ? [`${flag} takes a value`] : []),
    ...(term.includes('<') ? [] : [`${flag} stands alone`]),
    ...notes.filter((it) => !isLimit || it.startsWith('env')).map((it) => `${flag} ${it}`),
  ];
}
