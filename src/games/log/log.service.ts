import { Injectable } from '@nestjs/common';
import type { VersionedEvent } from '../../decks/decks.service.js';
import type { Visitor } from '../../identity/caller.js';
import { nth } from '../../lib/lists.js';
import { Page, Pager } from '../../platform/api/index.js';
import { type Payer, RateLimits } from '../../platform/limits.js';
import { Pacer } from '../../platform/pacer.js';
import type { Viewpoint } from '../access/viewpoint.js';
import { type Entry, isPlayEvent } from '../model/events.js';
import { LogStore, stepsOf } from '../store/log.store.js';
import type { Step, StoredGame } from '../store/stored-game.js';
import { EntryDto } from '../views/entry.dto.js';
import type { GameDto } from '../views/game.dto.js';
import { ViewsService } from '../views/views.service.js';
import type { LogQuery } from './log.dto.js';

/** About a millisecond's work. */
const STRETCH = 200;
const ENTRIES_IN_A_READ = 100;

@Injectable()
export class LogService {
  constructor(
    private readonly log: LogStore,
    private readonly views: ViewsService,
    private readonly pager: Pager,
    private readonly pacer: Pacer,
    private readonly limits: RateLimits,
  ) {}

  async page(visitor: Visitor, query: LogQuery): Promise<Page<EntryDto>> {
    const size = this.pager.sizeOf(query);
    const { game, viewpoint } = await this.views.open(visitor, query.gameId, query);
    const after = query.after ?? 0;
    const through = Math.min(game.state.version, after + size + 1);
    await this.limits.chargeReads(visitor, (through - after) / ENTRIES_IN_A_READ);
    const entries = await this.entries(visitor, game, after, through);
    const shown = await this.shown(visitor, game, entries, viewpoint);
    return Page.of(shown, size, ({ version }) => version);
  }

  /** A run of entries, by default all, read a stretch at a time. Secrets are included. */
  async entries(
    payer: Payer,
    { id, state }: StoredGame,
    after = 0,
    through = state.version,
  ): Promise<Entry[]> {
    const entries: Entry[] = [];
    for (let from = after; from < through; from += STRETCH) {
      const to = Math.min(through, from + STRETCH);
      entries.push(...(await this.pacer.load(payer, () => this.log.entries(id, from, to))));
    }
    return entries;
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
    let steps: Promise<Step[]> | undefined;
    const gameAt = async (index: number): Promise<GameDto> => {
      const { state } = nth(await (steps ??= this.fold(payer, game, entries)), index);
      await this.pacer.turn(payer);
      return this.views.game({ game, state, viewpoint, isSnapshot: true });
    };
    const shown: EntryDto[] = [];
    for (const [index, entry] of entries.entries()) {
      if (index > 0 && index % STRETCH === 0) await this.pacer.turn(payer);
      shown.push(new EntryDto(entry, viewpoint.viewer, () => gameAt(index)));
    }
    return shown;
  }

  private async fold(payer: Payer, game: StoredGame, entries: readonly Entry[]): Promise<Step[]> {
    await this.views.chargeFor(payer, entries.length);
    const before = await this.pacer.load(payer, () =>
      this.log.stateAt(game, nth(entries, 0).version - 1),
    );
    const steps: Step[] = [];
    for (let from = 0; from < entries.length; from += STRETCH) {
      await this.pacer.turn(payer);
      steps.push(...stepsOf(steps.at(-1)?.state ?? before, entries.slice(from, from + STRETCH)));
    }
    return steps;
  }
}
