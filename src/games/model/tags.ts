import { message } from '../../platform/words/message.js';

export const MOST_TAGS = 8;
export const LONGEST_TAG = 64;

export const TAG_PATTERN = {
  regex: new RegExp(`^[^\\p{Cc}\\p{Cs}\\p{Bidi_Control}]{1,${LONGEST_TAG}}$`, 'u'),
  why: message('tag.form', { most: LONGEST_TAG }),
};

/** Letter case matters, since a tag may be another system's id. */
export function asTag(typed: string): string {
  return typed.trim().normalize('NFC');
}
