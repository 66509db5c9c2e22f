/**
 * How an event is declared. Its type, what each viewer is shown of it, both API specs, the schema of
 * a record and its stored form all follow from the declaration.
 */
import type { Options } from '../rules/options.js';
import type { Ruleset } from '../rules/ruleset.js';

/** Whose eyes: a seat's, a spectator's, or with every secret open. */
export type Viewer = number | 'spectator' | 'all';

interface Scalars {
  string: string;
  id: string;
  int: number;
  milliseconds: number;
  boolean: boolean;
  metadata: Readonly<Record<string, unknown>>;
  ruleset: Ruleset;
  options: Options;
}

/** `[x]` is a list of x. */
export type FieldShape = keyof Scalars | readonly [FieldShape];

interface FieldOptions {
  readonly nullable?: boolean;
  /** Left out of the events that have no use for it. It is never null, but in GraphQL. */
  readonly optional?: boolean;
  /** Null in a view that hides it. A name has one type in every event, as GraphQL needs. */
  readonly concealable?: boolean;
  /** Its values so far. */
  readonly known?: readonly string[];
  readonly example?: unknown;
  /** What a record's value must also fit, in the words of JSON Schema. */
  readonly bounds?: {
    readonly minimum?: number;
    readonly maximum?: number;
    readonly pattern?: string;
  };
  /** For a field that was added after a release: its value in the events that came before. */
  readonly formerly?: unknown;
}

interface FieldType extends FieldOptions {
  readonly shape: FieldShape;
  readonly about: string;
}

/** The `all` view, which opens when a game has ended, sees every field. */
type Audience = 'everyone' | 'its seat' | 'nobody';

export interface DeclaredField extends FieldType {
  readonly audience: Audience;
}

export interface EventDeclaration {
  readonly about: string;
  /** A number that is stored in place of a common event's name. It is never used for another. */
  readonly storedAs?: number;
  /** Values are stored in this order, so a new field goes last, and is `optional` or has a `formerly`. */
  readonly fields: Readonly<Record<string, DeclaredField>>;
}

export type EventDeclarations = Readonly<Record<string, EventDeclaration>>;

export function field<const Shape extends FieldShape, const Options extends FieldOptions = object>(
  shape: Shape,
  about: string,
  options?: Options,
): { readonly shape: Shape; readonly about: string } & NoInfer<Options> {
  return { shape, about, ...(options as Options) };
}

type Concealed<Type> = Type & { readonly audience: Audience; readonly concealable: true };

export function forEveryone<Type extends FieldType>(
  type: Type,
): Type & { readonly audience: Audience } {
  return { ...type, audience: 'everyone' };
}

/** For the seat that the event's `seat` names. */
export function forItsSeat<Type extends FieldType>(type: Type): Concealed<Type> {
  return { ...type, audience: 'its seat', concealable: true };
}

export function forNobody<Type extends FieldType>(type: Type): Concealed<Type> {
  return { ...type, audience: 'nobody', concealable: true };
}

type OfShape<Shape> = Shape extends readonly [infer Item]
  ? readonly OfShape<Item>[]
  : Scalars[Shape & keyof Scalars];

type ValueOf<Field extends FieldType> =
  | (Field extends { known: readonly (infer Known)[] } ? Known : OfShape<Field['shape']>)
  | (Field extends { nullable: true } ? null : never);

type Fields = EventDeclaration['fields'];

type OptionalIn<Declared extends Fields> = {
  [Name in keyof Declared]: Declared[Name] extends { optional: true } ? Name : never;
}[keyof Declared];

/** `Hidden` is what a concealable field may be in place of its value. */
type ValuesOf<Declared extends Fields, Hidden> = {
  -readonly [Name in Exclude<keyof Declared, OptionalIn<Declared>>]:
    ValueOf<Declared[Name]> | (Declared[Name] extends { concealable: true } ? Hidden : never);
} & { -readonly [Name in OptionalIn<Declared>]?: ValueOf<Declared[Name]> };

/** Each event's fields, by its type. */
export type FieldsOf<Events extends EventDeclarations> = {
  -readonly [Type in keyof Events]: ValuesOf<Events[Type]['fields'], never>;
};

/** The same as a viewer gets them. */
export type SeenFieldsOf<Events extends EventDeclarations> = {
  [Type in keyof Events]: ValuesOf<Events[Type]['fields'], null>;
};

/** Turns fields by type into the union of their events. */
export type EventsOf<ByType> = {
  [Type in keyof ByType]: Readonly<{ type: Type } & ByType[Type]>;
}[keyof ByType];
