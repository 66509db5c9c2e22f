import {
  createSourceEventStream,
  type DocumentNode,
  execute,
  type ExecutionArgs,
  type ExecutionResult,
  TokenKind,
} from 'graphql';

/** An item of a subscription that other subscribers may be sent too. */
export interface Shareable {
  /** The same object for all readers, or null once anything that is the reader's own was read. */
  readonly shareKey: object | null;
}

const results = new WeakMap<object, Map<DocumentNode, ExecutionResult>>();

/**
 * As graphql-js's `subscribe`, but an item is executed once for all who sent the same document.
 * Executing is most of what a subscription costs.
 */
export async function sharedSubscribe(
  args: ExecutionArgs,
): Promise<AsyncIterableIterator<ExecutionResult> | ExecutionResult> {
  const source = await createSourceEventStream(args);
  if (!(Symbol.asyncIterator in source)) return source;
  const items = source[Symbol.asyncIterator]() as AsyncIterator<Partial<Shareable>, undefined>;
  const { document } = args;
  const mayShare = hasOneShape(document);

  const resultOf = async (item: Partial<Shareable>): Promise<ExecutionResult> => {
    const known = item.shareKey && results.get(item.shareKey)?.get(document);
    if (known) return known;
    const result = execute({ ...args, rootValue: item });
    const key = item.shareKey;
    if (mayShare && key && !('then' in result) && !result.errors) {
      results.set(
        key,
        (results.get(key) ?? new Map<DocumentNode, ExecutionResult>()).set(document, result),
      );
    }
    return result;
  };
  const stream: AsyncIterableIterator<ExecutionResult> = {
    async next(): Promise<IteratorResult<ExecutionResult>> {
      const next = await items.next();
      return next.done ? next : { done: false, value: await resultOf(next.value) };
    },
    async return(): Promise<IteratorResult<ExecutionResult>> {
      await items.return?.();
      return { done: true, value: undefined };
    },
    [Symbol.asyncIterator]: () => stream,
  };
  return stream;
}

/** A directive, or a choice of operations, could give two subscribers different fields. */
function hasOneShape({ definitions, loc }: DocumentNode): boolean {
  for (let token = loc?.startToken ?? null; token; token = token.next) {
    if (token.kind === TokenKind.AT) return false;
  }
  return definitions.filter((it) => 'operation' in it).length === 1;
}
