import type { Type } from '@nestjs/common';
import { InterfaceType } from '@nestjs/graphql';
import { ApiSchema } from '@nestjs/swagger';
import type { DeclaredField, FieldShape } from '../../engine/flow/event-declaration.js';
import { derivedType, Out } from '../../platform/api/index.js';
import type { Shape } from '../../platform/api/shape.js';
import { OptionsDto } from '../../rulesets/house.dto.js';
import { RulesetDto } from '../../rulesets/rulesets.dto.js';
import { EVENTS, type SeenEvent } from '../model/events.js';

const ABOUT_EVENTS =
  'Something that happened. More types will come: pass over those you do not know.';
const ABOUT_TYPE = 'The type of event.';

/** A month of milliseconds is too much for GraphQL's `Int`. */
const OWN_SHAPES = { ruleset: RulesetDto, options: OptionsDto, milliseconds: 'float' } as const;

@InterfaceType('GameEvent', {
  description: ABOUT_EVENTS,
  resolveType: ({ type }: SeenEvent) => type,
})
@ApiSchema({ name: 'GameEvent', description: ABOUT_EVENTS })
export class GameEventDto {
  @Out('string', ABOUT_TYPE)
  readonly type!: string;
}

/** A type for each event, from its declaration. */
export const EVENT_TYPES: readonly Type[] = Object.entries(EVENTS).map(
  ([type, { about, fields }]) => {
    const own = Object.fromEntries(
      Object.entries(fields).map(([name, it]) => [name, described(it)]),
    );
    return derivedType(
      type,
      about,
      { type: Out('string', ABOUT_TYPE, { constant: type }), ...own },
      GameEventDto,
    );
  },
);

function described({
  shape,
  about,
  nullable,
  optional,
  concealable,
  known,
  example,
}: DeclaredField): PropertyDecorator {
  return Out(apiShapeOf(shape), about, {
    nullable: nullable || concealable || optional,
    optional,
    known,
    example,
  });
}

function apiShapeOf(shape: FieldShape): Shape {
  if (typeof shape !== 'string') return [apiShapeOf(shape[0])];
  return isOwnShape(shape) ? OWN_SHAPES[shape] : shape;
}

function isOwnShape(shape: string): shape is keyof typeof OWN_SHAPES {
  return shape in OWN_SHAPES;
}
