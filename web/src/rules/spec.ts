/** The options and their values, read from the API's spec. */
import { action, face, house, type Property } from 'virtual:house-spec';
import { valueName } from './option-words.js';

/** How the spec begins the description of an option that only some games have. */
const NEEDS = /^With (cards|dice)\. /;

export type Choices = (readonly [value: string | number, text: string])[];

export interface Option extends Property {
  readonly name: string;
  readonly needs: string | undefined;
}

/** All but `faces`, which has an editor of its own. */
export const OPTIONS: readonly Option[] = Object.entries(house)
  .filter(([name]) => name !== 'faces')
  .map(([name, property]) => ({
    ...property,
    name,
    needs: NEEDS.exec(property.description)?.[1],
  }));

export function namesOf(property: Property): string[] {
  return property.enum?.filter((name) => name !== null) ?? [];
}

export function choicesOf(option: string, property: Property): Choices {
  if (property.enum) return namesOf(property).map((name) => [name, valueName(option, name)]);
  return numbersFrom(property.minimum ?? 0, property.maximum ?? 0);
}

export function numbersFrom(least: number, most: number): Choices {
  return Array.from({ length: most - least + 1 }, (_, index) => [
    least + index,
    `${least + index}`,
  ]);
}

/** The spec describes each detail as "For a move or split: …". */
export function hasDetail(kind: string, detail: string): boolean {
  const [kinds = ''] = action[detail]?.description.split(':') ?? [];
  return kinds.split(/[ ,]+/).includes(kind);
}

/** The details of a kind of action that are on or off. */
export function switchesOf(kind: string): string[] {
  return Object.entries(action)
    .filter(([name, { type }]) => type.includes('boolean') && hasDetail(kind, name))
    .map(([name]) => name);
}

/** Whether the editor's fields can show these house rules, whether or not they can be played. */
export function isEditable(given: unknown): boolean {
  const isListOf = (
    list: unknown,
    holds: (item: Record<string, unknown> | null) => boolean,
  ): boolean => Array.isArray(list) && list.every(holds);
  const isAmong = (property: Property, value: unknown): boolean =>
    choicesOf('', property).some(([it]) => it === value);
  return Object.entries(given ?? {}).every(([name, value]) => {
    if (name === 'faces')
      return isListOf(
        value,
        (it) =>
          isAmong(face.face, it?.face) &&
          isListOf(it?.actions, (each) => isAmong(action.kind, each?.kind)),
      );
    const option = OPTIONS.find((it) => it.name === name);
    if (option?.type.includes('array')) return isListOf(value, Number.isInteger);
    return (
      option !== undefined &&
      (option.type.includes('boolean') ? typeof value === 'boolean' : isAmong(option, value))
    );
  });
}
