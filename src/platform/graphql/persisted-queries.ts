import type {
  ApolloServerPlugin,
  GraphQLRequestContext,
  GraphQLRequestListener,
} from '@apollo/server';
import { LRUCache } from 'lru-cache';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Call } from '../api/call.js';
import { isJsonObject } from '../json.js';
import { networkOf } from '../limits.js';

/** In characters. A longer document still runs, but must be sent each time. */
const LONGEST_DOCUMENT = 16_000;
const CAPACITY = 8_000_000;
const SHARE_OF_ONE_ADDRESS = { points: 400_000, duration: 600 };
/** What an entry takes besides its text, so that short ones are bounded in number too. */
const ENTRY_SIZE = 200;

/**
 * The documents of automatic persisted queries. Apollo checks a text against its hash and validates
 * it before it is kept, so none can stand in for another. One that is dropped is asked for again.
 */
export class PersistedQueries implements ApolloServerPlugin<Call> {
  private readonly sources = new LRUCache<string, string>({
    maxSize: CAPACITY,
    sizeCalculation: sizeOf,
  });
  private readonly shares = new RateLimiterMemory(SHARE_OF_ONE_ADDRESS);

  /** Apollo reads through this, with a prefix. Its `set` is not told who is calling, so `keep` writes. */
  readonly cache = {
    get: (key: string): Promise<string | undefined> =>
      Promise.resolve(this.sources.get(key.replace(/^apq:/, ''))),
    set: (): Promise<void> => Promise.resolve(),
    delete: (): Promise<void> => Promise.resolve(),
  };

  private readonly listener: GraphQLRequestListener<Call> = {
    didResolveOperation: ({ queryHash, source, contextValue }) =>
      this.keep(queryHash, source, contextValue.ip),
  };

  requestDidStart({
    request,
  }: GraphQLRequestContext<Call>): Promise<GraphQLRequestListener<Call> | undefined> {
    const persisted: unknown = request.extensions?.persistedQuery;
    if (!isJsonObject(persisted)) return Promise.resolve(undefined);
    // Apollo takes the hash to be text, and can throw on what is not.
    if (typeof persisted.sha256Hash !== 'string') Object.assign(persisted, { sha256Hash: '' });
    return Promise.resolve(this.listener);
  }

  private async keep(hash: string, source: string, address: string): Promise<void> {
    if (source.length > LONGEST_DOCUMENT || this.sources.has(hash)) return;
    const { consumedPoints } = await this.shares.penalty(networkOf(address), sizeOf(source));
    if (consumedPoints <= SHARE_OF_ONE_ADDRESS.points) this.sources.set(hash, source);
  }
}

function sizeOf(source: string): number {
  return source.length + ENTRY_SIZE;
}
