import { createSourceEventStream, type ExecutionArgs, type ExecutionResult } from 'graphql';
import { commonOf } from '../api/shareable.js';
import { itemFieldsOf } from './item-fields.js';

type Execute = (args: ExecutionArgs) => ExecutionResult | Promise<ExecutionResult>;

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
  const { schema, document, operationName, variableValues, contextValue } = args;
  const fields = itemFieldsOf(document);
  const executeOn = (rootValue: unknown): ExecutionResult | Promise<ExecutionResult> =>
    execute({ schema, document, operationName, variableValues, contextValue, rootValue });

  const resultOf = (item: unknown): ExecutionResult | Promise<ExecutionResult> => {
    const common = commonOf(item);
    if (!common || !fields) return executeOn(item);
    const known = common.results.get(document);
    if (known) return known;
    if (!fields.every((field) => field in common.data)) return executeOn(item);
    const result = executeOn(common.data);
    // A field with a resolver of its own, which may ask who is reading, always gives a promise.
    if (!('then' in result) && !result.errors) common.results.set(document, result);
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
