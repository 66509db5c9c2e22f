import type { Game } from 'marbled/client';
import { useEffect } from 'preact/hooks';
import { linkTo, noteInAddress, withQuery } from '../shell/routes.js';

/** Browsers refuse to change the address as fast as a slider moves. */
const SETTLE_MS = 150;

/** Where in a replay the reader is, as its address says. */
export interface Place {
  readonly version: number;
  /** A seat's number, `spectator` or `all`. */
  readonly view: string;
  /** Whether the board shows the chance that the next move missed. */
  readonly isComparing: boolean;
}

export function placeIn(query: URLSearchParams, { seats, version }: Game): Place {
  const views = ['spectator', ...seats.map(({ seat }) => String(seat))];
  return {
    version: Math.min(version, Number.parseInt(query.get('at') ?? '') || 0),
    view: views.find((it) => it === query.get('seat')) ?? 'all',
    isComparing: query.has('missed'),
  };
}

export function linkToPlace(id: string, watch: string | undefined, place: Place): string {
  return withQuery(linkTo('replay', id), {
    at: place.version,
    seat: place.view === 'all' ? null : place.view,
    missed: place.isComparing ? 1 : null,
    watch,
  });
}

export function useAddress(link: string | null): void {
  useEffect(() => {
    const { hash } = location;
    // The reader may have followed a link meanwhile.
    const note = (): void => void (link && location.hash === hash && noteInAddress(link));
    const timer = setTimeout(note, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [link]);
}
