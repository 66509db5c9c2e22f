import { ENGLISH, message, type Words } from '../platform/words/message.js';

const DELETED = message('name.deleted');

export interface Named {
  readonly name: string;
  readonly bot?: boolean;
}

/** What a sentence or a picture calls a player. A bot account's mark comes first, so no shortening drops it. */
export function shownName({ name, bot }: Named, words: Words): string {
  const shown = name === ENGLISH.say(DELETED) ? words.say(DELETED) : name;
  return bot ? words.say(message('player.botAccount', { name: shown })) : shown;
}

/** A player for the engine's narrator, which knows nothing of accounts. */
export function marked<Player extends Named>(player: Player, words: Words): Player {
  return player.bot ? { ...player, name: shownName(player, words) } : player;
}
