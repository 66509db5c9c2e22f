import {
  createSourceEventStream,
  type DocumentNode,
  type ExecutionArgs,
  type ExecutionResult,
} from 'graphql';
import { commonOf } from '../api/shareable.js';
import { itemFieldsOf } from './item-fields.js';

type Execute = (args: ExecutionArgs) => ExecutionResult | Promise<ExecutionResult>;

const results = new WeakMap<object, Map<DocumentNode, ExecutionResult>>();

/**
 * As graphql-js's `subscribe`, but an item is executed once for all who sent the same document, if
 * that asks for nothing but what they have in common. Executing is most of what a subscription costs.
 */
export async function sharedSubscribe(
  args: ExecutionArgs,
  execute: Execute,
): Promise<AsyncIterableIterator<ExecutionResult> | ExecutionResult> {
  const source = await createSourceEventStream(args);
  if (!(Symbol.asyncIterator in source)) return source;
  const items = source[Symbol.asyncIterator]();
  const { document } = args;
  const fields = itemFieldsOf(document);

  const resultOf = (item: unknown): ExecutionResult | Promise<ExecutionResult> => {
    const common = commonOf(item);
    if (!common || !fields?.every((field) => field in common))
      return execute({ ...args, rootValue: item });
    const known = results.get(common) ?? new Map<DocumentNode, ExecutionResult>();
    const result = known.get(document) ?? execute({ ...args, rootValue: common });
    // A field with a resolver of its own, which may ask who is reading, always gives a promise.
    if (!('then' in result) && !result.errors) results.set(common, known.set(document, result));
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
