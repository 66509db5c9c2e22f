/** The one copy of all that the service has said. Screens read it, and streams and acts update it. */
import { hashKey, QueryClient, useQuery, type UseQueryOptions } from '@tanstack/preact-query';
import { useRef } from 'preact/hooks';
import { isPassing, reported } from './failures.js';
import { language } from './language.js';
import { currentPlayer, usePlayer } from './session.js';

const RETRY_MS = 2000;

export const cache = new QueryClient({
  defaultOptions: {
    // The SDK retries, and a browser's idea of being online says nothing of a service on the same network.
    queries: { retry: false, networkMode: 'always', refetchOnReconnect: true },
    mutations: { networkMode: 'always' },
  },
});

export interface Resource<Value> extends Pick<
  UseQueryOptions<Value>,
  'staleTime' | 'gcTime' | 'enabled' | 'structuralSharing'
> {
  readonly key: readonly unknown[];
  readonly read: (signal: AbortSignal) => Promise<Value>;
  /** Whether the last value stays on show while that of another key is read. */
  readonly keepsLast?: boolean;
  /** After how long to read it again, for what no stream tells of. */
  readonly againInMs?: (value: Value | undefined, reads: number) => number | false;
}

export interface Loaded<Value> {
  readonly value: Value | undefined;
  /** Whether `value` is left over from another key. */
  readonly isLeftOver: boolean;
  readonly fault: unknown;
  /** The fault as a sentence. */
  readonly error: string | null;
  readonly reload: () => void;
}

/** Every key begins with the token and the language, so that no reader is shown what was another's. */
export function keyOf(key: readonly unknown[]): unknown[] {
  return [currentPlayer()?.token ?? null, language.value, ...key];
}

export function useResource<Value>(resource: Resource<Value>): Loaded<Value> {
  const { key, read, keepsLast, againInMs, ...options } = resource;
  const token = usePlayer()?.token ?? null;
  const query = useQuery<Value>({
    ...options,
    queryKey: keyOf(key),
    queryFn: ({ signal }) => read(signal),
    // A visitor becomes a guest in the middle of an act, and the page must not blank meanwhile.
    placeholderData: (last, lastQuery) => {
      const [reader, , ...lastKey] = lastQuery?.queryKey ?? [];
      const isKept =
        reader === token ? keepsLast : reader === null && hashKey(lastKey) === hashKey(key);
      return isKept ? last : undefined;
    },
    refetchInterval: ({ state }) =>
      isPassing(state.error) ? RETRY_MS : (againInMs?.(state.data, state.dataUpdateCount) ?? false),
    refetchIntervalInBackground: true,
  });
  const { data, error, isPending, errorUpdateCount, isPlaceholderData, refetch } = query;
  // The library forgets an error while it tries again, which would make an outage blink.
  const lastError = useRef(error);
  if (!isPending || errorUpdateCount === 0) lastError.current = error;
  const fault = lastError.current;
  return {
    value: data,
    isLeftOver: isPlaceholderData,
    fault,
    error: fault && reported(fault),
    reload: () => void refetch(),
  };
}

/** Has all that is on the screen under a key read again. With no key, that is all that can change. */
export function refresh(...key: unknown[]): void {
  void cache.invalidateQueries({ queryKey: keyOf(key) });
}
