/** What a new name must not do. Stored names, and those in records, are not held to this. */
import { ValidateBy } from 'class-validator';
import { withoutInvisible, withoutReordering } from '../lib/shown-text.js';
import { NAMELESS } from './names.js';

/** For the letters of `NAMELESS`: digits, Cyrillic, Greek and small capitals that pass for them. */
const LOOK_ALIKES = {
  a: 'аαɑᴀ',
  d: 'ԁᴅ',
  e: 'еεҽᴇ',
  l: 'i1|ıіӏιǀʟ',
  p: 'рρᴘ',
  r: 'гʀ',
  t: 'тτᴛ',
  y: 'уүυγʏ',
};
const LETTER_LIKE = new Map(
  Object.entries(LOOK_ALIKES).flatMap(([letter, others]) => [...others].map((it) => [it, letter])),
);

/** A name as the eye takes it in: without case, accents, spacing or punctuation. */
function outlineOf(name: string): string {
  const characters = [...withoutInvisible(name).normalize('NFKD').toLowerCase()];
  return characters
    .map((it) => LETTER_LIKE.get(it) ?? it)
    .filter((it) => /[\p{L}\p{N}]/u.test(it))
    .join('');
}

function deceitIn(name: string): string | null {
  if (!/[\p{L}\p{N}\p{P}\p{S}]/u.test(withoutInvisible(name))) return 'must have something to see';
  if (withoutReordering(name) !== name) return 'must not change the direction of the text round it';
  if (outlineOf(name) === outlineOf(NAMELESS)) return `must not look like “${NAMELESS}”`;
  return null;
}

/** Put it above the field's `@In`, so that it runs only on text of a fit length. */
export function IsHonestName(): PropertyDecorator {
  return ValidateBy({
    name: 'isHonestName',
    validator: {
      validate: (name: string) => deceitIn(name) === null,
      defaultMessage: (checked) => deceitIn(checked?.value as string) ?? '',
    },
  });
}
