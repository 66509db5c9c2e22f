import { type Catalogue, type Named, Narrator } from '../../engine/index.js';
import type { GameState } from './game.js';

/** The narrator of a game, who calls its people by these names. */
export function narratorAt(
  { settings, seats }: GameState,
  people: readonly (Named & { readonly id: string })[],
  words?: Catalogue,
): Narrator {
  const table = {
    ruleset: settings.ruleset,
    options: settings.options,
    people,
    seats: seats.map(({ playerId, bot }) => {
      return { player: people.find(({ id }) => id === playerId) ?? null, bot };
    }),
  };
  return new Narrator(table, words);
}
