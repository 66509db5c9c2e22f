import { Injectable } from '@nestjs/common';
import type { VersionedEvent } from '../../decks/decks.service.js';
import type { Narrator } from '../../engine/index.js';
import type { Visitor } from '../../identity/caller.js';
import { nth } from '../../lib/lists.js';
import { Page, Pager } from '../../platform/api/index.js';
import { type Payer, RateLimits } from '../../platform/limits.js';
import { Pacer } from '../../platform/pacer.js';
import { GameDoor } from '../access/game-door.js';
import type { Viewpoint } from '../access/viewpoint.js';
import type { Visit } from '../access/visit.js';
import { type Entry, isPlayEvent } from '../model/events.js';
import { evolveGame } from '../model/evolve.js';
import type { GameState } from '../model/game.js';
import { LogStore } from '../store/log.store.js';
import type { StoredGame } from '../store/stored-game.js';
import { EntryDto } from '../views/entry.dto.js';
import type { Moment } from '../views/game-view.js';
import type { GameDto } from '../views/game.dto.js';
import { ViewsService } from '../views/views.service.js';
import type { LogQuery } from './log.dto.js';

/** About a millisecond's work. */
const STRETCH = 200;
/** No page is longer by default, so only a record waits between its entries. */
const SHOWN_AT_ONCE = 1001;
const ENTRIES_IN_A_READ = 100;

@Injectable()
export class LogService {
  constructor(
    private readonly log: LogStore,
    private readonly door: GameDoor,
    private readonly views: ViewsService,
    private readonly pager: Pager,
    private readonly pacer: Pacer,
    private readonly limits: RateLimits,
  ) {}

  async page(visitor: Visitor, query: LogQuery): Promise<Page<EntryDto>> {
    const size = this.pager.sizeOf(query);
    const { game, viewpoint } = await this.views.open(visitor, query.gameId, 'gameLog', query);
    const after = query.after ?? 0;
    const through = Math.min(game.state.version, after + size + 1);
    const entries = await this.pacer.load(visitor, async () => {
      await this.limits.chargeReads(visitor, (through - after) / ENTRIES_IN_A_READ);
      return this.read(game.id, after, through);
    });
    const shown = await this.shown(visitor, game, entries, viewpoint);
    return Page.of(shown, size, ({ version }) => version);
  }

  /** The whole log, secrets included. */
  entries(payer: Payer, { id, state }: StoredGame): Promise<Entry[]> {
    return this.pacer.load(payer, () => this.read(id, 0, state.version));
  }

  /** The last move up to a moment, secrets included. */
  lastMove({ game, state }: Moment): Promise<Entry | undefined> {
    return this.log.lastMove(game.id, state.version);
  }

  /** Every event of play, secrets included. */
  async playOf(payer: Payer, game: StoredGame): Promise<VersionedEvent[]> {
    return (await this.entries(payer, game)).flatMap(({ version, events }) =>
      events.filter(isPlayEvent).map((event) => ({ version, event })),
    );
  }

  /** Entries from a viewpoint. Their states are folded only if one is asked for, and once. */
  async shown(
    payer: Payer,
    game: StoredGame,
    entries: readonly Entry[],
    viewpoint: Viewpoint,
  ): Promise<EntryDto[]> {
    let before: Promise<GameState | null> | undefined;
    let informed: Promise<Visit> | undefined;
    const states: GameState[] = [];
    const gameAt = async (index: number): Promise<GameDto> => {
      const first = await (before ??= this.stateBefore(payer, game, entries));
      const visit = await (informed ??= this.door.withCircumstances(viewpoint.visit));
      await this.pacer.turn(payer);
      while (states.length <= index)
        states.push(evolveGame(states.at(-1) ?? first, nth(entries, states.length)));
      return this.views.game({
        game,
        state: nth(states, index),
        viewpoint: { ...viewpoint, visit },
        isSnapshot: true,
      });
    };
    // One for each stretch between two substitutions, by the version at which it begins.
    const narrators = new Map<number, Promise<Narrator>>();
    const narratorOf = ({ version }: Entry): Promise<Narrator> => {
      const from = game.state.substitutions?.findLast((it) => it.version <= version)?.version ?? 0;
      const narrator =
        narrators.get(from) ??
        this.views.narratorOf(game, viewpoint.visit.who.language, entries, from);
      narrators.set(from, narrator);
      return narrator;
    };
    const shown: EntryDto[] = [];
    for (const [index, entry] of entries.entries()) {
      if (index > 0 && index % SHOWN_AT_ONCE === 0) await this.pacer.turn(payer);
      shown.push(
        new EntryDto(entry, viewpoint.viewer, {
          game: () => gameAt(index),
          narrator: () => narratorOf(entry),
        }),
      );
    }
    return shown;
  }

  private async read(gameId: string, after: number, through: number): Promise<Entry[]> {
    const entries: Entry[] = [];
    for (let from = after; from < through; from += STRETCH) {
      entries.push(...(await this.log.entries(gameId, from, Math.min(through, from + STRETCH))));
    }
    return entries;
  }

  /** It is no `load`: that would wait behind the caller's other pages, and all would be held at once. */
  private async stateBefore(
    payer: Payer,
    game: StoredGame,
    entries: readonly Entry[],
  ): Promise<GameState | null> {
    await this.views.chargeFor(payer, entries.length);
    return this.log.stateAt(game, nth(entries, 0).version - 1);
  }
}
