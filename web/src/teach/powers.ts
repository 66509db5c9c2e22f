import type { RuleBook } from 'marbled/client';

/** The rank of a card, `X` for a joker, or the side of a die. */
export function faceOf(token: string): string {
  return token.startsWith('X') ? 'X' : token.replace(/[SHDC]$/, '');
}

/** A card or die to picture a face by. */
export function sampleOf(face: string): string {
  return face.startsWith('d') ? face : face === 'X' ? 'X1' : `${face}S`;
}

export function powerOf({ faces }: RuleBook, token: string): string | undefined {
  return faces.find(({ face }) => face === faceOf(token))?.text;
}
