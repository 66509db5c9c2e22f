import { Injectable } from '@nestjs/common';
import DataLoader from 'dataloader';
import { In, MoreThan } from 'typeorm';
import type { Visitor } from '../identity/caller.js';
import { OpenStreams } from '../identity/open-streams.js';
import { Feed, type Pulled } from '../lib/feed.js';
import { Multimap } from '../lib/multimap.js';
import { Bus } from '../platform/database/bus.js';
import { invalidInput, wentBack } from '../platform/errors.js';
import { Pacer } from '../platform/pacer.js';
import { isOpen } from './model/rights.js';
import { TournamentChangeRow, TournamentRow } from './store/tournament.entity.js';
import { TournamentStore } from './store/tournament.store.js';
import { TournamentDoor } from './tournament-door.js';
import type { TournamentStreamQuery } from './views/inputs.dto.js';
import type { TournamentChangeDto } from './views/progress.dto.js';

const BACKLOG_CHANGES = 100;

interface Follower {
  readonly feed: Feed<TournamentChangeDto>;
  readonly sent: () => number;
}

interface Cursor {
  readonly tournamentId: string;
  readonly after: number;
}

/** A follower holds a cursor and reads from the database, so a wake-up may be lost or doubled. */
@Injectable()
export class TournamentStreams {
  private readonly followers = new Multimap<Follower>();
  /** Followers who wake together at one place share one read. */
  private readonly reads = new DataLoader((cursors: readonly Cursor[]) => this.readAll(cursors), {
    cache: false,
    batchScheduleFn: (dispatch) => void setImmediate(dispatch),
  });

  constructor(
    bus: Bus,
    private readonly store: TournamentStore,
    private readonly door: TournamentDoor,
    private readonly streams: OpenStreams,
    private readonly pacer: Pacer,
  ) {
    const news = bus.topic<string>('tournament', (id) => {
      for (const { feed } of this.followers.get(id)) feed.wake();
    });
    store.on('changed', (id) => news.publish(id));
    bus.onResync('check followed tournaments', () => this.resync());
  }

  async follow(visitor: Visitor, query: TournamentStreamQuery): Promise<Feed<TournamentChangeDto>> {
    const { tournamentId } = query;
    let visit = await this.door.open(visitor, tournamentId, query);
    let after = query.lastEventId ?? query.after ?? 0;
    const { version } = visit.tournament;
    if (!isOpen(visit.tournament) && after >= version) return Feed.ended();
    if (after > version) throw invalidInput('after', `it has only reached version ${version}.`);

    let backlog: TournamentChangeRow[] = [];
    const mayAlterRights = (change: TournamentChangeRow): boolean =>
      ['started', 'finished', 'cancelled'].includes(change.type) ||
      (change.type !== 'result' && visit.naming.some(({ id }) => id === change.entrantId));
    const feed = new Feed<TournamentChangeDto>(async (): Promise<Pulled<TournamentChangeDto>> => {
      if (backlog.length === 0) {
        backlog = [...(await this.reads.load({ tournamentId, after }))];
        if (backlog.some((it) => it.version > visit.tournament.version && mayAlterRights(it)))
          visit = await this.pacer.load(visitor, () =>
            this.door.open(visitor, tournamentId, query),
          );
      }
      const change = backlog.shift();
      if (!change) return isOpen(visit.tournament) ? 'wait' : 'end';
      await this.pacer.turn(visitor);
      after = change.version;
      const { at, type, round, entrantId, gameId } = change;
      return { version: after, at, type, round, entrantId, gameId };
    });
    this.streams.admit(visitor, feed);
    feed.onClose(this.followers.add(tournamentId, { feed, sent: () => after }));
    return feed;
  }

  private async readAll(cursors: readonly Cursor[]): Promise<TournamentChangeRow[][]> {
    const read = new Map<string, TournamentChangeRow[]>();
    const backlogs = [];
    for (const { tournamentId, after } of cursors) {
      const [key, where] = [`${tournamentId} ${after}`, { tournamentId, version: MoreThan(after) }];
      const options = { where, order: { version: 'ASC' }, take: BACKLOG_CHANGES } as const;
      const backlog =
        read.get(key) ?? (await this.store.manager.find(TournamentChangeRow, options));
      read.set(key, backlog);
      backlogs.push(backlog);
    }
    return backlogs;
  }

  private async resync(): Promise<void> {
    const ids = this.followers.keys();
    if (ids.length === 0) return;
    const followers = ids.flatMap((id) =>
      [...this.followers.get(id)].map(({ feed, sent }) => ({ id, feed, sent: sent() })),
    );
    const select = { id: true, version: true };
    const rows = await this.store.manager.find(TournamentRow, { select, where: { id: In(ids) } });
    const versions = new Map(rows.map(({ id, version }) => [id, version]));
    for (const { id, feed, sent } of followers) {
      const version = versions.get(id) ?? 0;
      if (version < sent) feed.close(wentBack());
      else if (version > sent) feed.wake();
    }
  }
}
