import { Injectable } from '@nestjs/common';
import type { Feed } from '../../lib/feed.js';
import { Common } from '../../platform/api/shareable.js';
import { BackgroundTasks } from '../../platform/background-tasks.js';
import { Bus } from '../../platform/database/bus.js';
import { ApiError } from '../../platform/errors.js';
import { shownTo } from '../model/record.js';
import { Committer } from '../store/committer.js';
import { GameStore } from '../store/game.store.js';
import { LogStore } from '../store/log.store.js';
import type { Step, StoredGame } from '../store/stored-game.js';
import type { SharedStep } from '../views/entry.dto.js';

/** If the instance is this close behind a game, it reads the log once for all. Else each reader does. */
const NEAR_STEPS = 4;

/** What this instance knows of a game that someone is following. */
export interface FollowedGame {
  readonly game: StoredGame;
  /** The steps that came last, and the one before them. The last is the game's latest. */
  readonly recent: readonly SharedStep[];
}

interface Following {
  game: StoredGame;
  recent: SharedStep[];
  refreshing: Promise<void> | null;
  isStale: boolean;
  readonly feeds: Set<Feed<unknown>>;
}

/**
 * Wakes a game's followers when it changes, here or on another instance. If the database no longer
 * has what they were sent, as after a restore, their streams end with an error that says so.
 */
@Injectable()
export class FollowedGames {
  private readonly byId = new Map<string, Following>();

  constructor(
    bus: Bus,
    committer: Committer,
    private readonly games: GameStore,
    private readonly log: LogStore,
    private readonly tasks: BackgroundTasks,
  ) {
    const changed = bus.topic<string>('game', (id) => this.refreshSoon(id));
    committer.on('committed', ({ before, after, steps }) => {
      const followed = this.byId.get(after.id);
      if (followed && followed.game.revision === before?.revision) advance(followed, after, steps);
      else this.refreshSoon(after.id);
      changed.relay(after.id);
    });
    bus.onResync('check followed games', () => this.resync());
  }

  /** What it gives is no older than `game`, and is kept up to date until the feed closes. */
  async join(game: StoredGame, feed: Feed<unknown>): Promise<FollowedGame> {
    const known = this.byId.get(game.id);
    if (known && known.game.revision !== game.revision) await this.refresh(known);
    const open = this.byId.get(game.id);
    if (open) return this.add(open, feed);

    const recent = [shared(await this.log.lastStepOf(game))];
    if (this.byId.has(game.id)) return this.join(game, feed);
    const followed = { game, recent, refreshing: null, isStale: false, feeds: new Set<never>() };
    this.byId.set(game.id, followed);
    // Until now nobody here listened, so news may have passed since the game was read.
    this.refreshSoon(game.id);
    return this.add(followed, feed);
  }

  private add(followed: Following, feed: Feed<unknown>): FollowedGame {
    followed.feeds.add(feed);
    feed.onClose(() => {
      followed.feeds.delete(feed);
      if (followed.feeds.size === 0) this.byId.delete(followed.game.id);
    });
    return followed;
  }

  private refreshSoon(id: string): void {
    const followed = this.byId.get(id);
    if (followed) this.tasks.run('follow a game', () => this.refresh(followed));
  }

  /** Ends after a read that began after the call. */
  private refresh(followed: Following): Promise<void> {
    const untilFresh = async (): Promise<void> => {
      try {
        while (followed.isStale) await this.catchUp(followed);
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        for (const feed of followed.feeds) feed.close(error);
      } finally {
        followed.refreshing = null;
      }
    };
    followed.isStale = true;
    return (followed.refreshing ??= untilFresh());
  }

  private async catchUp(followed: Following): Promise<void> {
    followed.isStale = false;
    const { game: known, recent } = followed;
    const game = await this.games.current(known.id);
    if (game.revision === known.revision || game.revision === followed.game.revision) return;

    const { version } = game.state;
    const through = Math.min(version, known.state.version + NEAR_STEPS);
    const steps = await this.log.stepsAfter(game.id, recent.at(-1) ?? null, through);
    const latest = through === version ? steps : [await this.log.lastStepOf(game)];
    // A commit here may have moved the game on meanwhile, to before or after what was read.
    if (followed.game === known) advance(followed, game, latest);
    else followed.isStale = true;
  }

  private async resync(): Promise<void> {
    const games = [...this.byId.values()].map(({ game }) => game);
    if (games.length === 0) return;
    for (const id of await this.games.changedAmong(games)) this.refreshSoon(id);
  }
}

function shared({ entry, state }: Step): SharedStep {
  return { entry, state, spectators: new Common(shownTo('spectator', entry)) };
}

function advance(followed: Following, game: StoredGame, steps: readonly Step[]): void {
  followed.game = game;
  if (steps.length > 0) followed.recent = [...followed.recent.slice(-1), ...steps.map(shared)];
  for (const feed of followed.feeds) feed.wake();
}
