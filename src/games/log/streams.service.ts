import { Injectable } from '@nestjs/common';
import type { Visitor } from '../../identity/caller.js';
import { OpenStreams } from '../../identity/open-streams.js';
import { Feed, type Pulled } from '../../lib/feed.js';
import { invalidInput } from '../../platform/errors.js';
import { Pacer } from '../../platform/pacer.js';
import { WallClock } from '../../platform/wall-clock.js';
import { isAtTable } from '../access/conditions.js';
import { admitted } from '../access/rights.js';
import { viewpointOf } from '../access/viewpoint.js';
import { visitOf } from '../access/visit.js';
import { hasEnded } from '../model/game.js';
import { LogStore } from '../store/log.store.js';
import type { Step } from '../store/stored-game.js';
import { ViewsService } from '../views/views.service.js';
import { FollowedGames } from './followed-games.js';
import type { StreamQuery } from './log.dto.js';

/** How much of the log a reader who is behind holds at once. */
const BACKLOG_STEPS = 32;

@Injectable()
export class StreamsService {
  constructor(
    private readonly followedGames: FollowedGames,
    private readonly log: LogStore,
    private readonly views: ViewsService,
    private readonly streams: OpenStreams,
    private readonly pacer: Pacer,
    private readonly clock: WallClock,
  ) {}

  /** A game's entries from a version on. */
  async follow(visitor: Visitor, query: StreamQuery): Promise<Feed<object>> {
    const opened = (await this.views.open(visitor, query.gameId, 'gameEvents', query)).game;
    const after = query.lastEventId ?? query.after ?? 0;
    const latest = opened.state.version;
    if (hasEnded(opened.state) && after >= latest) return Feed.ended();
    if (after > latest) throw invalidInput('after', `the game has only reached version ${latest}.`);

    let sent = after;
    let cursor: Step | null = null;
    let backlog: Step[] = [];
    const pull = (hasTurn = false): Pulled<object> | Promise<Pulled<object>> => {
      // Rights are judged anew for each entry: the reader may have left a seat, or lost a code.
      const { game, recent } = followed;
      const visit = admitted(visitOf(visitor, game, this.clock.now(), query), 'gameEvents');
      const viewpoint = viewpointOf(visit, query);
      if (sent >= game.state.version) return hasEnded(game.state) ? 'end' : 'wait';

      const step = backlog[0] ?? recent.find(({ entry }) => entry.version === sent + 1);
      if (!step) return catchUp(Math.min(game.state.version, sent + BACKLOG_STEPS));
      // Those at the table hear news at once. Spectators, and readers who are behind, take turns.
      const isPrompt = backlog.length === 0 && isAtTable(visit);
      if (!isPrompt && !hasTurn) return this.pacer.turn(visitor).then(() => pull(true));

      backlog.shift();
      sent = step.entry.version;
      cursor = step;
      return this.views.entry(game, step, viewpoint).asAsked(query);
    };
    const catchUp = async (through: number): Promise<Pulled<object>> => {
      backlog = await this.pacer.load(visitor, async () => {
        if (feed.isClosed) return [];
        if (sent > 0) cursor ??= await this.log.stepAt(opened.id, sent);
        return this.log.stepsAfter(opened.id, cursor, through);
      });
      if (feed.isClosed) return 'end';
      if (backlog.length === 0) throw new Error(`Game ${opened.id} has no entry ${through}`);
      return pull();
    };
    const feed = new Feed<object>(pull);
    this.streams.admit(visitor, feed);
    const followed = await this.followedGames.join(opened, feed).catch((error: unknown) => {
      feed.close();
      throw error;
    });
    return feed;
  }
}
