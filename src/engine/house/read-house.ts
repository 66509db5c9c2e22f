/** Reads house rules as someone wrote them: each value on its own, and into one spelling. */
import { firstRepeat } from '../../lib/lists.js';
import {
  type Action,
  ACTION_KINDS,
  CARD_FACES,
  DIE_FACES,
  type Face,
  MOST_ACTIONS,
  MOST_STEPS,
  SEQUELS,
} from '../rules/faces.js';
import { declarationOf, type House, MOST_DEALS, OPTION_NAMES, type OptionName } from '../rules/options.js';

/** Why a ruleset cannot be played. `field` is a path in it, such as `house.deals`, or empty. */
export class RulesetError extends RangeError {
  constructor(
    readonly field: string,
    readonly detail: string,
  ) {
    super(field ? `${field}: ${detail}` : detail);
  }
}

const LONGEST_FREE_SPLIT = 7;
const LONGEST_SPLIT_IN_TWO = 13;

const DETAILS_OF_ACTION: Partial<Record<Action['kind'], readonly string[]>> = {
  move: ['steps', 'sweeps'],
  split: ['steps', 'parts', 'sweeps'],
  push: ['steps'],
};

export function readHouse(given: unknown): House {
  const written = readObject(given, 'house', OPTION_NAMES);
  const named = OPTION_NAMES.filter((name) => name in written);
  return Object.fromEntries(named.map((name) => [name, readOption(name, written[name])]));
}

function readOption(name: OptionName, value: unknown): unknown {
  const [option, field] = [declarationOf(name), `house.${name}`];
  switch (option.type) {
    case 'boolean':
      return readBoolean(value, field);
    case 'name':
      return readName(value, field, option.values);
    case 'number':
      if (name === 'tries' && value === 2) throw new RulesetError(field, 'must be 1 or 3.');
      return readNumber(value, field, option.min, option.max);
    case 'numbers':
      return readList(value, field, 1, MOST_DEALS, (item, at) =>
        readNumber(item, at, option.min, option.max),
      );
    case 'faces':
      return readFaces(value, field);
  }
}

function readFaces(value: unknown, field: string): Face[] {
  const faces = readList(value, field, 0, CARD_FACES.length + DIE_FACES.length, readFace);
  const repeat = firstRepeat(faces.map(({ face }) => face));
  if (repeat) throw new RulesetError(field, `names ${repeat} twice.`);
  return faces;
}

function readFace(value: unknown, field: string): Face {
  const written = readObject(value, field, ['face', 'actions', 'then']);
  const face = readName(written.face, `${field}.face`, [...CARD_FACES, ...DIE_FACES]);
  const actions = readList(written.actions, `${field}.actions`, 1, MOST_ACTIONS, readAction);
  const then = 'then' in written && readName(written.then, `${field}.then`, SEQUELS);
  const refuse = (part: string, detail: string): never => {
    throw new RulesetError(`${field}.${part}`, detail);
  };

  if (actions.filter(({ kind }) => kind === 'split').length > 1)
    refuse('actions', 'may hold only one split.');
  if (face !== 'X' && actions.some(({ kind }) => kind === 'wild'))
    refuse('actions', 'only a joker, X, can be wild.');
  if (DIE_FACES.includes(face) && !actions.every(suitsDie))
    refuse('actions', 'a die may only start, leave the centre, or move without sweeping.');
  if (DIE_FACES.includes(face) && then === 'next-discards')
    refuse('then', 'there is nothing to discard in a game of dice.');
  return { face, actions, ...(then && { then }) };
}

function suitsDie(action: Action): boolean {
  return action.kind === 'move' ? !action.sweeps : ['start', 'leave-centre'].includes(action.kind);
}

function readAction(value: unknown, field: string): Action {
  const written = readObject(value, field, ['kind', 'steps', 'parts', 'sweeps']);
  const kind = readName(written.kind, `${field}.kind`, ACTION_KINDS);
  const sweeps = 'sweeps' in written && readBoolean(written.sweeps, `${field}.sweeps`);
  const idle = Object.keys(written).find(
    (key) => key !== 'kind' && written[key] !== false && !DETAILS_OF_ACTION[kind]?.includes(key),
  );
  if (idle) throw new RulesetError(`${field}.${idle}`, `means nothing for a ${kind}.`);
  const stepsWithin = (min: number, max: number): number =>
    readNumber(written.steps, `${field}.steps`, min, max);

  switch (kind) {
    case 'move': {
      const steps = stepsWithin(-MOST_STEPS, MOST_STEPS);
      if (steps === 0) throw new RulesetError(`${field}.steps`, 'must not be 0.');
      return { kind, steps, ...(sweeps && { sweeps }) };
    }
    case 'split': {
      const steps = stepsWithin(2, LONGEST_SPLIT_IN_TWO);
      const parts = readNumber(written.parts ?? steps, `${field}.parts`, 2, LONGEST_SPLIT_IN_TWO);
      if (steps > LONGEST_FREE_SPLIT && parts !== 2) {
        const detail = `must be 2 for a split of more than ${LONGEST_FREE_SPLIT} steps.`;
        throw new RulesetError(`${field}.parts`, detail);
      }
      return { kind, steps, ...(parts < steps && { parts }), ...(sweeps && { sweeps }) };
    }
    case 'push':
      return { kind, steps: stepsWithin(1, MOST_STEPS) };
    default:
      return { kind };
  }
}

/** GraphQL gives null for what is unset, and its clients add a `__typename`. */
function readObject(
  value: unknown,
  field: string,
  known: readonly string[],
): Readonly<Record<string, unknown>> {
  if (typeof value !== 'object' || value === null || Array.isArray(value))
    throw new RulesetError(field, 'must be an object.');
  const set = Object.entries(value).filter(
    ([key, item]) => item !== null && item !== undefined && key !== '__typename',
  );
  const [stranger] = set.find(([key]) => !known.includes(key)) ?? [];
  if (stranger === undefined) return Object.fromEntries(set);
  const detail = `is not a known field. Known here: ${known.join(', ')}.`;
  throw new RulesetError(`${field}.${stranger.slice(0, 64)}`, detail);
}

function readList<Item>(
  value: unknown,
  field: string,
  min: number,
  max: number,
  readItem: (item: unknown, field: string) => Item,
): Item[] {
  if (!Array.isArray(value) || value.length < min || value.length > max)
    throw new RulesetError(field, `must be a list of ${min} to ${max}.`);
  return value.map((item, index) => readItem(item, `${field}[${index}]`));
}

function readName<Name extends string>(
  value: unknown,
  field: string,
  names: readonly Name[],
): Name {
  const name = names.find((known) => known === value);
  if (name) return name;
  throw new RulesetError(field, `must be one of ${names.join(', ')}.`);
}

function readNumber(value: unknown, field: string, min: number, max: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max)
    return value;
  throw new RulesetError(field, `must be a whole number from ${min} to ${max}.`);
}

function readBoolean(value: unknown, field: string): boolean {
  if (typeof value === 'boolean') return value;
  throw new RulesetError(field, 'must be true or false.');
}
