import type { ApiError } from '../errors.js';

/** A kind of work for the worker threads: a pure function, whose input and result are plain data. */
export interface Work<Input, Result> {
  /** The module that has the function. A thread loads it, so it should not import Nest. */
  readonly script: string;
  /** The name that the function is exported under. */
  readonly name: string;
  /** Past so many, running or waiting, the next is refused with `UNAVAILABLE`. */
  readonly most?: { readonly ofOne: number; readonly inAll?: number; readonly called: string };
  /** After this long its thread is ended, and it is refused with `UNAVAILABLE`. */
  readonly longestMs?: number;
  /** Only carries the types. */
  readonly signature?: (input: Input) => Result;
}

/** The `Work` of a function, as in `WorkOf<typeof think>`. */
export type WorkOf<Run> = Run extends (input: infer Input) => infer Result
  ? Work<Input, Result>
  : never;

/** What a GraphQL operation asks of each item of a list. */
export type Selection = readonly (
  | { readonly key: string; readonly field: string; readonly within: Selection | null }
  | { readonly key: string; readonly typeName: string }
)[];

/** How a list is to be written as JSON. */
export interface Writing {
  /** Null for each item as it is. */
  readonly selection: Selection | null;
  readonly mostBytes: number;
}

/** What a thread is sent. With `writing`, it answers with the JSON of the list that the work gives. */
export interface Task {
  readonly script: string;
  readonly name: string;
  readonly input: unknown;
  readonly writing?: Writing;
}

/** What a thread answers. An `ApiError` would lose its class and fields on the way. */
export type Outcome =
  | { readonly result: unknown }
  | { readonly refusal: Pick<ApiError, 'code' | 'why' | 'facts' | 'prefix'> };
