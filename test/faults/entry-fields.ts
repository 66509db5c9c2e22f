import { EVENTS } from '../../src/games/model/events.js';

const fragments = Object.entries(EVENTS)
  .map(
    ([type, { fields }]) =>
      [type, Object.keys(fields).filter((it) => !fields[it].optional)] as const,
  )
  .filter(([, fields]) => fields.length > 0)
  .map(([type, fields]) => `... on ${type} { ${fields.join(' ')} }`)
  .join(' ')
  .replace('ruleset', 'ruleset { game seats teams mode }');

/** A GraphQL selection of all that REST gives of an entry of a plain game, which has no optional field. */
export const ENTRY_FIELDS = `version at seat move by events { type ${fragments} }`;
