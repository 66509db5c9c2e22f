import { useLayoutEffect, useState } from 'preact/hooks';

/** Routes are in the hash, so invite and watch codes in a link never reach a server's log. */
export interface Route {
  readonly page: string;
  readonly id: string;
  readonly watch: string | undefined;
}

export function linkTo(
  page: 'games' | 'replay' | 'join',
  id: string,
  watch?: string | null,
): string {
  return `#/${page}/${id}${watch ? `?watch=${encodeURIComponent(watch)}` : ''}`;
}

export function go(link: string): void {
  location.hash = link;
}

export function useRoute(): Route {
  const [hash, setHash] = useState(location.hash);
  useLayoutEffect(() => {
    const follow = (): void => setHash(location.hash);
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  const [path = '', query] = hash.split('?');
  const [, page = '', id = ''] = path.split('/');
  return { page, id, watch: new URLSearchParams(query).get('watch') ?? undefined };
}
