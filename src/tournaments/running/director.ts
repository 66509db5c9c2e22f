import { Injectable } from '@nestjs/common';
import { IsNull, MoreThanOrEqual } from 'typeorm';
import { hasEnded } from '../../games/model/game.js';
import { Committer } from '../../games/store/committer.js';
import type { Change } from '../../games/store/stored-game.js';
import { DAY_MS } from '../../lib/durations.js';
import { nth } from '../../lib/lists.js';
import { type Batch, UNTIL_DONE } from '../../platform/jobs/job.js';
import { Jobs } from '../../platform/jobs/jobs.js';
import { WallClock } from '../../platform/wall-clock.js';
import { PlayerRow } from '../../players/player.entity.js';
import { LIVING } from '../../players/players.service.js';
import { noShowRuling } from '../model/games.js';
import { WAITING_DAYS } from '../model/limits.js';
import type { Edit } from '../store/edit.js';
import { PairingRow } from '../store/entrant.entity.js';
import { start, withdrawUnfit } from '../store/entrants.js';
import { rankEntrants } from '../store/standings.js';
import { TournamentRow } from '../store/tournament.entity.js';
import { TournamentStore } from '../store/tournament.store.js';
import { Referee } from './referee.js';
import { RoundMaker } from './round-maker.js';

/** Those who could play another round. In a knockout they must have got through this one. */
const CONTENDERS = `
  SELECT count(*)::int FROM entrants WHERE tournament_id = $1 AND status = 'entered' AND (
    $2 <> 'knockout' OR $3 = 0
    OR id IN (SELECT winner_id FROM pairings WHERE tournament_id = $1 AND round = $3))`;

/** A reason to look at a tournament, and perhaps at one of its games. */
interface Call {
  readonly tournamentId: string;
  readonly gameId?: string | null;
}

/** When a waiting tournament starts by itself, or else is given up. */
export function waitsUntil({ startsAt, createdAt }: TournamentRow): Date {
  return startsAt ?? new Date(+createdAt + WAITING_DAYS * DAY_MS);
}

/**
 * Runs tournaments. Each job takes whatever step is next by what is stored, so any instance can
 * carry on from any point, and two at once do no harm.
 */
@Injectable()
export class Director {
  private readonly queue = this.jobs.define<Call>({
    name: 'tournament',
    share: { perLane: 1, inAll: 16 },
    // A round that waits holds up all its players.
    retries: { ...UNTIL_DONE, longestWaitMs: 60_000 },
    batch: 32,
    run: (batch, stopping) => this.run(batch, stopping),
  });

  constructor(
    private readonly jobs: Jobs,
    private readonly store: TournamentStore,
    private readonly referee: Referee,
    private readonly rounds: RoundMaker,
    private readonly clock: WallClock,
    committer: Committer,
  ) {
    committer.addJobs(this.queue, { jobsOf: callsFor, lanes: `SELECT payload ->> 'tournamentId'` });
  }

  /** Has the tournament looked at once this edit is committed, or at a time. Gives the job's id. */
  call(edit: Edit, { at, gameId }: Pick<Call, 'gameId'> & { at?: Date } = {}): Promise<string> {
    const [payload, delayMs] = [{ ...edit.own, gameId }, at ? +at - this.clock.now() : 0];
    return this.queue.add(edit.manager, { lane: payload.tournamentId, payload, delayMs });
  }

  waitFor(jobId: string): Promise<void> {
    return this.jobs.waitFor(jobId);
  }

  private async run(batch: Batch<Call>, stopping: AbortSignal): Promise<void> {
    const id = batch[0].lane;
    const found = await this.store.manager.findOneBy(TournamentRow, { id });
    if (!found) return;
    await this.referee.settle(found, [...new Set(batch.flatMap((it) => it.payload.gameId ?? []))]);
    const nextStep = (): Promise<TournamentRow | null> =>
      this.store.edit(id, async (edit) => ((await this.isRoundDue(edit)) ? edit.tournament : null));
    for (let due = await nextStep(); due; due = await nextStep()) {
      stopping.throwIfAborted();
      await this.rounds.make(due, stopping);
    }
  }

  /** Starts the tournament, ends its round or finishes it, if the time for that has come. */
  private async isRoundDue(edit: Edit): Promise<boolean> {
    const { tournament, manager, now } = edit;
    if (tournament.status === 'waiting') await this.startIfDue(edit);
    if (tournament.status !== 'playing') return false;
    const { id, format, round, rounds, breakSeconds } = tournament;
    // A round that was cut short by a crash is made whole before anything else.
    if (await manager.existsBy(PairingRow, { ...edit.own, round: round + 1 })) return true;
    await withdrawUnfit(edit);
    const open = { ...edit.own, round: MoreThanOrEqual(round), outcome: IsNull() };
    if (await manager.existsBy(PairingRow, open)) return false;

    if (!tournament.nextRoundAt) edit.record('round-ended', { round });
    const { count } = nth(
      await manager.query<{ count: number }[]>(CONTENDERS, [id, format, round]),
      0,
    );
    if (round === rounds || (count < 2 && format !== 'knockout')) {
      edit.end('finished');
      await rankEntrants(edit);
      return false;
    }
    const isBreakNew = !tournament.nextRoundAt;
    // What is left of a bracket with nobody to play is walked over at once.
    const at = count < 2 ? now : (tournament.nextRoundAt ?? new Date(+now + breakSeconds * 1000));
    edit.set({ nextRoundAt: at });
    if (isBreakNew && at > now) await this.call(edit, { at });
    return at <= now;
  }

  private async startIfDue(edit: Edit): Promise<void> {
    const { tournament, manager, now } = edit;
    const organiser = { id: tournament.organiserId, ...LIVING, banned: false };
    if (!(await manager.existsBy(PlayerRow, organiser))) return edit.end('cancelled');
    await withdrawUnfit(edit);
    if (waitsUntil(tournament) > now) return;
    if (tournament.startsAt && tournament.entrants >= 2) await start(edit);
    else edit.end('cancelled');
  }
}

/** A game's end, a correction, a substitute and a no-show each call for a look. A plain move does not. */
function callsFor({ before, after, steps }: Change): { payload: Call }[] {
  const { id: gameId, state, importedBy } = after;
  const { tournamentId } = state.settings;
  if (!tournamentId || importedBy || !before || steps.length === 0) return [];
  const hasNewPlayer = state.seats.some(
    (it, seat) => it.playerId !== before.state.seats[seat]?.playerId,
  );
  const isNews = hasEnded(state) || hasNewPlayer || noShowRuling(state) !== null;
  return isNews ? [{ payload: { tournamentId, gameId } }] : [];
}
