import type { RuleBook } from 'marbled/client';

/** The face that a card or die plays by: a colour of a rank, a rank, `X` for a joker, or a side of the die. */
export function faceOf({ faces }: RuleBook, token: string): string {
  const rank = token.startsWith('X') ? 'X' : token.replace(/[SHDC]$/, '');
  const ofColour = `${rank}-${/[HD]$/.test(token) ? 'red' : 'black'}`;
  return faces.some(({ face }) => face === ofColour) ? ofColour : rank;
}

/** A card or die to picture a face by. */
export function sampleOf(face: string): string {
  if (face.startsWith('d')) return face;
  const [rank, colour] = face.split('-');
  return face === 'X' ? 'X1' : `${rank}${colour === 'red' ? 'H' : 'S'}`;
}

export function powerOf(book: RuleBook, token: string): string | undefined {
  return book.faces.find(({ face }) => face === faceOf(book, token))?.text;
}
