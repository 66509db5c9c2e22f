/** What Apollo's and urql's caches are both told. */

export type Fields = Readonly<Record<string, unknown>>;

/** The fields that give games as they are now, unless they are asked for one `at` a version. */
export const LIVE_FIELDS = {
  Query: ['game', 'gameByInvite', 'node'],
  GameConnection: ['nodes'],
  GameEdge: ['node'],
};

/** Types with an `id` that is shared by things that differ, or with a secret. */
export const UNNORMALISED = ['Hole', 'Delivery', 'GameRecord', 'SignedInPlayer', 'NewWebhook'];

/** A game that was selected without its `cacheKey` is safest left where it was found. */
export function gameKey({ cacheKey }: Fields): string | null {
  return typeof cacheKey === 'string' ? cacheKey : null;
}

/** The people of an imported game are labels, which another import may give other names. */
export function playerKey({ id }: Fields): string | null {
  return typeof id === 'string' && !id.startsWith('label-') ? id : null;
}

export function snapshotKey(liveKey: string, version: number): string {
  return `${liveKey}@${version}`;
}

/** Takes a `cacheKey`, or a cache's own id that ends in one. */
export function liveKeyOf(key: string): string {
  return key.replace(/@\d+$/, '');
}
