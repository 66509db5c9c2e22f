export const MOST_TAGS = 8;
export const LONGEST_TAG = 64;

export const TAG_PATTERN = {
  regex: new RegExp(`^[^\\p{Cc}\\p{Cs}\\p{Bidi_Control}]{1,${LONGEST_TAG}}$`, 'u'),
  meaning: `1 to ${LONGEST_TAG} characters, with no control character`,
};

/** Letter case matters, since a tag may be another system's id. */
export function asTag(typed: string): string {
  return typed.trim().normalize('NFC');
}
