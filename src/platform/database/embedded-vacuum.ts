import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { BackgroundTasks } from '../background-tasks.js';
import { Database } from './database.js';
import { Sql } from './sql.js';

const EVERY_MS = 10 * 60_000;

/** Does for the embedded database what a server's background processes would. */
@Injectable()
export class EmbeddedVacuum implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly sql: Sql,
    private readonly tasks: BackgroundTasks,
  ) {}

  onApplicationBootstrap(): void {
    if (!this.database.isEmbedded) return;
    this.tasks.every('vacuum', EVERY_MS, async () => {
      await this.sql.rows('VACUUM ANALYZE');
      await this.sql.rows('CHECKPOINT');
    });
  }
}
