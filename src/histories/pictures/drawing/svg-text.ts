/** Text in a picture. No font can be measured here, so widths err on the wide side. */
import { plainSentence, shortened } from './plain-text.js';
import { type Attributes, element, escaped } from './svg.js';

/** The first is the one that a PNG is drawn with, and the second has much the same widths. */
export const FONT_FAMILY = 'DejaVu Sans, Verdana, sans-serif';
export const INK = '#3a2410';
export const PAPER = '#fbf6ea';

const BOLD_WIDENING = 1.13;

export interface Type {
  readonly size: number;
  readonly isBold?: boolean;
  readonly isCentred?: boolean;
  /** The line reads from the right, and unless it is centred it has its right end at `x`. */
  readonly isRightToLeft?: boolean;
  readonly fill?: string;
}

export function text(words: string, x: number, y: number, type: Type): string {
  const { size, isBold, isCentred, isRightToLeft, fill = INK } = type;
  const style: Attributes = {
    'font-size': size,
    ...(isBold && { 'font-weight': 'bold' }),
    ...(isRightToLeft && { 'text-anchor': 'end' }),
    ...(isCentred && { 'text-anchor': 'middle' }),
  };
  // The PNG's renderer knows no `direction`, but obeys Unicode's embedding as browsers do.
  const line = isRightToLeft ? `\u202b${escaped(words)}\u202c` : escaped(words);
  return element('text', { x, y, fill, ...style }, line);
}

/** As much of a line as fits in `width`. */
export function fitted(words: string, width: number, { size, isBold }: Type): string {
  return shortened(plainSentence(words), width / size / (isBold ? BOLD_WIDENING : 1) - 1, emsOf);
}

/** The size, up to the type’s own, at which a whole line fits in `width`. */
export function sizeToFit(words: string, width: number, { size, isBold }: Type): number {
  return Math.min(size, width / emsIn(words) / (isBold ? BOLD_WIDENING : 1));
}

/** At most `count` lines. The last ends in an ellipsis if there was more. */
export function wrapped(words: string, width: number, type: Type, count: number): string[] {
  const lines: string[] = [];
  for (const word of plainSentence(words).split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    const goesOn = lines.length === count || emsIn(longer) + 1 <= width / type.size;
    if (lines.length > 0 && goesOn) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => fitted(line, width, type));
}

function emsIn(words: string): number {
  return [...words].reduce((sum, letter) => sum + emsOf(letter), 0);
}

function emsOf(letter: string): number {
  if (/^[\p{Mn}\p{Cf}]$/u.test(letter)) return 0;
  if (/^[اأإآلردذزو]/.test(letter)) return 0.45;
  // Joined, as most of a word's letters are. The wide ones are left to the last line.
  if (/^(?![سشصضطظ])\p{Script=Arabic}/u.test(letter)) return 0.66;
  if (/^[ ·.,:;'()fijlrtI]$/.test(letter)) return 0.38;
  if (/^[^mw@%A-Z\P{ASCII}]$/u.test(letter)) return 0.64;
  return /^[A-LN-VX-Zà-ÿα-ωа-я]$/.test(letter) ? 0.78 : 1.05;
}
