import { Injectable } from '@nestjs/common';
import type { Feed } from '../../lib/feed.js';
import { BackgroundTasks } from '../../platform/background-tasks.js';
import { Bus } from '../../platform/database/bus.js';
import { Committer } from '../store/committer.js';
import { GameStore } from '../store/game.store.js';
import { LogStore } from '../store/log.store.js';
import type { Step, StoredGame } from '../store/stored-game.js';

/** A channel that is this close behind reads the log once for all. Else each reader does. */
const NEAR_STEPS = 4;

/** What this instance knows of a game that someone is following. */
export interface Channel {
  readonly game: StoredGame;
  /** The steps that came last, and the one before them. */
  readonly recent: readonly Step[];
}

interface OpenChannel {
  game: StoredGame;
  recent: Step[];
  isRefreshing: boolean;
  isStale: boolean;
  readonly feeds: Set<Feed<unknown>>;
}

/** Wakes a game's followers when it changes, here or on another instance. */
@Injectable()
export class Channels {
  private readonly channels = new Map<string, OpenChannel>();

  constructor(
    bus: Bus,
    committer: Committer,
    private readonly games: GameStore,
    private readonly log: LogStore,
    private readonly tasks: BackgroundTasks,
  ) {
    const changed = bus.topic<string>('game', (id) => this.refresh(id));
    committer.on('committed', ({ after, steps }) => {
      this.advance(after, steps);
      changed.relay(after.id);
    });
    bus.onResync('check followed games', () => this.resync());
  }

  join(game: StoredGame, feed: Feed<unknown>): Channel {
    const known = this.channels.get(game.id);
    const channel = known ?? {
      game,
      recent: [],
      isRefreshing: false,
      isStale: false,
      feeds: new Set(),
    };
    this.channels.set(game.id, channel);
    channel.feeds.add(feed);
    feed.onClose(() => {
      channel.feeds.delete(feed);
      if (channel.feeds.size === 0) this.channels.delete(game.id);
    });
    // Until now nobody here listened, so news may have passed since the game was read.
    if (known) this.advance(game, []);
    else this.refresh(game.id);
    return channel;
  }

  private advance(game: StoredGame, steps: readonly Step[]): void {
    const channel = this.channels.get(game.id);
    if (!channel || game.revision <= channel.game.revision) return;
    channel.game = game;
    if (steps.length > 0) channel.recent = [...channel.recent.slice(-1), ...steps];
    for (const feed of channel.feeds) feed.wake();
  }

  private refresh(id: string): void {
    const channel = this.channels.get(id);
    if (!channel) return;
    channel.isStale = true;
    if (channel.isRefreshing) return;
    channel.isRefreshing = true;
    this.tasks.run('follow a game', async () => {
      try {
        while (channel.isStale) await this.catchUp(channel);
      } finally {
        channel.isRefreshing = false;
      }
    });
  }

  private async catchUp(channel: OpenChannel): Promise<void> {
    channel.isStale = false;
    const game = await this.games.current(channel.game.id);
    const [known, latest] = [channel.game.state, game.state.version];
    const isNear = latest - known.version <= NEAR_STEPS;
    this.advance(game, isNear ? await this.log.stepsFrom(game.id, known, latest) : []);
  }

  private async resync(): Promise<void> {
    const games = [...this.channels.values()].map(({ game }) => game);
    if (games.length > 0) for (const id of await this.games.changedAmong(games)) this.refresh(id);
  }
}
