import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { BotsService } from '../bots/bots.service.js';
import { nextDueAction } from '../games/model/due-actions.js';
import { Committer } from '../games/store/committer.js';
import { GameWriter } from '../games/store/game-writer.js';
import { GameStore } from '../games/store/game.store.js';
import { LEASE_MS } from '../games/store/projections.js';
import type { StoredGame } from '../games/store/stored-game.js';
import { BackgroundTasks } from '../platform/background-tasks.js';
import { Sql } from '../platform/database/sql.js';
import { DueActionsService } from './due-actions.service.js';
import { Outages } from './outages.js';

const POLL_MS = 250;
const MOST_AT_ONCE = 200;

/** Claims due games by making them due later. If this instance dies, that time comes by itself. */
const CLAIM = `
  UPDATE games SET due_at = $2 WHERE id = ANY (ARRAY(
    SELECT id FROM games WHERE due_at <= $1 ORDER BY due_at LIMIT $3 FOR UPDATE SKIP LOCKED
  ))
  RETURNING id`;

const RELEASE = 'UPDATE games SET due_at = $3 WHERE id = $1 AND revision = $2';

/** Does what is due: bots' turns, deadlines and expiry. No timer lives only in memory. */
@Injectable()
export class Scheduler implements OnApplicationBootstrap {
  /** The revision at which each game is being worked on. */
  private readonly working = new Map<string, number>();

  constructor(
    private readonly sql: Sql,
    private readonly tasks: BackgroundTasks,
    private readonly committer: Committer,
    private readonly games: GameStore,
    private readonly writer: GameWriter,
    private readonly actions: DueActionsService,
    private readonly outages: Outages,
    private readonly bots: BotsService,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    await this.outages.beat();
    const poll = this.tasks.every('claim due games', POLL_MS, async () => {
      if ((await this.claim()) > MOST_AT_ONCE / 4) poll();
    });
    this.committer.on('committed', ({ after }) => {
      if ((nextDueAction(after.state, after.warned)?.at ?? Infinity) <= Date.now())
        this.begin(after);
    });
  }

  private async claim(): Promise<number> {
    await this.outages.beat();
    // Games that only wait for a bot's thread must not keep deadlines from being served.
    const room = MOST_AT_ONCE - Math.max(0, this.working.size - this.bots.backlog);
    if (room <= 0) return 0;
    const now = Date.now();
    const claimed = await this.sql.rows<{ id: string }>(CLAIM, [
      new Date(now),
      new Date(now + LEASE_MS),
      room,
    ]);
    for (const game of await this.games.withIds(claimed.map(({ id }) => id))) this.begin(game);
    return claimed.length;
  }

  private begin(game: StoredGame): void {
    if (game.revision <= (this.working.get(game.id) ?? 0)) return;
    this.working.set(game.id, game.revision);
    this.tasks.run('do what is due', () =>
      this.perform(game).finally(() => {
        if (this.working.get(game.id) === game.revision) this.working.delete(game.id);
      }),
    );
  }

  private async perform(game: StoredGame): Promise<void> {
    const action = nextDueAction(game.state, game.warned);
    const plan = action && (await this.actions.plan(game, action));
    if (!plan) {
      await this.sql.rows(RELEASE, [game.id, game.revision, action && new Date(action.at)]);
      return;
    }
    // If the game has changed meanwhile, whoever changed it has set its next action.
    await this.writer.change(game.id, null, ({ revision }) =>
      revision === game.revision ? plan : null,
    );
  }
}
