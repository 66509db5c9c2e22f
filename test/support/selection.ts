import { readFileSync } from 'node:fs';
import { buildSchema, getNamedType, isInterfaceType, isLeafType } from 'graphql';

export const schema = buildSchema(readFileSync('openapi/schema.graphql', 'utf8'));

/** What GraphQL adds to a player, where REST has a route for each. */
const LOOKED_UP = ['Player.ratings', 'Player.stats'];

/** A selection of every field of a GraphQL type, but those in `except`, such as `Entry.game`. */
export function everything(typeName, except = []) {
  const type = schema.getType(typeName);
  if (isLeafType(type)) return '';
  if (isInterfaceType(type)) {
    const cases = schema
      .getPossibleTypes(type)
      .map(({ name }) => `... on ${name} ${everything(name, except)}`);
    return `{ ${cases.join(' ')} }`;
  }
  const fields = Object.values(type.getFields()).filter(
    ({ name }) => ![...except, ...LOOKED_UP].includes(`${typeName}.${name}`),
  );
  return `{ ${fields.map(({ name, type }) => `${name} ${everything(getNamedType(type).name, except)}`).join(' ')} }`;
}
