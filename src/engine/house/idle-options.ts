/**
 * Refuses a house rule that the engine would pass over, since whoever wrote it meant something else.
 * Only new rulesets are checked: a game or a record that has such a rule plays on as it always did.
 */
import { moduleOf } from '../actions/index.js';
import { COLOURS } from '../rules/cards.js';
import { colourFace, type Face } from '../rules/faces.js';
import type { Options } from '../rules/options.js';
import type { Ruleset } from '../rules/ruleset.js';
import { type Message, message } from '../words/message.js';
import { RulesetError } from './read-values.js';

/** `options` are what the ruleset comes to. */
export function requireEffect(ruleset: Ruleset, options: Options): void {
  const { house = {} } = ruleset;
  if (house.stars && !options.stars)
    throw new RulesetError('house.stars', message('idle.noCentre'));
  for (const [index, face] of (house.faces ?? []).entries()) {
    const [part, why] = idlePartOf(face, ruleset, options) ?? [];
    if (why) throw new RulesetError(`house.faces[${index}].${part}`, why);
  }
}

function idlePartOf(
  { face, actions, then }: Face,
  ruleset: Ruleset,
  { jokers }: Options,
): readonly [part: keyof Face, why: Message] | null {
  if (face === 'X' && jokers === 0) return ['face', message('idle.noJokers')];
  const named = ruleset.house?.faces?.map((other) => other.face) ?? [];
  if (COLOURS.every((colour) => named.includes(colourFace(face, colour))))
    return ['face', message('idle.bothColours', { face })];
  // The sheet's own six has it, and a rule book's options must be fit to send back.
  if (ruleset.mode === 'two-dice' && then === 'again' && face !== 'd6')
    return ['then', message('idle.againWithTwoDice')];
  if (then && actions.every((action) => moduleOf(action).word))
    return ['then', message('idle.ownSequel')];
  return null;
}
