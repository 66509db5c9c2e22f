/** What a new name must not do. Stored names, and those in records, are not held to this. */
import { applyDecorators } from '@nestjs/common';
import { withoutInvisible, withoutReordering } from '../lib/shown-text.js';
import { Holds } from '../platform/api/index.js';
import { DELETED_NAMES } from '../platform/words/compiled/deleted-names.generated.js';
import { message } from '../platform/words/message.js';

/** For the letters of “Deleted player”: digits, Cyrillic, Greek and small capitals that pass for them. */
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

/** Sentences call a deleted player by one of these. */
const DELETED = DELETED_NAMES.map(outlineOf);

/** Put it above the field's `@In`, so that it runs only on text of a fit length. */
export function IsHonestName(): PropertyDecorator {
  const looksDeleted = message('playerName.looksDeleted', { name: message('name.deleted') });
  return applyDecorators(
    Holds('isVisible', message('playerName.invisible'), (name: string) =>
      /[\p{L}\p{N}\p{P}\p{S}]/u.test(withoutInvisible(name)),
    ),
    Holds(
      'keepsOrder',
      message('playerName.reorders'),
      (name: string) => withoutReordering(name) === name,
    ),
    Holds('isNotDeleted', looksDeleted, (name: string) => !DELETED.includes(outlineOf(name))),
  );
}
