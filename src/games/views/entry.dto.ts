import { ApiExtraModels } from '@nestjs/swagger';
import type { Narrator, Viewer } from '../../engine/index.js';
import { Out, OutputType, pageOf } from '../../platform/api/index.js';
import { COMMON, type Common, type Shareable } from '../../platform/api/shareable.js';
import { MOVE_EXAMPLE, PATH_EXAMPLE } from '../../rulesets/rulesets.dto.js';
import { ACTORS, type Entry, type SeenEvent, tellsSecretTo } from '../model/events.js';
import { type ShownEntry, shownTo } from '../model/record.js';
import type { Step } from '../store/stored-game.js';
import { EVENT_TYPES, GameEventDto } from './event.dto.js';
import { GameDto } from './game.dto.js';

const EVENTS_EXAMPLE: SeenEvent[] = [
  { type: 'CardPlayed', seat: 0, card: '5H' },
  { type: 'MarbleMoved', seat: 0, marble: 0, from: 't3', to: 't8', path: PATH_EXAMPLE },
  { type: 'TurnStarted', seat: 1 },
];

/** These are called only if they are asked for, since few readers want them. */
export interface EntryExtras {
  game(): Promise<GameDto>;
  narrator(): Promise<Narrator>;
}

/** A step that many may be about to read carries the spectators' copy of its entry. */
export interface SharedStep extends Step {
  readonly spectators?: Common<ShownEntry>;
}

interface ExtrasQuery {
  readonly include?: 'game' | null;
  readonly text?: boolean | null;
}

@OutputType('Entry', 'One accepted command, and all that followed from it.')
@ApiExtraModels(...EVENT_TYPES)
export class EntryDto implements Shareable {
  @Out('int', 'Its place in the log. Versions run 1, 2, 3… without gaps.', { example: 12 })
  readonly version!: number;

  @Out('time', 'When it was accepted.')
  readonly at!: Date;

  @Out('int', 'The seat that acted.', { nullable: true, example: 0 })
  readonly seat!: number | null;

  @Out('string', 'The move in notation, if it was one. A gift is null too, but for its giver.', {
    nullable: true,
    example: MOVE_EXAMPLE,
  })
  readonly move!: string | null;

  @Out('string', 'Who or what acted.', { known: ACTORS })
  readonly by!: string;

  @Out([GameEventDto], 'What happened, in order. It is enough to animate the game.', {
    example: EVENTS_EXAMPLE,
  })
  readonly events!: readonly SeenEvent[];

  readonly #common: Common<ShownEntry> | null;
  readonly #extras: EntryExtras;

  /** `spectators` is their copy of the entry, if it has one, which a viewer who sees no more shares. */
  constructor(entry: Entry, viewer: Viewer, extras: EntryExtras, spectators?: Common<ShownEntry>) {
    const isSame = spectators && !entry.events.some((event) => tellsSecretTo(viewer, event));
    this.#common = isSame ? spectators : null;
    this.#extras = extras;
    Object.assign(this, this.#common?.data ?? shownTo(viewer, entry));
  }

  @Out(GameDto, 'The game as of this entry. REST gives it with `include=game`.', { optional: true })
  get game(): Promise<GameDto> {
    return this.#extras.game();
  }

  @Out('string', 'What happened, in a sentence or a few. REST gives it with `text=true`.', {
    optional: true,
    example: 'South plays 5♥ and moves 5 to hole 8.',
  })
  get text(): Promise<string> {
    return this.#extras.narrator().then((narrator) => narrator.entry(this));
  }

  get [COMMON](): Common | null {
    return this.#common;
  }

  /** The entry as REST was asked for it. JSON leaves a getter out, so its value must be put in. */
  asAsked({ include, text }: ExtrasQuery): object | Promise<object> {
    if (!include && !text) return this;
    return Promise.all([text && this.text, include && this.game]).then(([told, game]) =>
      Object.assign({}, this as object, text && { text: told }, include && { game }),
    );
  }
}

export const EntryPage = pageOf(EntryDto, 'Entry', 'int');
