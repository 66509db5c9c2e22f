import { Injectable } from '@nestjs/common';
import { DataSource } from 'typeorm';
import { annul } from '../games/model/corrections.js';
import { type GameState, hasEnded, seatEverOf } from '../games/model/game.js';
import { endByOperator } from '../games/model/hosting.js';
import { GameWriter } from '../games/store/game-writer.js';
import { MemberStore } from '../games/store/member.store.js';
import { isReadable } from '../games/store/stored-game.js';
import { UNTIL_DONE } from '../platform/jobs/job.js';
import { type JobQueue, Jobs } from '../platform/jobs/jobs.js';

const GAMES_AT_ONCE = 50;

/** Voids all of a player's rated games. The ratings then follow as they do any correction. */
@Injectable()
export class Annulments {
  /** The player is no owner of the job, since deleting their account must not stop it. */
  private readonly queue: JobQueue<{ playerId: string }>;

  constructor(
    private readonly source: DataSource,
    private readonly jobs: Jobs,
    private readonly members: MemberStore,
    private readonly writer: GameWriter,
  ) {
    this.queue = jobs.define({
      name: 'annulment',
      share: { perLane: 1, inAll: 2 },
      retries: UNTIL_DONE,
      run: ([{ payload }], stopping) => this.voidAll(payload.playerId, stopping),
    });
  }

  async annulGamesOf(playerId: string): Promise<void> {
    const jobId = await this.source.transaction((manager) =>
      this.queue.add(manager, { lane: playerId, payload: { playerId } }),
    );
    await this.jobs.waitFor(jobId);
  }

  private async voidAll(playerId: string, stopping: AbortSignal): Promise<void> {
    const statuses = ['playing', 'finished', 'abandoned', 'left'] as const;
    const filter = { playerId, statuses, limit: GAMES_AT_ONCE };
    let games = await this.members.newest(filter, null);
    for (let last = games.at(-1); last; last = games.at(-1)) {
      stopping.throwIfAborted();
      const rated = games
        .filter(isReadable)
        .filter((it) => !it.importedBy && wasRatedFor(it.state, playerId));
      await Promise.all(rated.map(({ id, state }) => this.voidOne(id, state)));
      games = await this.members.newest(filter, last.id);
    }
  }

  private async voidOne(id: string, seen: GameState): Promise<void> {
    if (!hasEnded(seen))
      await this.writer.change(id, null, ({ state }) =>
        hasEnded(state) ? null : endByOperator(state),
      );
    await this.writer.change(id, null, ({ state }) => annul(state));
  }
}

function wasRatedFor(game: GameState, playerId: string): boolean {
  return (
    game.settings.rated === true && game.startedAt !== null && seatEverOf(game, playerId) !== null
  );
}
