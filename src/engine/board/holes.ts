/** The kinds of hole, and the one place where their ids are written and read. */

/** A hole in notation: `t12` on the track, `h2.1` in a home, `b2` a base, `c` the centre. */
export type HoleId = string;

/** What an id says of its hole. A track's numbers count from 0, and a home's from 1. */
export type Place =
  | { readonly kind: 'track'; readonly number: number }
  | { readonly kind: 'home'; readonly seat: number; readonly number: number }
  | { readonly kind: 'base'; readonly seat: number }
  | { readonly kind: 'centre' };

export type HoleKind = Place['kind'];

export const CENTRE: HoleId = 'c';

const ID = /^(?:t(0|[1-9]\d{0,2})|h(\d)\.(\d)|b(\d)|c)$/;

/** Only ids that were read without fault are kept, and there are about a thousand of those. */
const known = new Map<HoleId, Place>();

export function idOf(place: Place): HoleId {
  switch (place.kind) {
    case 'track':
      return `t${place.number}`;
    case 'home':
      return `h${place.seat}.${place.number}`;
    case 'base':
      return `b${place.seat}`;
    case 'centre':
      return CENTRE;
  }
}

/** Null for text that is no id. Whether a board has the hole is for `Board.find` to say. */
export function parseHole(text: string): Place | null {
  let place = known.get(text) ?? null;
  if (!place && (place = read(text))) known.set(text, place);
  return place;
}

/** For an id that is known to be one. It throws a RangeError for any other text. */
export function placeOf(id: HoleId): Place {
  const place = parseHole(id);
  if (!place) throw new RangeError(`${id} is not a hole`);
  return place;
}

export function baseOf(seat: number): HoleId {
  return idOf({ kind: 'base', seat });
}

export function isHome(id: HoleId): boolean {
  return parseHole(id)?.kind === 'home';
}

function read(text: string): Place | null {
  const match = ID.exec(text);
  if (!match) return null;
  const [, track, homeSeat, depth, baseSeat] = match;
  if (track) return { kind: 'track', number: Number(track) };
  if (homeSeat) return { kind: 'home', seat: Number(homeSeat), number: Number(depth) };
  return baseSeat ? { kind: 'base', seat: Number(baseSeat) } : { kind: 'centre' };
}
