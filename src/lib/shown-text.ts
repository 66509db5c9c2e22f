/** Checks and tidies text that one person types and others are shown. */

/** With the blank of Braille and the null note head, which Unicode counts as symbols. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800\u{1D159}]/gu;
/** A mark shows only on a letter. A code point that Node does not know yet may be a new emoji. */
const VISIBLE = /[^\p{Z}\p{Cc}\p{Cf}\p{M}]/u;
/** Embeddings, overrides and isolates. The marks of direction reach no further than a letter does. */
const REORDERING = /[\u202A-\u202E\u2066-\u2069]/g;
const LINE_BREAK = /\r\n?|[\n\u0085\u2028\u2029]/;

export function withoutInvisible(text: string): string {
  return text.replace(INVISIBLE, '');
}

export function showsSomething(text: string): boolean {
  return VISIBLE.test(withoutInvisible(text));
}

/** Phones put these round numbers and names that are copied, so they may be there innocently. */
export function withoutReordering(text: string): string {
  return text.replace(REORDERING, '');
}

/** Keeps at most one empty line between two that show something. Joiners stay as they are. */
export function asParagraphs(typed: string): string {
  return linesOf(typed)
    .join('\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}

export function asOneLine(typed: string): string {
  return linesOf(typed).filter(Boolean).join(' ').trim();
}

function linesOf(typed: string): string[] {
  return withoutReordering(typed)
    .split(LINE_BREAK)
    .map((line) => (showsSomething(line) ? line : ''));
}
