import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager, IsNull, Not } from 'typeorm';
import { resign } from '../games/model/absence.js';
import type { NewEntry } from '../games/model/events.js';
import { type GameState, hasEnded, isInvited, seatOf } from '../games/model/game.js';
import { callOff, leave } from '../games/model/seating.js';
import type { Cause } from '../games/model/table-events.js';
import { Committer } from '../games/store/committer.js';
import { changedMemberRows } from '../games/store/member-rows.js';
import type { Change } from '../games/store/stored-game.js';
import { banned } from '../identity/principals.js';
import { TokensService } from '../identity/tokens.service.js';
import { type Job, type NewJob, UNTIL_DONE } from '../platform/jobs/job.js';
import { JobStore } from '../platform/jobs/job.store.js';
import { Jobs } from '../platform/jobs/jobs.js';
import { PersonalData } from '../platform/personal-data.js';
import { Names } from '../players/names.js';
import { PlayerRow } from '../players/player.entity.js';
import { QueueService } from '../results/matchmaking/queue.service.js';
import { TournamentData } from '../tournaments/tournament-data.js';
import { OpenGames } from './open-games.js';

/** The row stays, because logs hold its id. */
const BLANK = {
  name: null,
  login: null,
  passwordHash: null,
  oidcIssuer: null,
  oidcSubject: null,
  externalId: null,
  metadata: null,
  locale: null,
  recoveryHash: null,
  recoveryExpiresAt: null,
};

/** Bans and deletions. One transaction marks the player and adds the job that does the rest. */
@Injectable()
export class RemovalService {
  private readonly queue = this.jobs.define({
    name: 'removal',
    share: { perLane: 1, inAll: 8 },
    retries: UNTIL_DONE,
    run: ([job], stopping) => this.remove(job, stopping),
  });

  constructor(
    private readonly source: DataSource,
    private readonly jobs: Jobs,
    private readonly personalData: PersonalData,
    private readonly openGames: OpenGames,
    private readonly tickets: QueueService,
    private readonly tournaments: TournamentData,
    private readonly tokens: TokensService,
    private readonly names: Names,
    committer: Committer,
    jobStore: JobStore,
  ) {
    // A commit that brings a player to a table takes turns with the mark, by this lock. So either
    // the mark's job finds the table, or the commit finds the mark and adds a job of its own.
    committer.addJobs(this.queue, {
      jobsOf: jobsForPeopleIn,
      lanes: `SELECT '' WHERE (SELECT banned OR name IS NULL FROM players WHERE id = owner FOR KEY SHARE)`,
    });
    personalData.keep(['players']);
    personalData.register({
      table: 'jobs',
      columns: ['owner'],
      exported: [],
      erase: (playerId) => jobStore.dropAllOf(playerId, this.queue.name),
      isPersonalWhen: `NEW.kind <> '${this.queue.name}'`,
      onReset: 'keep',
    });
  }

  ban(playerId: string): Promise<void> {
    return this.mark(playerId, 'banned');
  }

  deleteAccount(playerId: string): Promise<void> {
    return this.mark(playerId, 'deleted');
  }

  /** An application would make its player anew, rid of the ban. So only the operator deletes a banned one. */
  async deleteUnlessItLiftsBan(id: string): Promise<void> {
    const wouldLiftBan = { id, banned: true, applicationId: Not(IsNull()) };
    if (await this.source.manager.existsBy(PlayerRow, wouldLiftBan)) throw banned();
    await this.deleteAccount(id);
  }

  /** Blanks a player and erases their data, but leaves their games, which the caller is to delete. */
  async erase(id: string): Promise<void> {
    await this.source.transaction((manager) => markAs(manager, id, BLANK));
    await this.personalData.erase(id);
  }

  private async mark(id: string, cause: 'banned' | 'deleted'): Promise<void> {
    const jobId = await this.source.transaction(async (manager) => {
      await markAs(manager, id, cause === 'banned' ? { banned: true } : BLANK);
      return this.queue.add(manager, { owner: id, payload: {} });
    });
    this.names.forget(id);
    this.tokens.shutOut(id, cause);
    await this.jobs.waitFor(jobId);
  }

  /** It goes by how the player now stands, so a ban that has been lifted takes no more seats. */
  private async remove({ owner: id }: Job<object>, stopping: AbortSignal): Promise<void> {
    const player = await this.source.manager.findOneBy(PlayerRow, { id });
    // Their application has been deleted since.
    if (!player) return;
    if (player.name === null) await this.personalData.erase(id);
    else if (player.banned) await this.tickets.cancelAllOf(id);
    else return;
    const cause = player.name === null ? 'deleted' : 'banned';
    await this.openGames.changeAll(id, ({ state }) => withdrawal(state, id, cause), stopping);
    await this.tournaments.remove(id);
  }
}

async function markAs(manager: EntityManager, id: string, mark: Partial<PlayerRow>): Promise<void> {
  // Only this lock waits for every write of the player's that is under way.
  await manager.query('SELECT FROM players WHERE id = $1 FOR UPDATE', [id]);
  await manager.update(PlayerRow, id, mark);
}

/** A move changes no member's row, and so has none. A running game takes nothing from a host with no seat. */
function jobsForPeopleIn({ before, after }: Change): NewJob<object>[] {
  if (hasEnded(after.state)) return [];
  return changedMemberRows(before, after)
    .filter(({ playerId, status }) => status !== 'left' && playerId !== after.applicationId)
    .filter(({ role, status }) => role !== 'host' || status === 'waiting')
    .map(({ playerId }) => ({ owner: playerId, payload: {} }));
}

function withdrawal(game: GameState, playerId: string, cause: Cause): NewEntry | null {
  const seat = seatOf(game, playerId);
  if (game.status === 'playing' && seat !== null) return resign(game, seat, cause);
  if (game.status === 'playing') return isInvited(game, playerId) ? leave(game, playerId) : null;
  if (game.status !== 'waiting') return null;
  if (game.settings.hostId === playerId) return callOff(game, 'cancelled');
  return seat !== null || isInvited(game, playerId) ? leave(game, playerId) : null;
}
