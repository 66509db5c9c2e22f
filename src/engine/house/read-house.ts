/** Reads house rules as someone wrote them: each value on its own, and into one spelling. */
import { firstRepeat } from '../../lib/lists.js';
import { ACTION_DETAILS, ACTION_KINDS, moduleOf } from '../actions/index.js';
import {
  type Action,
  CARD_FACES,
  DIE_FACES,
  type Face,
  MOST_ACTIONS,
  SEQUELS,
} from '../rules/faces.js';
import {
  declarationOf,
  type House,
  MOST_DEALS,
  OPTION_NAMES,
  type OptionName,
} from '../rules/options.js';
import { type Message, message } from '../words/message.js';
import {
  readBoolean,
  readList,
  readName,
  readNumber,
  readObject,
  RulesetError,
} from './read-values.js';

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
      if (name === 'tries' && value === 2) throw new RulesetError(field, message('ruleset.tries'));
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
  if (repeat) throw new RulesetError(field, message('ruleset.faceRepeated', { face: repeat }));
  return faces;
}

function readFace(value: unknown, field: string): Face {
  const written = readObject(value, field, ['face', 'actions', 'then']);
  const name = readName(written.face, `${field}.face`, [...CARD_FACES, ...DIE_FACES]);
  const actions = readList(written.actions, `${field}.actions`, 1, MOST_ACTIONS, readAction);
  const then = 'then' in written && readName(written.then, `${field}.then`, SEQUELS);
  const face = { face: name, actions, ...(then && { then }) };
  const refuse = (part: string, why: Message): never => {
    throw new RulesetError(`${field}.${part}`, why);
  };

  for (const action of actions) {
    const flaw = moduleOf(action).flawOn?.(face);
    if (flaw) refuse('actions', flaw);
  }
  if (!DIE_FACES.includes(name)) return face;
  if (!actions.every((action) => moduleOf(action).suitsDie?.(action)))
    refuse('actions', message('ruleset.notForDie'));
  if (then === 'next-discards') refuse('then', message('ruleset.nothingToDiscard'));
  return face;
}

function readAction(value: unknown, field: string): Action {
  const { kind: given, ...details } = readObject(value, field, [
    'kind',
    ...Object.keys(ACTION_DETAILS),
  ]);
  const kind = readName(given, `${field}.kind`, ACTION_KINDS);
  const module = moduleOf({ kind });
  const refuse = (detail: string, why: Message): never => {
    throw new RulesetError(`${field}.${detail}`, why);
  };
  // A form sends false for each box that is not ticked.
  const idle = Object.keys(details).find((key) => details[key] !== false && !module.details?.[key]);
  if (idle) refuse(idle, message('ruleset.idleDetail', { kind }));
  if (!module.read) return { kind } as Action;
  return module.read({
    number: (detail, min, max, byDefault) =>
      readNumber(details[detail] ?? byDefault, `${field}.${detail}`, min, max),
    flag: (detail) => readBoolean(details[detail] ?? false, `${field}.${detail}`),
    refuse,
  });
}
