import type { Game, Schemas } from './types.js';

type Played = Pick<Game, 'rulesVersion' | 'dealer' | 'conceded' | 'result' | 'clues'>;

/** The `PlayView` of `marbled/engine`, written out here because the SDK does not depend on the engine. */
export interface PlayView
  extends Played, Omit<Game['position'], 'hand'>, Readonly<Schemas['Supply']> {
  readonly ruleset: Omit<
    Schemas['RulesetInput'],
    'house' | 'preset' | 'seats' | 'teams' | 'mode'
  > & {
    readonly seats: number;
    readonly teams: number;
    readonly mode: NonNullable<Schemas['RulesetInput']['mode']>;
  };
  readonly hands: readonly (readonly string[] | null)[];
  readonly handSizes: readonly number[];
  readonly gifts: readonly (string | null)[];
  readonly viewer: number | 'spectator' | 'all';
  readonly awaited: readonly number[];
}

/** A game as the engine and the bots take it: `chooseMove('strong', viewOf(game), Math.random)`. */
export function viewOf(game: Game): PlayView {
  const { ruleset, rulesVersion, options, seats, supply, dealer, conceded, result, clues } = game;
  const { hand: _hand, ...position } = game.position;
  return {
    ...{ ruleset: ruleset as PlayView['ruleset'], rulesVersion, ...(options && { options }) },
    ...{ ...position, ...supply, dealer, conceded, result, clues },
    hands: seats.map(({ hand }) => hand),
    handSizes: seats.map(({ cards }) => cards),
    gifts: seats.map(({ gift }) => gift),
    viewer: game.you ?? (game.view === 'all' ? 'all' : 'spectator'),
    awaited: game.waitingFor.map(({ seat }) => seat),
  };
}
