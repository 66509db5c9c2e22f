import { Injectable } from '@nestjs/common';
import type { Feed } from '../../lib/feed.js';
import { BackgroundTasks } from '../../platform/background-tasks.js';
import { Bus } from '../../platform/database/bus.js';
import { ApiError } from '../../platform/errors.js';
import { Committer } from '../store/committer.js';
import { GameStore } from '../store/game.store.js';
import { LogStore } from '../store/log.store.js';
import type { Step, StoredGame } from '../store/stored-game.js';

/** A channel that is this close behind reads the log once for all. Else each reader does. */
const NEAR_STEPS = 4;

/** What this instance knows of a game that someone is following. */
export interface Channel {
  readonly game: StoredGame;
  /** The steps that came last, and the one before them. The last is the game's latest. */
  readonly recent: readonly Step[];
}

interface OpenChannel {
  game: StoredGame;
  recent: Step[];
  refreshing: Promise<void> | null;
  isStale: boolean;
  readonly feeds: Set<Feed<unknown>>;
}

/**
 * Wakes a game's followers when it changes, here or on another instance. If the database no longer
 * has what they were sent, as after a restore, their streams end with an error that says so.
 */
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
    const changed = bus.topic<string>('game', (id) => this.refreshSoon(id));
    committer.on('committed', ({ before, after, steps }) => {
      const channel = this.channels.get(after.id);
      if (channel && channel.game.revision === before?.revision) advance(channel, after, steps);
      else this.refreshSoon(after.id);
      changed.relay(after.id);
    });
    bus.onResync('check followed games', () => this.resync());
  }

  /** Gives a channel that is no older than `game`. */
  async join(game: StoredGame, feed: Feed<unknown>): Promise<Channel> {
    const known = this.channels.get(game.id);
    if (known && known.game.revision !== game.revision) await this.refresh(known);
    const open = this.channels.get(game.id);
    if (open) return this.add(open, feed);

    const recent = [await this.log.lastStepOf(game)];
    if (this.channels.has(game.id)) return this.join(game, feed);
    const channel = { game, recent, refreshing: null, isStale: false, feeds: new Set<never>() };
    this.channels.set(game.id, channel);
    // Until now nobody here listened, so news may have passed since the game was read.
    this.refreshSoon(game.id);
    return this.add(channel, feed);
  }

  private add(channel: OpenChannel, feed: Feed<unknown>): Channel {
    channel.feeds.add(feed);
    feed.onClose(() => {
      channel.feeds.delete(feed);
      if (channel.feeds.size === 0) this.channels.delete(channel.game.id);
    });
    return channel;
  }

  private refreshSoon(id: string): void {
    const channel = this.channels.get(id);
    if (channel) this.tasks.run('follow a game', () => this.refresh(channel));
  }

  /** Ends after a read that began after the call. */
  private refresh(channel: OpenChannel): Promise<void> {
    const untilFresh = async (): Promise<void> => {
      try {
        while (channel.isStale) await this.catchUp(channel);
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        for (const feed of channel.feeds) feed.close(error);
      } finally {
        channel.refreshing = null;
      }
    };
    channel.isStale = true;
    return (channel.refreshing ??= untilFresh());
  }

  private async catchUp(channel: OpenChannel): Promise<void> {
    channel.isStale = false;
    const { game: known, recent } = channel;
    const game = await this.games.current(known.id);
    if (game.revision === known.revision || game.revision === channel.game.revision) return;

    const { version } = game.state;
    const through = Math.min(version, known.state.version + NEAR_STEPS);
    const steps = await this.log.stepsAfter(game.id, recent.at(-1) ?? null, through);
    const latest = through === version ? steps : [await this.log.lastStepOf(game)];
    // A commit here may have moved the channel on meanwhile, to before or after what was read.
    if (channel.game === known) advance(channel, game, latest);
    else channel.isStale = true;
  }

  private async resync(): Promise<void> {
    const games = [...this.channels.values()].map(({ game }) => game);
    if (games.length === 0) return;
    for (const id of await this.games.changedAmong(games)) this.refreshSoon(id);
  }
}

function advance(channel: OpenChannel, game: StoredGame, steps: readonly Step[]): void {
  channel.game = game;
  if (steps.length > 0) channel.recent = [...channel.recent.slice(-1), ...steps];
  for (const feed of channel.feeds) feed.wake();
}
