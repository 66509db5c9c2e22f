import { range } from '../../lib/lists.js';

export const GAMES = ['tock', 'marbles'] as const;
export const MODES = ['one-die', 'two-dice', 'cards'] as const;

export type GameName = (typeof GAMES)[number];
export type Mode = (typeof MODES)[number];

export interface Ruleset {
  readonly game: GameName;
  readonly seats: number;
  readonly teams: number;
  readonly mode: Mode;
}

/** A ruleset as the API gives it. A later service may name a game or mode that this engine lacks. */
export interface OpenRuleset extends Omit<Ruleset, 'game' | 'mode'> {
  readonly game: string;
  readonly mode: string;
}

/** Any part of a ruleset. What is absent or null matches everything. */
export interface RulesetFilter {
  readonly game?: string | null;
  readonly seats?: number | null;
  readonly teams?: number | null;
  readonly mode?: string | null;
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

/** Every ruleset. Among those of one game and size, the default comes first. */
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

/** Completes a ruleset with its defaults, or gives undefined if there is none like it. */
export function findRuleset(filter: RulesetFilter): Ruleset | undefined {
  return matchingRulesets(filter)[0];
}

/** A short unique name, such as `tock-4-2-cards`. */
export function rulesetKey({ game, seats, teams, mode }: OpenRuleset): string {
  return `${game}-${seats}-${teams}-${mode}`;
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
