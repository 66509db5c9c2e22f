import { range } from '../../lib/lists.js';
import type { House, OpenHouse } from './options.js';

export const GAMES = ['tock', 'marbles'] as const;
export const MODES = ['one-die', 'two-dice', 'cards'] as const;

export type GameName = (typeof GAMES)[number];
export type Mode = (typeof MODES)[number];

export interface Ruleset {
  readonly game: GameName;
  readonly seats: number;
  readonly teams: number;
  readonly mode: Mode;
  /** The id of one of `PRESETS`, which changes the game's sheet. */
  readonly preset?: string;
  /** Changes to the sheet or the preset. */
  readonly house?: House;
}

/** A ruleset as the API gives it. A later service may name a game or mode that this engine lacks. */
export interface OpenRuleset extends Pick<Ruleset, 'seats' | 'teams'> {
  readonly game: string;
  readonly mode: string;
  readonly preset?: string | null;
  readonly house?: OpenHouse | null;
}

/** Any part of a ruleset. What is absent or null matches everything. */
export interface RulesetFilter {
  readonly game?: string | null;
  readonly seats?: number | null;
  readonly teams?: number | null;
  readonly mode?: string | null;
  readonly preset?: string | null;
  readonly house?: OpenHouse | null;
}

const MARBLES_TABLES: readonly (readonly [seats: number, teams: number])[] = [
  [2, 2],
  [3, 3],
  [4, 4],
  [4, 2],
  [5, 5],
  [6, 6],
  [6, 3],
];

/** Every plain ruleset. Among those of one game and size, the default comes first. */
export const RULESETS: readonly Ruleset[] = [
  { game: 'tock', seats: 4, teams: 2, mode: 'cards' },
  { game: 'tock', seats: 6, teams: 3, mode: 'cards' },
  { game: 'tock', seats: 6, teams: 2, mode: 'cards' },
  ...MARBLES_TABLES.flatMap(([seats, teams]) =>
    MODES.map((mode): Ruleset => ({ game: 'marbles', seats, teams, mode })),
  ),
];

export function matchingRulesets(filter: RulesetFilter): Ruleset[] {
  return RULESETS.filter(
    ({ game, seats, teams, mode }) =>
      game === (filter.game ?? game) &&
      seats === (filter.seats ?? seats) &&
      teams === (filter.teams ?? teams) &&
      mode === (filter.mode ?? mode),
  );
}

/** Whether a ruleset names a preset or has house rules of its own. */
export function hasHouseRules({ preset, house }: RulesetFilter): boolean {
  return (preset ?? house ?? null) !== null;
}

export function withoutHouseRules({ game, seats, teams, mode }: Ruleset): Ruleset {
  return { game, seats, teams, mode };
}

/** A short name, such as `tock-4-2-cards`. It says nothing of a preset or house rules. */
export function rulesetKey({ game, seats, teams, mode }: OpenRuleset): string {
  return `${game}-${seats}-${teams}-${mode}`;
}

export function hasPartners({ seats, teams }: OpenRuleset): boolean {
  return teams < seats;
}

/** The teammate to whom a seat gives its card in an exchange. */
export function receiverOf({ seats, teams }: OpenRuleset, giver: number): number {
  return (giver + teams) % seats;
}

export function teamOf(ruleset: OpenRuleset, seat: number): number {
  return seat % ruleset.teams;
}

export function seatsOfTeam(ruleset: OpenRuleset, team: number): number[] {
  return range(ruleset.seats).filter((seat) => teamOf(ruleset, seat) === team);
}

export function seatAfter(ruleset: Ruleset, seat: number): number {
  return (seat + 1) % ruleset.seats;
}
