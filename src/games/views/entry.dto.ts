import { ApiExtraModels } from '@nestjs/swagger';
import type { Viewer } from '../../engine/index.js';
import { Out, OutputType, pageOf } from '../../platform/api/index.js';
import { COMMON, type Shareable } from '../../platform/api/shareable.js';
import { MOVE_EXAMPLE, PATH_EXAMPLE } from '../../rulesets/rulesets.dto.js';
import { ACTORS, type Entry, seenBy, type SeenEvent, tellsSecretTo } from '../model/events.js';
import { EVENT_TYPES, GameEventDto } from './event.dto.js';
import { GameDto } from './game.dto.js';

const EVENTS_EXAMPLE: SeenEvent[] = [
  { type: 'CardPlayed', seat: 0, card: '5H' },
  { type: 'MarbleMoved', seat: 0, marble: 0, from: 't3', to: 't8', path: PATH_EXAMPLE },
  { type: 'TurnStarted', seat: 1 },
];

@OutputType('Entry', 'One accepted command, and all that followed from it.')
@ApiExtraModels(...EVENT_TYPES)
export class EntryDto implements Shareable {
  @Out('int', 'Its place in the log. Versions run 1, 2, 3… without gaps.', { example: 12 })
  readonly version!: number;

  @Out('time', 'When it was accepted.')
  readonly at!: Date;

  @Out('int', 'The seat that acted.', { nullable: true, example: 0 })
  readonly seat!: number | null;

  @Out('string', 'The move in notation, if it was one.', { nullable: true, example: MOVE_EXAMPLE })
  readonly move!: string | null;

  @Out('string', 'Who or what acted.', { known: ACTORS })
  readonly by!: string;

  @Out([GameEventDto], 'What happened, in order. It is enough to animate the game.', {
    example: EVENTS_EXAMPLE,
  })
  readonly events!: readonly SeenEvent[];

  readonly #common: ShownEntry | null;
  readonly #game: () => Promise<GameDto>;

  /** `game` is called only if the game is asked for, since few readers want it. */
  constructor(entry: Entry, viewer: Viewer, game: () => Promise<GameDto>) {
    const seesMore = entry.events.some((event) => tellsSecretTo(viewer, event));
    this.#common = seesMore ? null : shownToSpectators(entry);
    this.#game = game;
    Object.assign(this, this.#common ?? shownTo(viewer, entry));
  }

  @Out(GameDto, 'The game as of this entry. REST gives it with `include=game`.', { optional: true })
  get game(): Promise<GameDto> {
    return this.#game();
  }

  get [COMMON](): ShownEntry | null {
    return this.#common;
  }

  /** The entry for REST's `include=game`. JSON leaves a getter out, so the game must be put in. */
  async withGame(): Promise<object> {
    return Object.assign({}, this as object, { game: await this.game });
  }
}

export const EntryPage = pageOf(EntryDto, 'Entry', 'int');

type ShownEntry = Pick<EntryDto, 'version' | 'at' | 'seat' | 'move' | 'by' | 'events'>;

function shownTo(viewer: Viewer, { version, at, seat, move, by, events }: Entry): ShownEntry {
  return {
    version,
    at: new Date(at),
    seat,
    move,
    by,
    events: events.map((event) => seenBy(viewer, event)),
  };
}

const spectatorsEntries = new WeakMap<Entry, ShownEntry>();

function shownToSpectators(entry: Entry): ShownEntry {
  const shown = spectatorsEntries.get(entry) ?? shownTo('spectator', entry);
  spectatorsEntries.set(entry, shown);
  return shown;
}
