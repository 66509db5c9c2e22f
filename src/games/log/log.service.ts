import { Injectable } from '@nestjs/common';
import type { VersionedEvent } from '../../decks/decks.service.js';
import type { Visitor } from '../../identity/caller.js';
import { nth } from '../../lib/lists.js';
import { Page, Pager } from '../../platform/api/index.js';
import type { Viewpoint } from '../access/viewpoint.js';
import { type Entry, isPlayEvent } from '../model/events.js';
import { LogStore, stepsOf } from '../store/log.store.js';
import type { Step, StoredGame } from '../store/stored-game.js';
import { EntryDto } from '../views/entry.dto.js';
import { ViewsService } from '../views/views.service.js';
import type { LogQuery } from './log.dto.js';

@Injectable()
export class LogService {
  constructor(
    private readonly log: LogStore,
    private readonly views: ViewsService,
    private readonly pager: Pager,
  ) {}

  async page(visitor: Visitor, query: LogQuery): Promise<Page<EntryDto>> {
    const size = this.pager.sizeOf(query);
    const { game, viewpoint } = await this.views.open(visitor, query.gameId, query);
    const after = query.after ?? 0;
    const entries = await this.log.entries(
      game.id,
      after,
      Math.min(game.state.version, after + size + 1),
    );
    return Page.of(this.shown(game, entries, viewpoint), size, ({ version }) => version);
  }

  /** Every event of play, secrets included. */
  async playOf({ id, state }: StoredGame): Promise<VersionedEvent[]> {
    const entries = await this.log.entries(id, 0, state.version);
    return entries.flatMap(({ version, events }) =>
      events.filter(isPlayEvent).map((event) => ({ version, event })),
    );
  }

  /** Entries from a viewpoint. Their states are folded only if one is asked for, and once. */
  shown(game: StoredGame, entries: readonly Entry[], viewpoint: Viewpoint): EntryDto[] {
    let steps: Promise<Step[]> | undefined;
    const fold = async (): Promise<Step[]> =>
      stepsOf(await this.log.stateAt(game, nth(entries, 0).version - 1), entries);
    return entries.map(
      (entry, index) =>
        new EntryDto(entry, viewpoint.viewer, async () => {
          const { state } = nth(await (steps ??= fold()), index);
          return this.views.game({ game, state, viewpoint });
        }),
    );
  }
}
