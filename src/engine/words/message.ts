import type { ParamNames } from './compiled/keys.generated.js';

export type MessageKey = keyof ParamNames;

export type Param<Key = MessageKey> =
  string | number | boolean | null | Message<Key> | readonly Param<Key>[];
export type Params<Key = MessageKey> = { readonly [name: string]: Param<Key> };

/** Something to say, in no language yet: a catalogue makes the words. It is plain JSON. */
export interface Message<Key = MessageKey> {
  readonly key: Key;
  readonly params: Params<Key>;
}

/** The values that a key needs, by the `ParamNames` that were compiled for a part of the program. */
export type ParamsFor<Names, Key extends keyof Names> = [Names[Key]] extends [never]
  ? [params?: Params<keyof Names>]
  : [params: Record<Names[Key] & string, Param<keyof Names>> & Params<keyof Names>];

export type MessageMaker<Names> = <Key extends keyof Names>(
  key: Key,
  ...params: ParamsFor<Names, Key>
) => Message<keyof Names>;

/** Gives a part its `message`, with which the compiler checks each key and the values that it needs. */
export function messageMaker<Names>(): MessageMaker<Names> {
  return (key, ...[params]) => ({ key, params: params ?? {} });
}

export const message = messageMaker<ParamNames>();
