import type { EntityManager } from 'typeorm';
import type { IdempotencyKey } from '../../games/store/stored-game.js';
import { ApiError } from '../../platform/errors.js';
import { isId } from '../../platform/ids.js';
import { NO_SUCH_TOURNAMENT } from '../model/rights.js';
import { TournamentChangeRow, TournamentRow } from './tournament.entity.js';

type Subject = Partial<Pick<TournamentChangeRow, 'round' | 'entrantId' | 'gameId'>>;
type Author = Pick<IdempotencyKey, 'playerId'> & Partial<IdempotencyKey>;

/** A tournament under its lock, in a transaction. Query only through its `manager`. */
export class Edit {
  private readonly changes: (Subject & Pick<TournamentChangeRow, 'type' | 'version'>)[] = [];
  private updates: Partial<Omit<TournamentRow, 'terms'>> = {};

  constructor(
    readonly manager: EntityManager,
    readonly tournament: TournamentRow,
    readonly now: Date,
  ) {}

  static async lock(manager: EntityManager, id: string, now: Date): Promise<Edit> {
    const lock = { mode: 'pessimistic_write' } as const;
    const row = isId(id) && (await manager.findOne(TournamentRow, { where: { id }, lock }));
    if (!row) throw new ApiError(...NO_SUCH_TOURNAMENT);
    return new Edit(manager, row, now);
  }

  /** The condition that finds the tournament's entrants, pairings or changes. */
  get own(): { tournamentId: string } {
    return { tournamentId: this.tournament.id };
  }

  set(updates: Edit['updates']): void {
    this.updates = { ...this.updates, ...updates };
    Object.assign(this.tournament, updates);
  }

  /** Adds a change to the tournament's stream. */
  record(type: TournamentChangeRow['type'], subject: Subject = {}): void {
    const version = this.tournament.version + 1;
    this.set({ version });
    this.changes.push({ type, version, ...subject });
  }

  end(status: 'finished' | 'cancelled'): void {
    this.set({ status, endedAt: this.now, nextRoundAt: null });
    this.record(status);
  }

  /** Writes what was set and recorded, and tells whether there is news. The last change answers the author. */
  async save(author?: Author): Promise<boolean> {
    const { manager, changes, updates } = this;
    if (Object.keys(updates).length > 0)
      await manager.update(TournamentRow, this.tournament.id, updates);
    if (changes.length === 0) return false;
    const rows = changes.map((it) => ({ ...this.own, at: this.now, ...it }));
    await manager.insert(TournamentChangeRow, [
      ...rows.slice(0, -1),
      { ...rows.at(-1), ...author },
    ]);
    return true;
  }
}
