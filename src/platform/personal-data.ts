import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Sql } from './database/sql.js';

/** Who is reading an export. */
export interface Reader {
  readonly tokenId: string | null;
  /** A short-lived token is not shown where a player's news goes. */
  readonly isShortLived: boolean;
}

/** A password that is being reset, in the transaction that resets it. */
export interface Reset {
  readonly manager: EntityManager;
  readonly playerId: string;
  /** Whether it was a mail to the verified address that proved the owner, and not a recovery code. */
  readonly isByMail: boolean;
}

type ResetStep = (reset: Reset) => Promise<unknown>;

export interface PersonalTable {
  readonly table: string;
  /** The columns that hold a player's id, the owner's first; by default, `player_id`. */
  readonly columns?: readonly [string, ...string[]];
  /** The columns to export as they are, under `tables`; or a function that gives fields of `PlayerData`. */
  readonly exported: readonly string[] | ((playerId: string, reader: Reader) => Promise<object>);
  /** By default the player's rows are deleted. It may be called again after a crash. */
  readonly erase?: (playerId: string) => Promise<unknown>;
  /** Where erasing leaves blank rows: the SQL condition that the row `NEW` is not one of those. */
  readonly isPersonalWhen?: string;
  /** Whatever a stolen token could have set up to go on working for the thief must end with a reset. */
  readonly onReset: 'keep' | 'delete' | ResetStep;
}

/** The register of all that is stored about players. Export, deletion and password resets follow from it. */
@Injectable()
export class PersonalData implements OnModuleInit {
  private readonly erased: Required<PersonalTable>[] = [];
  private readonly kept: string[] = [];
  private readonly resetSteps: ResetStep[] = [];

  constructor(private readonly sql: Sql) {}

  /** The tables that are erased, and those that are kept. */
  get tables(): { erased: string[]; kept: readonly string[] } {
    return { erased: this.erased.map(({ table }) => table), kept: this.kept };
  }

  /** Call it from a constructor. */
  register({ columns = ['player_id'], ...entry }: PersonalTable): void {
    const text = `DELETE FROM ${entry.table} WHERE ${columns.map((it) => `${it} = $1`).join(' OR ')}`;
    const erase = (playerId: string): Promise<unknown> => this.sql.rows(text, [playerId]);
    this.erased.push({ columns, erase, isPersonalWhen: 'true', ...entry });
    if (entry.onReset === 'delete')
      this.resetSteps.push(({ manager, playerId }) => manager.query(text, [playerId]));
    else if (entry.onReset !== 'keep') this.resetSteps.push(entry.onReset);
  }

  /** For tables that hold only a player's id, which stays since other people's histories rest on it. */
  keep(tables: readonly string[], onReset?: ResetStep): void {
    this.kept.push(...tables);
    if (onReset) this.resetSteps.push(onReset);
  }

  /**
   * Gives each table a trigger that drops any new row of a deleted player, whichever code writes it.
   * To its writer that is the same as a write that came just before the deletion, and was erased.
   */
  async onModuleInit(): Promise<void> {
    for (const { table, columns, isPersonalWhen } of this.erased) {
      const existing = await this.sql.rows(
        `SELECT FROM pg_trigger WHERE tgrelid = $1::regclass AND tgname = 'unless_deleted'`,
        [table],
      );
      if (existing.length > 0) continue;
      const isDeleted = columns.map((it) => `is_deleted(NEW.${it})`).join(' OR ');
      await this.sql.rows(`
        CREATE OR REPLACE TRIGGER unless_deleted BEFORE INSERT OR UPDATE OF ${columns.join()} ON ${table}
        FOR EACH ROW WHEN (${isPersonalWhen} AND (${isDeleted})) EXECUTE FUNCTION skip_row()`);
    }
  }

  async export(playerId: string, reader: Reader): Promise<object> {
    const data = { tables: {} as Record<string, object[]> };
    for (const { table, columns, exported, onReset } of this.erased) {
      if (typeof exported === 'function') Object.assign(data, await exported(playerId, reader));
      else if (exported.length > 0 && (onReset === 'keep' || !reader.isShortLived)) {
        const text = `SELECT ${exported.join()} FROM ${table} WHERE ${columns[0]} = $1 ORDER BY 1`;
        data.tables[table] = await this.sql.rows(text, [playerId]);
      }
    }
    return data;
  }

  /** The player must have been marked as deleted, or new rows could land behind it. */
  async erase(playerId: string): Promise<void> {
    for (const { erase } of this.erased) await erase(playerId);
  }

  /** The caller must hold the player's lock. */
  async reset(reset: Reset): Promise<void> {
    for (const step of this.resetSteps) await step(reset);
  }
}
