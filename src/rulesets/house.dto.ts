/** The options of house rules in both specs. They follow from the engine's table of them. */
import type { Type } from '@nestjs/common';
import { ACTION_DETAILS, ACTION_MODULES } from '../engine/actions/index.js';
import { type Action, ACTION_KINDS, readRuleset, rulesFor } from '../engine/index.js';
import { CARD_FACES, DIE_FACES, MOST_ACTIONS, SEQUELS } from '../engine/rules/faces.js';
import {
  declarationOf,
  MOST_DEALS,
  OPTION_NAMES,
  type OptionDeclaration,
} from '../engine/rules/options.js';
import { derivedType, In, InputType, Out, OutputType } from '../platform/api/index.js';
import type { Shape } from '../platform/api/shape.js';

const FACES = [...CARD_FACES, ...DIE_FACES];
const EXAMPLE = rulesFor(readRuleset({ game: 'tock' })).options;
const UNUSED = { optional: true, nullable: true };
const optional = true;

const KIND = 'What it does.';
const FACE =
  'A rank of card, one colour of a rank such as `J-red`, `X` for the jokers, or a side of the die.';
const ACTIONS = 'The player picks one.';
const THEN = 'What follows a play of it.';

const ACTION = 'One thing that a card or die lets a player do.';

/** Each detail of an action. The web client reads from its description which kinds have it. */
const DETAILS = Object.entries(ACTION_DETAILS).map(([name, { type, about, ...bounds }]) => {
  const kinds = ACTION_MODULES.filter(({ details }) => details?.[name]).map(({ kind }) => kind);
  const listed = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(kinds);
  return { name, type, about: `For a ${listed}: ${about}`, bounds };
});

const ActionDto = derivedType('FaceAction', ACTION, {
  kind: Out('string', KIND, { known: ACTION_KINDS, example: 'move' }),
  ...Object.fromEntries(
    DETAILS.map(({ name, type, about }) => [
      name,
      Out(type, about, { ...UNUSED, ...(name === 'steps' && { example: 5 }) }),
    ]),
  ),
});

@OutputType('Face', 'What a rank of card, or a side of a die, does.')
class FaceDto {
  @Out('string', FACE, { example: '5' })
  readonly face!: string;

  @Out([ActionDto], ACTIONS)
  readonly actions!: readonly Action[];

  @Out('string', THEN, { ...UNUSED, known: SEQUELS })
  readonly then?: string;
}

@InputType('FaceActionInput', ACTION)
class ActionInput {
  @In('string', KIND, { oneOf: ACTION_KINDS, example: 'start' })
  readonly kind!: string;
}

for (const { name, type, about, bounds } of DETAILS)
  In(type, about, { optional, ...bounds })(ActionInput.prototype, name);

@InputType('FaceInput', 'What a rank of card, or a side of a die, does.')
class FaceInput {
  @In('string', FACE, { oneOf: FACES, example: 'K' })
  readonly face!: string;

  @In([ActionInput], ACTIONS, { max: MOST_ACTIONS })
  readonly actions!: readonly ActionInput[];

  @In('string', THEN, { optional, oneOf: SEQUELS })
  readonly then?: string | null;
}

function shapeOf({ type }: OptionDeclaration, face: Type<object>): Shape {
  const shapes = {
    boolean: 'boolean',
    name: 'string',
    number: 'int',
    numbers: ['int'],
    faces: [face],
  } as const;
  return shapes[type];
}

function aboutOf({ about, needs }: OptionDeclaration): string {
  return needs ? `With ${needs}. ${about}` : about;
}

function outputOf(name: string, description: string, presence: object): Type<object> {
  const fields = OPTION_NAMES.map((key): [string, PropertyDecorator] => {
    const option = declarationOf(key);
    const known = option.type === 'name' ? option.values : undefined;
    const example = option.type !== 'faces' ? EXAMPLE[key] : undefined;
    // A log from before an option does not have it.
    const traits = { ...(option.neutral === undefined ? presence : UNUSED), known, example };
    return [key, Out(shapeOf(option, FaceDto), aboutOf(option), traits)];
  });
  return derivedType(name, description, Object.fromEntries(fields));
}

export const OptionsDto = outputOf(
  'RuleOptions',
  'The rules of a game, with a value for every option. An old log lacks those that were added since, which change nothing there.',
  {},
);
export const HouseDto = outputOf('HouseRules', 'The options that a table has changed.', UNUSED);

@InputType(
  'HouseRulesInput',
  'Options to change. What is left out stays as the sheet or the preset has it.',
)
export class HouseInput {}

for (const name of OPTION_NAMES) {
  const option = declarationOf(name);
  const bounds = {
    boolean: {},
    name: 'values' in option && { oneOf: option.values },
    number: 'min' in option && { min: option.min, max: option.max },
    numbers: { max: MOST_DEALS },
    faces: { max: FACES.length },
  }[option.type];
  In(shapeOf(option, FaceInput), aboutOf(option), { optional, ...bounds })(
    HouseInput.prototype,
    name,
  );
}
