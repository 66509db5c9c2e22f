/** What a card or die does, in words. */
import { moduleOf } from '../actions/index.js';
import { withinBounds } from '../house/abilities.js';
import type { Face } from '../rules/faces.js';
import type { Rules } from '../rules/rules.js';
import { type Message, message } from './message.js';

/** One sentence for its actions, and one for what follows them. */
export function faceMessages({ actions, then }: Face, rules: Rules): Message[] {
  const choices = actions.flatMap(
    (action) => moduleOf(action).describe(withinBounds(action, rules), rules) ?? [],
  );
  const does = message(choices.length > 0 ? 'face.does' : 'face.doesNothing', { choices });
  if (then === 'next-discards') return [does, message('face.thenDiscard')];
  if (then !== 'again' || rules.dice === 2) return [does];
  return [does, message(rules.deck ? 'face.thenExtraCard' : 'face.thenRoll')];
}
