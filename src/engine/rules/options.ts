/** Every way in which a table may differ. The checks, both API specs and the record's schema follow from here. */
import type { Face } from './faces.js';

interface Described {
  readonly about: string;
  /** For an option that only games of cards, or of dice, have. */
  readonly needs?: 'cards' | 'dice';
  /**
   * The value that changes nothing, which every new option must have. It is the sheets' value and
   * that of every game from before the option, and it is left out of a `rulesId`.
   */
  readonly neutral?: boolean | number | string;
}

export type OptionDeclaration = Described &
  (
    | { readonly type: 'boolean' }
    | { readonly type: 'name'; readonly values: readonly string[] }
    | { readonly type: 'number' | 'numbers'; readonly min: number; readonly max: number }
    | { readonly type: 'faces' }
  );

export const MOST_DEALS = 8;

// prettier-ignore
export const OPTIONS = {
  holesPerSide: { type: 'number', min: 10, max: 20, about: 'The holes of the track on each side of the board.' },
  entranceBeforeStart: { type: 'number', min: 0, max: 5, about: 'How many holes before its start a seat turns into its home.' },
  marblesPerSeat: { type: 'number', min: 4, max: 5, about: 'The marbles of each seat, and so the holes of its home.' },
  centre: { type: 'name', values: ['none', 'any-corner', 'own-corner'], about: 'Which corners lead to the centre, in Marbles.' },
  stars: { type: 'boolean', neutral: false, about: 'Whether a marble that begins a move on a corner may step from corner to corner. It needs a centre.' },
  headStart: { type: 'boolean', about: 'Whether one marble of each seat begins on its start.' },

  blockers: { type: 'name', values: ['none', 'own', 'team', 'all'], about: 'Whose marbles on the track cannot be passed.' },
  passLimit: { type: 'name', values: ['none', 'one', 'no-pair'], neutral: 'none', about: 'Whether a move may pass only one marble on the track, or no two that stand in a row.' },
  startGuard: { type: 'name', values: ['none', 'others', 'all'], about: 'Whom a marble on its own start stops from passing it or landing on it.' },
  guardOnlyWhenFresh: { type: 'boolean', about: 'Whether a marble guards its start only until it first moves.' },
  landingOnFriend: { type: 'name', values: ['refuse', 'capture-partner', 'capture', 'promote-partner'], about: 'What comes of landing on a marble of the same team.' },
  homeEntry: { type: 'name', values: ['forced', 'if-it-fits', 'optional'], about: 'Whether a marble at its entrance must turn into its home.' },
  jumpInHome: { type: 'boolean', about: 'Whether marbles in a home may be passed.' },

  faces: { type: 'faces', about: 'What each rank of card, or side of a die, does. A face that is named is replaced whole.' },

  swap: { needs: 'cards', type: 'name', values: ['any-two', 'mine-with-another'], about: 'Which two marbles a swap may take.' },
  swapFromStart: { needs: 'cards', type: 'name', values: ['neither', 'mine', 'both'], about: 'Whose marbles may be swapped while they guard their starts.' },
  whenStuck: { needs: 'cards', type: 'name', values: ['help-or-discard', 'discard', 'fold'], about: 'What a player with no play does.' },
  suits: { needs: 'cards', type: 'number', min: 2, max: 16, about: 'The runs of 13 cards in the deck.' },
  jokers: { needs: 'cards', type: 'number', min: 0, max: 8, about: 'The jokers in the deck.' },
  deals: { needs: 'cards', type: 'numbers', min: 1, max: 8, about: 'The sizes of the hands, in the order in which they are dealt.' },
  refill: { needs: 'cards', type: 'name', values: ['never', 'when-empty', 'after-play'], about: 'When a hand is filled up between deals.' },
  dealerMoves: { needs: 'cards', type: 'name', values: ['each-deck', 'each-hand'], about: 'When the deal passes to the next seat.' },
  exchange: { needs: 'cards', type: 'boolean', about: 'Whether each seat gives a teammate a card after every deal.' },

  mustStart: { needs: 'dice', type: 'boolean', about: 'Whether starting a marble, or else clearing the start, comes before any other play.' },
  mustCapture: { needs: 'dice', type: 'boolean', about: 'Whether a player who can capture must.' },
  tries: { needs: 'dice', type: 'number', min: 1, max: 3, about: 'The rolls, 1 or 3, that a player with no marble under way has to find a play.' },
  thirdSixEndsTurn: { needs: 'dice', type: 'boolean', about: 'Whether the third roll running that would earn another is void.' },
} as const satisfies Record<string, OptionDeclaration>;

export type OptionName = keyof typeof OPTIONS;

export const OPTION_NAMES = Object.keys(OPTIONS) as readonly OptionName[];

interface ValuesByType {
  boolean: boolean;
  number: number;
  numbers: readonly number[];
  faces: readonly Face[];
}

type ValueOf<Option extends OptionDeclaration> = Option extends { values: readonly (infer Name)[] }
  ? Name
  : ValuesByType[Option['type'] & keyof ValuesByType];

/** The rules of a game as plain JSON, with a value for every option. */
export type Options = { readonly [Name in OptionName]: ValueOf<(typeof OPTIONS)[Name]> };

/** The options that a sheet must settle, since they have no neutral value. */
export type SheetOptions = {
  readonly [
    Name in OptionName as (typeof OPTIONS)[Name] extends { neutral: unknown } ? never : Name
  ]: Options[Name];
};

/** The options that a table changes. */
export type House = Partial<Options>;

/** House rules that have not been checked, as the API gives or takes them. Null is no change. */
export type OpenHouse = { readonly [Name in OptionName]?: unknown };

export function declarationOf(name: OptionName): OptionDeclaration {
  return OPTIONS[name];
}

export function neutralOptions(): House {
  const values = OPTION_NAMES.map((name) => [name, declarationOf(name).neutral] as const);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

/** The options but for those at their neutral value, so that a new option changes no earlier result. */
export function withoutNeutral(options: Options): House {
  const changing = OPTION_NAMES.filter((name) => options[name] !== declarationOf(name).neutral);
  return Object.fromEntries(changing.map((name) => [name, options[name]]));
}
