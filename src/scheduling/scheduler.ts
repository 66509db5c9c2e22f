import { isDeepStrictEqual } from 'node:util';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { needsThread } from '../bots/bots.service.js';
import { nextDueAction } from '../games/model/due-actions.js';
import { isAttended, seatAt } from '../games/model/game.js';
import { Committer } from '../games/store/committer.js';
import { GameWriter } from '../games/store/game-writer.js';
import { GameStore } from '../games/store/game.store.js';
import { LEASE_MS } from '../games/store/projections.js';
import type { StoredGame } from '../games/store/stored-game.js';
import { FairQueue } from '../lib/fair-queue.js';
import { BackgroundTasks } from '../platform/background-tasks.js';
import { Sql } from '../platform/database/sql.js';
import { ApiError } from '../platform/errors.js';
import { WallClock } from '../platform/wall-clock.js';
import { DueActionsService } from './due-actions.service.js';
import { Heartbeat } from './heartbeat.js';

/** The instance that sets a time also keeps it. The others look this often, in case it has died. */
const IDLE_MS = 5000;
/** The least wait before a game that could not be acted on is claimed again. */
const PAUSE_MS = 250;
const CLAIMED_AT_ONCE = 100;
/** Games among bots alone never rest, so only a few may have work on the request thread at once. */
const UNATTENDED_AT_ONCE = 4;
const ATTENDED_AT_ONCE = 16;
/** Past these, a game is left in the database, where its time comes again. */
const MOST_ATTENDED = 1000;
const MOST_IN_ALL = 5000;

/** Claims due games by making them due later. If this instance dies, that time comes by itself. */
const CLAIM = `
  UPDATE games SET due_at = $2 WHERE id = ANY (ARRAY(
    SELECT id FROM games WHERE due_at <= $1 ORDER BY due_at LIMIT $3 FOR UPDATE SKIP LOCKED
  ))
  RETURNING id, revision`;

const NEXT_DUE = 'SELECT min(due_at) AS at FROM games';

const RELEASE = 'UPDATE games SET due_at = $3 WHERE id = $1 AND revision = $2';

/** Does what is due: bots' turns, deadlines and expiry. Hosts take turns. No timer lives only in memory. */
@Injectable()
export class Scheduler implements OnApplicationBootstrap, OnModuleDestroy {
  /** The revision at which each game is being worked on. */
  private readonly working = new Map<string, string>();
  private readonly queue = new FairQueue(ATTENDED_AT_ONCE + UNATTENDED_AT_ONCE, {
    mostBehind: UNATTENDED_AT_ONCE,
  });
  private isStopped = false;
  private lookBy?: (time: number) => void;

  constructor(
    private readonly sql: Sql,
    private readonly tasks: BackgroundTasks,
    private readonly committer: Committer,
    private readonly games: GameStore,
    private readonly writer: GameWriter,
    private readonly actions: DueActionsService,
    private readonly heartbeat: Heartbeat,
    private readonly clock: WallClock,
  ) {}

  onApplicationBootstrap(): void {
    const lookBy = this.tasks.whenDue('claim due games', IDLE_MS, () => this.look());
    this.lookBy = lookBy;
    this.heartbeat.onOutageEnd = () => lookBy(0);
    this.committer.on('committed', ({ after }) => {
      const dueAt = nextDueAction(after)?.at ?? Infinity;
      if (dueAt <= this.clock.now()) this.begin(after);
      else lookBy(dueAt);
    });
    lookBy(0);
  }

  onModuleDestroy(): void {
    this.isStopped = true;
  }

  /** Claims the games that are due, and sleeps until the next is. */
  private async look(): Promise<void> {
    const [next] = await this.sql.rows<{ at: Date | null }>(NEXT_DUE);
    const [dueAt, now] = [next?.at?.getTime() ?? Infinity, this.clock.now()];
    if (dueAt > now) return this.lookBy?.(dueAt);
    const isMoreDue =
      this.queue.awaited < MOST_ATTENDED && (await this.claim()) === CLAIMED_AT_ONCE;
    this.lookBy?.(isMoreDue ? now : now + PAUSE_MS);
  }

  private async claim(): Promise<number> {
    await this.heartbeat.refresh();
    const now = this.clock.now();
    const claimed = await this.sql.rows<Pick<StoredGame, 'id' | 'revision'>>(CLAIM, [
      new Date(now),
      new Date(now + LEASE_MS),
      CLAIMED_AT_ONCE,
    ]);
    // A game that cannot be read has been reported, and must not hold up the others.
    await Promise.allSettled(
      claimed
        .filter((it) => !this.isWorkingOn(it))
        .map(async ({ id }) => {
          const begun = this.working.get(id);
          const game = await this.games.current(id);
          // Work that a commit has begun meanwhile may be on a later state than the one read.
          if ((this.working.get(id) ?? begun) === begun) this.begin(game);
        }),
    );
    return claimed.length;
  }

  private isWorkingOn({ id, revision }: Pick<StoredGame, 'id' | 'revision'>): boolean {
    return revision === this.working.get(id);
  }

  private begin(game: StoredGame): void {
    const hasRoom = this.working.size < MOST_IN_ALL || isAttended(game.state);
    if (!hasRoom || this.isWorkingOn(game)) return;
    this.working.set(game.id, game.revision);
    this.tasks.run('do what is due', () =>
      this.inItsTurn(game)
        .catch(unlessDeleted)
        .finally(() => {
          if (this.working.get(game.id) === game.revision) this.working.delete(game.id);
        }),
    );
  }

  private async inItsTurn(game: StoredGame): Promise<void> {
    const { state } = game;
    const action = nextDueAction(game);
    // A game that waits for a bot's thread is in the queue there, and must hold no place here meanwhile.
    if (action?.kind === 'bot' && needsThread(seatAt(state, action.seat).bot, state, action.seat))
      return this.perform(game);
    return this.queue.run(state.settings.hostId, () => this.perform(game), !isAttended(state));
  }

  private async perform(game: StoredGame): Promise<void> {
    if (this.isStopped || this.working.get(game.id) !== game.revision) return;
    const action = nextDueAction(game);
    const decided = action && (await this.actions.decide(game, action));
    if (!decided) {
      await this.sql.rows(RELEASE, [game.id, game.revision, action && new Date(action.at)]);
      return this.lookBy?.(Math.max(action?.at ?? Infinity, this.clock.now() + PAUSE_MS));
    }
    // If the game has changed meanwhile, whoever changed it has set its next action.
    await this.writer.change(game.id, null, (now) => {
      // A change outside the log, such as to another seat's plan, must not keep a bot from moving.
      const needsRow = 'amend' in decided || action.kind === 'plan';
      const isSame =
        now.revision === game.revision ||
        (!needsRow &&
          isDeepStrictEqual(now.state, game.state) &&
          nextDueAction(now)?.kind === action.kind);
      return isSame ? decided : null;
    });
  }
}

/** A running game is deleted along with its application, and then has nothing due. */
function unlessDeleted(error: unknown): void {
  if (!(error instanceof ApiError && error.code === 'NOT_FOUND')) throw error;
}
