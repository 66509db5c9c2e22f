/** For urql's Graphcache. Its types are restated as far as they are used, so that it is not needed. */
import {
  type Fields,
  gameKey,
  LIVE_FIELDS,
  liveKeyOf,
  playerKey,
  UNNORMALISED,
} from './cache-keys.js';
import { type Answer, NewestGames } from './newest-games.js';

type Links = string | null | undefined | Links[];

interface Cache {
  resolve(entity: string, field: string, args?: unknown): unknown;
  writeFragment(fragment: unknown, data: unknown): void;
}

interface Place {
  readonly parentKey: string;
  readonly fieldName: string;
}

type KeyOf = (data: Fields) => string | null;
type Resolver = (parent: unknown, args: Fields, cache: Cache, place: Place) => Links;
type Updater = (parent: Fields, args: unknown, cache: Cache, place: Place) => void;

const unkeyed: KeyOf = () => null;
const byId: KeyOf = ({ id }) => (typeof id === 'string' ? id : null);

/** For `cacheExchange({ keys, resolvers, updates })`. A type that is not listed is not normalised. */
export const keys: Readonly<Record<string, KeyOf>> = new Proxy<Record<string, KeyOf>>(
  {
    Game: gameKey,
    Player: playerKey,
    ...Object.fromEntries(['Me', 'Token', 'Webhook', 'DeckKind'].map((type) => [type, byId])),
    ...Object.fromEntries(UNNORMALISED.map((type) => [type, unkeyed])),
  },
  {
    // Graphcache warns of each type that has neither an id nor an entry here.
    get: (listed, name): unknown =>
      Reflect.get(listed, name) ?? (/^[A-Z]/.test(String(name)) ? unkeyed : undefined),
  },
);

/** A query whose answer came late was stored as a snapshot, and must still follow the game. */
const readLive: Resolver = (_parent, args, cache, { parentKey, fieldName }) => {
  const live = (stored: Links): Links => {
    if (Array.isArray(stored)) return stored.map(live);
    return stored && cache.resolve(liveKeyOf(stored), 'cacheKey') ? liveKeyOf(stored) : stored;
  };
  // A field with no arguments is stored apart from one with `{}`.
  const given = Object.keys(args).length > 0 ? args : undefined;
  const stored = cache.resolve(parentKey, fieldName, given) as Links;
  return args.at ? stored : live(stored);
};

export const resolvers: Readonly<Record<string, Record<string, Resolver>>> = Object.fromEntries(
  Object.entries(LIVE_FIELDS).map(([type, names]) => [
    type,
    Object.fromEntries(names.map((name) => [name, readLive])),
  ]),
);

const nameNode = (value: string): object => ({ kind: 'Name', value });

/** `fragment PlayerName on Player { id name }`, parsed. */
const PLAYER_NAME = {
  kind: 'Document',
  definitions: [
    {
      kind: 'FragmentDefinition',
      name: nameNode('PlayerName'),
      typeCondition: { kind: 'NamedType', name: nameNode('Player') },
      selectionSet: {
        kind: 'SelectionSet',
        selections: ['id', 'name'].map((field) => ({ kind: 'Field', name: nameNode(field) })),
      },
    },
  ],
};

/** `Me` and the `Player` in a seat are one person under two types. */
const shareName: Updater = (parent, _args, cache, { fieldName }) => {
  const { id, name } = (parent[fieldName] ?? {}) as Fields;
  if (id && name) cache.writeFragment(PLAYER_NAME, { id, name });
};

export const updates: Readonly<Record<'Query' | 'Mutation', Record<string, Updater>>> = {
  Query: { me: shareName },
  Mutation: { renameMe: shareName },
};

/**
 * An exchange that gives a game which comes late a snapshot's key, so that it cannot roll the cache
 * back. Pass it `mapExchange` from `@urql/core`, and put it right after the cache's.
 */
export function keepNewestExchange<Exchange>(
  mapExchange: (options: { onResult<Result extends Answer>(result: Result): Result }) => Exchange,
): Exchange {
  const newest = new NewestGames();
  return mapExchange({ onResult: (result) => newest.sift(result) });
}
