import { spawn } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { NIL } from 'uuid';
import { AuditLog } from '../audit/audit-log.js';
import { Feed } from '../lib/feed.js';
import { Config } from '../platform/config.js';
import { copyEmbedded } from '../platform/database/embedded-copy.js';
import { EmbeddedVacuum } from '../platform/database/embedded-vacuum.js';
import { Sql } from '../platform/database/sql.js';
import { ApiError, unavailable } from '../platform/errors.js';
import { message } from '../platform/words/message.js';

const MARBLED = fileURLToPath(import.meta.resolve('../cli/main.js'));
/** Longer than HTTP lets a reader be silent. A WebSocket would let one hold the place for ever. */
const PATIENCE_MS = 5 * 60_000;

export interface BackupPiece {
  readonly text: string;
}

/**
 * Backs up the running service. `marbled backup` does it in a process of its own, so that play waits
 * for neither the work nor its reader. The embedded database has one session, so that reads a copy.
 */
@Injectable()
export class LiveBackups implements OnModuleInit, OnModuleDestroy {
  private readonly copy = join(this.config.dataDir, 'backup-copy');
  private underWay: Feed<BackupPiece> | null = null;

  constructor(
    private readonly config: Config,
    private readonly sql: Sql,
    private readonly vacuum: EmbeddedVacuum,
    private readonly audit: AuditLog,
  ) {}

  /** A crash may have left one. */
  onModuleInit(): Promise<void> {
    return this.removeCopy();
  }

  onModuleDestroy(): void {
    this.underWay?.close(unavailable(message('error.stopping')));
  }

  /** Nothing is done until the first piece is asked for. */
  open(): Feed<BackupPiece> {
    const abort = new AbortController();
    const feed: Feed<BackupPiece> = new Feed(async () => (await pieces.next()).value ?? 'end');
    const pieces = this.alone(feed, abort.signal);
    feed.onClose(() => {
      abort.abort();
      pieces.return(undefined).catch(() => undefined);
    });
    return feed;
  }

  private async *alone(
    feed: Feed<BackupPiece>,
    signal: AbortSignal,
  ): AsyncGenerator<BackupPiece, undefined> {
    if (this.underWay) throw new ApiError('LIMIT_REACHED', 'Another backup is under way.');
    this.underWay = feed;
    const giveUp = (): void => feed.close(unavailable('The backup has stood still for too long.'));
    const patience = setTimeout(giveUp, PATIENCE_MS).unref();
    try {
      await this.audit.record('backup-made', NIL, {}, () => this.makeCopy(signal));
      for await (const text of this.written(signal)) {
        patience.refresh();
        yield { text };
      }
    } finally {
      clearTimeout(patience);
      await this.removeCopy().finally(() => (this.underWay = null));
    }
  }

  private async *written(signal: AbortSignal): AsyncGenerator<string> {
    signal.throwIfAborted();
    const database = { DATABASE_URL: this.config.databaseUrl ?? '', DATA_DIR: this.copy };
    const child = spawn(process.execPath, [MARBLED, 'backup'], {
      env: { ...process.env, ...database },
      stdio: ['ignore', 'pipe', 'pipe'],
      signal,
    });
    let lastWords = '';
    child.stderr.setEncoding('utf8').on('data', (text: string) => (lastWords = text));
    child.on('error', (error) => (lastWords = error.message));
    const exit = new Promise((resolve) => child.on('close', resolve));
    try {
      yield* child.stdout.setEncoding('utf8') as AsyncIterable<string>;
    } finally {
      await exit;
    }
    if ((await exit) !== 0) throw new Error(`The backup failed. ${lastWords}`);
  }

  private async makeCopy(signal: AbortSignal): Promise<void> {
    if (this.config.databaseUrl) return;
    const folders = { from: this.config.dataDir, to: this.copy };
    await this.vacuum.holdBackFor(() => copyEmbedded(this.sql, folders, signal));
  }

  private async removeCopy(): Promise<void> {
    if (!this.config.databaseUrl) await rm(this.copy, { recursive: true, force: true });
  }
}
