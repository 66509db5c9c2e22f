import type { Type } from '@nestjs/common';
import { InterfaceType } from '@nestjs/graphql';
import { ApiExtraModels, ApiSchema } from '@nestjs/swagger';
import type { Viewer } from '../../engine/index.js';
import { derivedType, Out, OutputType, pageOf } from '../../platform/api/index.js';
import type { Shareable } from '../../platform/graphql/shared-subscribe.js';
import { MOVE_EXAMPLE, PATH_EXAMPLE, RulesetDto } from '../../rulesets/rulesets.dto.js';
import { type EventField, EVENTS } from '../model/catalogue.js';
import { EVENT_FIELDS } from '../model/event-fields.js';
import { ACTORS, type Entry, seenBy, type SeenEvent } from '../model/events.js';
import { GameDto } from './game.dto.js';

const ABOUT_EVENTS =
  'Something that happened. More types will come: pass over those you do not know.';
const ABOUT_TYPE = 'The type of event.';

const EVENTS_EXAMPLE: SeenEvent[] = [
  { type: 'CardPlayed', seat: 0, card: '5H' },
  { type: 'MarbleMoved', seat: 0, marble: 0, from: 't3', to: 't8', path: PATH_EXAMPLE },
  { type: 'TurnStarted', seat: 1 },
];

@InterfaceType('GameEvent', {
  description: ABOUT_EVENTS,
  resolveType: ({ type }: SeenEvent) => type,
})
@ApiSchema({ name: 'GameEvent', description: ABOUT_EVENTS })
class GameEventDto {
  @Out('string', ABOUT_TYPE)
  readonly type!: string;
}

function described(field: EventField): PropertyDecorator {
  const [shape, about, options] = EVENT_FIELDS[field];
  return Out(shape === 'ruleset' ? RulesetDto : shape, about, options);
}

export const EVENT_TYPES: readonly Type[] = Object.entries(EVENTS).map(
  ([name, { about, fields }]) => {
    const own = Object.fromEntries(fields.map((field) => [field, described(field)]));
    return derivedType(
      name,
      about,
      { type: Out('string', ABOUT_TYPE, { constant: name }), ...own },
      GameEventDto,
    );
  },
);

const wholeTexts = new WeakMap<Entry, string>();

@OutputType('Entry', 'One accepted command, and all that followed from it.')
@ApiExtraModels(...EVENT_TYPES)
export class EntryDto implements Shareable {
  @Out('int', 'Its place in the log. Versions run 1, 2, 3… without gaps.', { example: 12 })
  readonly version: number;

  @Out('time', 'When it was accepted.')
  readonly at: Date;

  @Out('int', 'The seat that acted.', { nullable: true, example: 0 })
  readonly seat: number | null;

  @Out('string', 'The move in notation, if it was one.', { nullable: true, example: MOVE_EXAMPLE })
  readonly move: string | null;

  @Out('string', 'Who or what acted.', { known: ACTORS })
  readonly by: string;

  @Out([GameEventDto], 'What happened, in order. It is enough to animate the game.', {
    example: EVENTS_EXAMPLE,
  })
  readonly events: readonly SeenEvent[];

  /** The entry itself, while all that has been read of this is what a spectator is shown. */
  #whole: Entry | null;
  readonly #game: () => Promise<GameDto>;

  /** `game` is called only if the game is asked for, since few readers want it. */
  constructor(entry: Entry, viewer: Viewer, game: () => Promise<GameDto>) {
    this.version = entry.version;
    this.at = new Date(entry.at);
    this.seat = entry.seat;
    this.move = entry.move;
    this.by = entry.by;
    this.#whole = entry.events.every((it) => seenBy('spectator', it) === it) ? entry : null;
    this.events = this.#whole?.events ?? entry.events.map((event) => seenBy(viewer, event));
    this.#game = game;
  }

  @Out(GameDto, 'The game as of this entry. REST gives it with `include=game`.', { optional: true })
  get game(): Promise<GameDto> {
    this.#whole = null;
    return this.#game();
  }

  /** Most entries hide nothing from anyone, so the work of sending one can be done once for all. */
  get shareKey(): object | null {
    return this.#whole;
  }

  toText(): string {
    const text = (this.#whole && wholeTexts.get(this.#whole)) ?? JSON.stringify(this);
    if (this.#whole) wholeTexts.set(this.#whole, text);
    return text;
  }

  /** The entry as REST sends it. JSON leaves a getter out, so the game must be put in. */
  async including(include: string | null | undefined): Promise<object> {
    return include ? Object.assign({}, this as object, { game: await this.game }) : this;
  }
}

export const EntryPage = pageOf(EntryDto, 'Entry', 'int');
