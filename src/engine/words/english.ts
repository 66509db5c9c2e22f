import type { HoleId } from '../board/holes.js';
import type { Card } from '../rules/cards.js';
import { Catalogue } from './catalogue.js';
import { PATTERNS } from './compiled/en.generated.js';
import { type Message, message, type MessageKey } from './message.js';
import { nameOfCard, nameOfFace, nameOfHole } from './names.js';

export const ENGLISH: Catalogue = new Catalogue('en', PATTERNS);

/** For a key that is made from an open set of names, such as the types of event. */
export function isMessageKey(key: string): key is MessageKey {
  return Object.hasOwn(PATTERNS, key);
}

/** A message that comes with its English sentence. */
export interface Worded extends Message {
  readonly detail: string;
}

export function worded({ key, params }: Message): Worded {
  return { detail: ENGLISH.say({ key, params }), key, params };
}

/** The `name` that the service gives, in every language, for a player who has deleted their account. */
export const DELETED_PLAYER: string = ENGLISH.say(message('name.deleted'));

export interface Named {
  readonly name: string;
  /** Whether it is a bot account. */
  readonly bot?: boolean;
}

/**
 * A player's name as it is shown. Only a deleted player's is translated. A bot account's mark comes
 * first, so that no shortening drops it.
 */
export function playerName({ name, bot }: Named, words: Catalogue = ENGLISH): string {
  const shown = name === DELETED_PLAYER ? words.say(message('name.deleted')) : name;
  return bot ? words.say(message('name.botAccount', { name: shown })) : shown;
}

/** "10♥", or "a joker". */
export function cardName(card: Card, words: Catalogue = ENGLISH): string {
  return words.say(nameOfCard(card));
}

/** "Ace", "7", "red Jack" or "Joker"; for a die, its pips. */
export function faceName(face: string, words: Catalogue = ENGLISH): string {
  return words.say(nameOfFace(face));
}

/** A hole as a picture labels it: "hole 12", "home hole 2", "the centre". */
export function holeName(hole: HoleId, words: Catalogue = ENGLISH): string {
  return words.say(nameOfHole(hole));
}
