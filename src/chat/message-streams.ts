import { Injectable } from '@nestjs/common';
import { GameDoor } from '../games/access/game-door.js';
import type { Caller } from '../identity/caller.js';
import { OpenStreams } from '../identity/open-streams.js';
import { Feed, type Pulled } from '../lib/feed.js';
import { Multimap } from '../lib/multimap.js';
import { Bus, type Topic } from '../platform/database/bus.js';
import { invalidInput, wentBack } from '../platform/errors.js';
import { Pacer } from '../platform/pacer.js';
import { Names } from '../players/names.js';
import type { MessageDto, MessageStreamQuery } from './chat.dto.js';
import { messageView } from './message-views.js';
import { type HeardMessage, MessageStore } from './message.store.js';

const BACKLOG_MESSAGES = 50;

interface Follower {
  readonly feed: Feed<MessageDto>;
  /** The game's last number when a resync last looked. */
  checked: number;
  readonly sent: () => number;
}

/** A follower holds a cursor and reads from the database, so a wake-up may be lost or doubled. */
@Injectable()
export class MessageStreams {
  private readonly followers = new Multimap<Follower>();
  private readonly news: Topic<string>;

  constructor(
    bus: Bus,
    private readonly messages: MessageStore,
    private readonly door: GameDoor,
    private readonly names: Names,
    private readonly streams: OpenStreams,
    private readonly pacer: Pacer,
  ) {
    this.news = bus.topic<string>('talk', (gameId) => {
      for (const { feed } of this.followers.get(gameId)) feed.wake();
    });
    bus.onResync('check for missed messages', () => this.resync());
  }

  announce(gameId: string): void {
    this.news.publish(gameId);
  }

  async follow(caller: Caller, query: MessageStreamQuery): Promise<Feed<MessageDto>> {
    const { gameId } = query;
    await this.door.open(caller, gameId, 'messageEvents');
    let after = query.lastEventId ?? query.after ?? 0;
    const last = await this.messages.lastNumber(gameId);
    if (after > last) throw invalidInput('after', `the talk has only reached number ${last}.`);

    let backlog: HeardMessage[] = [];
    const read = async (): Promise<HeardMessage[]> => {
      const rows = await this.messages.read({
        gameId,
        readerId: caller.playerId,
        after,
        limit: BACKLOG_MESSAGES,
        withRemovals: true,
      });
      // Judged after reading, so that one who has left the table gets nothing said since.
      await this.door.open(caller, gameId, 'messageEvents');
      return rows;
    };
    const feed = new Feed<MessageDto>(async (): Promise<Pulled<MessageDto>> => {
      if (backlog.length === 0) backlog = await this.pacer.load(caller, read);
      const row = backlog.shift();
      if (!row) return 'wait';
      after = row.number;
      return messageView(row, this.names);
    });
    this.streams.admit(caller, feed);
    feed.onClose(this.followers.add(gameId, { feed, checked: last, sent: () => after }));
    return feed;
  }

  private async resync(): Promise<void> {
    const gameIds = this.followers.keys();
    if (gameIds.length === 0) return;
    const followers = gameIds.flatMap((gameId) =>
      [...this.followers.get(gameId)].map((follower) => ({
        gameId,
        follower,
        sent: follower.sent(),
      })),
    );
    const rows = await this.messages.lastNumbers(gameIds);
    const lastNumbers = new Map(rows.map(({ gameId, number }) => [gameId, number]));
    for (const { gameId, follower, sent } of followers) {
      const number = lastNumbers.get(gameId) ?? 0;
      if (number < sent) follower.feed.close(wentBack());
      else if (follower.checked !== number) follower.feed.wake();
      follower.checked = number;
    }
  }
}
