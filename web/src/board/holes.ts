/** The one place where the client reads a hole's id. */

const KINDS: Readonly<Record<string, string>> = { t: 'track', h: 'home', b: 'base', c: 'centre' };

export function kindOfHole(id: string): string | undefined {
  return KINDS[id.charAt(0)];
}

/** The number that a hole of the track or of a home is called by. */
export function numberOfHole(id: string): string {
  return /\d*$/.exec(id)?.[0] ?? '';
}
