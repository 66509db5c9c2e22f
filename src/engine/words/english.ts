import type { HoleId } from '../board/holes.js';
import type { Card } from '../rules/cards.js';
import { Catalogue } from './catalogue.js';
import { ENGLISH_PATTERNS } from './en.generated.js';
import type { Message } from './message.js';
import { nameOfCard, nameOfFace, nameOfHole } from './names.js';

export const ENGLISH = new Catalogue('en-GB', ENGLISH_PATTERNS);

/** A message that comes with its English sentence. */
export interface Worded extends Message {
  readonly detail: string;
}

export function worded({ key, params }: Message): Worded {
  return { detail: ENGLISH.say({ key, params }), key, params };
}

/** "10♥", or "a joker". */
export function cardName(card: Card): string {
  return ENGLISH.say(nameOfCard(card));
}

/** "Ace", "7", "red Jack" or "Joker"; for a die, its pips. */
export function faceName(face: string): string {
  return ENGLISH.say(nameOfFace(face));
}

/** A hole as a picture labels it: "hole 12", "home hole 2", "the centre". */
export function holeName(hole: HoleId): string {
  return ENGLISH.say(nameOfHole(hole));
}
