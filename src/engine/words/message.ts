import { ENGLISH_PATTERNS, type ParamNames } from './en.generated.js';

export type MessageKey = keyof ParamNames;

export type Param = string | number | boolean | null | Message | readonly Param[];
export type Params = { readonly [name: string]: Param };

/** Something to say, in no language yet: a catalogue makes the words. It is plain JSON. */
export interface Message {
  readonly key: MessageKey;
  readonly params: Params;
}

type ParamsFor<Key extends MessageKey> = [ParamNames[Key]] extends [never]
  ? [params?: Params]
  : [params: Record<ParamNames[Key], Param> & Params];

/** The compiler checks that the key is in the catalogue, and that each value it needs is given. */
export function message<Key extends MessageKey>(key: Key, ...[params]: ParamsFor<Key>): Message {
  return { key, params: params ?? {} };
}

/** For a key that is made from an open set of names, such as the types of event. */
export function isMessageKey(key: string): key is MessageKey {
  return Object.hasOwn(ENGLISH_PATTERNS, key);
}
