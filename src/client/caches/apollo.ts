/** For Apollo Client. Its types are restated as far as they are used, so that it is not needed. */
import {
  type Fields,
  gameKey,
  LIVE_FIELDS,
  liveKeyOf,
  playerKey,
  UNNORMALISED,
} from './cache-keys.js';
import { type Answer, NewestGames } from './newest-games.js';

interface Reference {
  readonly __ref: string;
}

interface FieldTools {
  readonly args: Fields | null;
  canRead(value: Reference): boolean;
  readField(name: string, from: Reference): unknown;
  toReference(value: { __typename: string }, mergeIntoStore: boolean): unknown;
}

interface TypePolicy {
  readonly keyFields?: false | ((object: Fields) => string | false);
  readonly merge?: (existing: unknown, incoming: Reference, tools: FieldTools) => unknown;
  readonly fields?: Record<string, (stored: unknown, tools: FieldTools) => unknown>;
}

/** For `new InMemoryCache({ typePolicies })`. */
export const typePolicies: Readonly<Record<string, TypePolicy>> = {
  Game: { keyFields: (game) => idOf('Game', gameKey(game)) },
  Player: { keyFields: (player) => idOf('Player', playerKey(player)) },
  Me: { merge: shareName },
  ...Object.fromEntries(UNNORMALISED.map((type) => [type, { keyFields: false }])),
  ...Object.fromEntries(
    Object.entries(LIVE_FIELDS).map(([type, names]) => [
      type,
      { fields: Object.fromEntries(names.map((name) => [name, readLive])) },
    ]),
  ),
};

function idOf(type: string, key: string | null): string | false {
  return key !== null && `${type}:${key}`;
}

/** `Me` and the `Player` in a seat are one person under two types. */
function shareName(_existing: unknown, me: Reference, tools: FieldTools): Reference {
  const [id, name] = [tools.readField('id', me), tools.readField('name', me)];
  const player = { __typename: 'Player', id, name };
  if (id && name) tools.toReference(player, true);
  return me;
}

/** A query whose answer came late was stored as a snapshot, and must still follow the game. */
function readLive(stored: unknown, tools: FieldTools): unknown {
  if (Array.isArray(stored)) return stored.map((it) => readLive(it, tools));
  const id = (stored as Partial<Reference> | null | undefined)?.__ref;
  if (!id || tools.args?.at) return stored;
  const live = { __ref: liveKeyOf(id) };
  return tools.canRead(live) ? live : stored;
}

interface Observer {
  next(result: Answer): void;
  error(error: unknown): void;
  complete(): void;
}

interface Subscription {
  unsubscribe(): void;
}

type Forward = (operation: unknown) => { subscribe(observer: Observer): Subscription };

/**
 * A link that gives a game which comes late a snapshot's key, so that it cannot roll the cache back.
 * Pass it `ApolloLink` and `Observable` from `@apollo/client`, and put it before any split.
 */
export function keepNewestLink<Link>(
  ApolloLink: new (request: never) => Link,
  Observable: new (subscribe: (observer: Observer) => Subscription) => unknown,
): Link {
  const newest = new NewestGames();
  const request = (operation: unknown, forward: Forward): unknown =>
    new Observable((observer) =>
      forward(operation).subscribe({
        next: (result) => observer.next(newest.sift(result)),
        error: (error) => observer.error(error),
        complete: () => observer.complete(),
      }),
    );
  return new ApolloLink(request as never);
}
