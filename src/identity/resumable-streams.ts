import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { LessThan, MoreThan, Repository } from 'typeorm';
import { Multimap } from '../lib/multimap.js';
import { BackgroundTasks } from '../platform/background-tasks.js';
import { Sql } from '../platform/database/sql.js';
import { WallClock } from '../platform/wall-clock.js';
import { ResumableStreamRow } from './resumable-stream.entity.js';

const RENEWAL_MS = 10 * 60_000;
/** An hour from when the stream closed, which may have been just before a renewal. */
const LAPSE_MS = 60 * 60_000 + RENEWAL_MS;

/**
 * `EventSource` reconnects to the very URL that it was given, long after its ticket has expired.
 * This remembers, for every instance, which URLs have had their streams open of late.
 */
@Injectable()
export class ResumableStreams {
  private readonly open = new Multimap<symbol>();

  constructor(
    @InjectRepository(ResumableStreamRow) private readonly rows: Repository<ResumableStreamRow>,
    private readonly sql: Sql,
    private readonly tasks: BackgroundTasks,
    private readonly clock: WallClock,
  ) {
    tasks.every('renew resumable streams', RENEWAL_MS, () => this.renew());
  }

  /** Keeps a URL resumable. Gives the function to call when its stream has closed. */
  hold(urlHash: string): () => void {
    this.tasks.run('note a resumable stream', () => this.noteOpen([urlHash]));
    return this.open.add(urlHash, Symbol('stream'));
  }

  has(urlHash: string): Promise<boolean> {
    return this.rows.existsBy({ urlHash, openAt: MoreThan(this.clock.date(-LAPSE_MS)) });
  }

  async renew(): Promise<void> {
    // In order, so that two instances cannot deadlock.
    await this.noteOpen(this.open.keys().sort());
    await this.rows.delete({ openAt: LessThan(this.clock.date(-LAPSE_MS)) });
  }

  private async noteOpen(urlHashes: readonly string[]): Promise<void> {
    await this.sql.rows(
      `INSERT INTO resumable_streams (url_hash, open_at) SELECT unnest($1::text[]), $2
       ON CONFLICT (url_hash) DO UPDATE SET open_at = excluded.open_at`,
      [urlHashes, this.clock.date()],
    );
  }
}
