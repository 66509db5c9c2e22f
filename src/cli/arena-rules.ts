/** The ruleset that the arena's flags name. */
import { statSync } from 'node:fs';
import {
  findPreset,
  GAMES,
  matchingRulesets,
  type OpenHouse,
  readRuleset,
  type Ruleset,
  type RulesetFilter,
  rulesetKey,
  RULESETS,
} from '../engine/index.js';
import { documentsIn } from './source.js';

export interface RulesFlags {
  readonly ruleset?: string;
  readonly preset?: string;
  readonly seats?: number;
  readonly teams?: number;
  readonly house?: string;
}

const SEATS_OF_A_PRESET = 4;

export async function rulesetFrom(flags: RulesFlags): Promise<Ruleset> {
  const preset = findPreset(flags.preset);
  const named = flags.ruleset === undefined ? {} : tableNamed(flags.ruleset);
  for (const name of ['seats', 'teams'] as const) {
    if ((named[name] ?? flags[name]) !== (flags[name] ?? named[name]))
      throw new Error(`--${name} ${flags[name]} does not agree with --ruleset ${flags.ruleset}.`);
  }
  const table = {
    game: preset?.game ?? 'tock',
    mode: named.game && named.game !== preset?.game ? undefined : preset?.mode,
    seats: flags.seats ?? (preset && !flags.teams ? SEATS_OF_A_PRESET : undefined),
    teams: flags.teams,
    ...named,
  };
  if (matchingRulesets(table).length === 0) {
    const ways = matchingRulesets({ game: table.game }).map(rulesetKey).join(', ');
    throw new Error(`${table.game} is not played with those seats and teams. It has ${ways}.`);
  }
  const house = flags.house === undefined ? undefined : await houseIn(flags.house);
  return readRuleset({ ...table, preset: flags.preset, house });
}

function tableNamed(name: string): RulesetFilter {
  const game = GAMES.find((it) => it === name);
  const table = game ? { game } : RULESETS.find((ruleset) => rulesetKey(ruleset) === name);
  if (table) return table;
  if (findPreset(name)) throw new Error(`${name} is a preset. Use --preset ${name}.`);
  throw new Error(
    `--ruleset must be one of ${[...GAMES, ...RULESETS.map(rulesetKey)].join(', ')}.`,
  );
}

/** The engine checks what it holds. */
async function houseIn(source: string): Promise<OpenHouse> {
  if (/^\s*\{/.test(source)) {
    try {
      return JSON.parse(source) as OpenHouse;
    } catch (cause) {
      throw new Error(`--house is not valid JSON: ${(cause as Error).message}`, { cause });
    }
  }
  if (source !== '-' && statSync(source, { throwIfNoEntry: false })?.isDirectory() !== false)
    throw new Error(
      `--house must be a JSON object or a file that holds one, and ${source} is neither.`,
    );
  const [house, excess] = await documentsIn(source);
  if (excess !== undefined) throw new Error(`${source} must hold just one JSON object.`);
  return house as OpenHouse;
}
