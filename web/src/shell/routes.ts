import { useLayoutEffect, useState } from 'preact/hooks';
import { language } from './language.js';

/** Routes are in the hash, so invite and watch codes in a link never reach a server's log. */
export interface Route {
  readonly page: string;
  readonly id: string;
  readonly query: URLSearchParams;
  /** Differs each time that a link is followed, even to the same page. */
  readonly visit: number;
}

type Query = Record<string, string | number | null | undefined>;

let visits = 0;

export function linkTo(
  page: 'games' | 'replay' | 'join' | 'players' | 'tournaments',
  id: string,
  watch?: string | null,
): string {
  return withQuery(`#/${page}/${id}`, { watch });
}

export function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).flatMap(([name, value]) =>
    value === null || value === undefined ? [] : [[name, String(value)]],
  );
  return given.length > 0 ? `${path}?${new URLSearchParams(given).toString()}` : path;
}

/** The account page, from which signing in leads back to where the reader is now. */
export function accountLink(): string {
  const { hash } = location;
  if (hash.startsWith('#/account')) return hash;
  return withQuery('#/account', { then: hash.length > '#/'.length ? hash : null });
}

export function go(link: string): void {
  location.hash = link;
}

/** Has the address say where in a page the reader is, without a step for the Back button. */
export function noteInAddress(link: string): void {
  history.replaceState(history.state, '', link);
}

export function useRoute(): Route {
  const [route, setRoute] = useState(routeNow);
  useLayoutEffect(() => {
    const follow = (): void => setRoute(routeNow());
    addEventListener('hashchange', follow);
    // A page begins anew in another language, and must do so from what it has noted in the address.
    const stopListening = language.listen(follow);
    return () => {
      removeEventListener('hashchange', follow);
      stopListening();
    };
  }, []);
  return route;
}

function routeNow(): Route {
  const [path = '', query] = location.hash.split('?');
  const [, page = '', id = ''] = path.split('/');
  return { page, id, query: new URLSearchParams(query), visit: ++visits };
}
