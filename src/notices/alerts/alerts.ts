import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { MoreThanOrEqual, Repository } from 'typeorm';
import { playerName } from '../../engine/index.js';
import { seatOf } from '../../games/model/game.js';
import { type Notice, peopleOf } from '../../games/model/notices.js';
import { plannedMove } from '../../games/model/plans.js';
import { rematchGuests } from '../../games/model/rematches.js';
import { Committer } from '../../games/store/committer.js';
import { GameStore } from '../../games/store/game.store.js';
import type { Change } from '../../games/store/stored-game.js';
import { Config } from '../../platform/config.js';
import { CleanUps } from '../../platform/jobs/clean-ups.js';
import type { Batch, Job, JobKind, Lane } from '../../platform/jobs/job.js';
import { Jobs } from '../../platform/jobs/jobs.js';
import { Pacer } from '../../platform/pacer.js';
import { PersonalData } from '../../platform/personal-data.js';
import { WallClock } from '../../platform/wall-clock.js';
import { wordsIn } from '../../platform/words/catalogues.js';
import { message } from '../../platform/words/message.js';
import { Names } from '../../players/names.js';
import { Schedules } from '../../players/schedules/schedules.js';
import { type Alert, type Headline, headlineOf, isAboutTurn, noticeIfTrue } from './news.js';
import { SentAlertRow } from './sent-alert.entity.js';

/** A player may shorten their quiet time while an alert waits for its end. */
const QUIET_RECHECK_MS = 15 * 60_000;
const PLAN_RECHECK_MS = 500;

/** A notice that is true now, in words. */
export interface News extends Notice {
  readonly headline: Headline;
  /** In the player's language. It holds players' names. */
  readonly text: string;
  /** Of the game in the web client, if `PUBLIC_URL` is set. */
  readonly url: string | null;
  readonly gameVersion: number;
}

/** A way to reach people who have no stream open. Each mailbox or browser is a lane of its jobs. */
export interface AlertSender extends Omit<JobKind<Alert>, 'run'> {
  /** As the `Committer` takes it. */
  readonly lanes: string;
  readonly delayMs: number;
  readonly alertsOf: (change: Change) => readonly Alert[];
  /** Gives `done` if the news was taken or refused for good, or a time if it must wait until then. */
  send(to: Lane, news: readonly News[], stopping: AbortSignal): Promise<'done' | 'failed' | Date>;
}

/** Brings notices to mail and push: once, outside quiet time, and only while they are true. */
@Injectable()
export class Alerts {
  constructor(
    @InjectRepository(SentAlertRow) private readonly sent: Repository<SentAlertRow>,
    private readonly jobs: Jobs,
    private readonly committer: Committer,
    private readonly games: GameStore,
    private readonly schedules: Schedules,
    private readonly names: Names,
    private readonly pacer: Pacer,
    private readonly config: Config,
    private readonly clock: WallClock,
    cleanUps: CleanUps,
    personalData: PersonalData,
  ) {
    const table = 'sent_alerts';
    personalData.register({ table, exported: ['game_id', 'type', 'version'], onReset: 'keep' });
    cleanUps.add('alerts of ended games', {
      table,
      where: `NOT EXISTS (SELECT FROM games WHERE id = game_id AND status IN ('waiting', 'playing'))`,
    });
  }

  /** Call it from a constructor. */
  register(sender: AlertSender): void {
    const { lanes, delayMs, alertsOf, isOff } = sender;
    const queue = this.jobs.define<Alert>({
      ...sender,
      run: (jobs, stopping) => this.serve(sender, jobs, stopping),
    });
    if (isOff) return;
    this.committer.addJobs(queue, {
      lanes,
      jobsOf: (change) =>
        alertsOf(change).map((it) => ({ owner: it.playerId, payload: it, delayMs })),
    });
  }

  private async serve(
    sender: AlertSender,
    jobs: Batch<Alert>,
    stopping: AbortSignal,
  ): Promise<void> {
    const [{ owner: playerId, lane: receiver }] = jobs;
    const payer = { playerId, address: '' };
    const ready = await this.pacer.load(payer, () => this.readyAmong(jobs));
    // Fresh news may go along with older news, but not because of some that is no longer true.
    const ripeAt = (job: Job<Alert>): number => job.createdAt.getTime() + sender.delayMs;
    if ([...ready.keys()].every((job) => ripeAt(job) > this.clock.now()))
      return ready.forEach((_, job) => job.putOff(ripeAt(job)));

    const news = [...new Map([...ready.values()].map((it) => [it.gameId + it.type, it])).values()];
    const outcome = await sender.send(jobs[0], news, stopping);
    if (outcome === 'failed') return ready.forEach((_, job) => job.retry());
    if (outcome !== 'done') return ready.forEach((_, job) => job.putOff(outcome.getTime()));
    const rows = news.map(({ gameId, type, gameVersion: version }) => {
      return { playerId, receiver, gameId, type, version };
    });
    await this.pacer.load(payer, () =>
      this.sent.upsert(rows, ['playerId', 'receiver', 'gameId', 'type']),
    );
  }

  /** The jobs whose news may go now. Of the others, those whose news is still true are put off. */
  private async readyAmong(jobs: Batch<Alert>): Promise<Map<Job<Alert>, News>> {
    const now = this.clock.now();
    const awakeAt = await this.schedules.quietUntil(jobs[0].owner, now);
    const ready = new Map<Job<Alert>, News>();
    for (const job of jobs) {
      const news = await this.newsOf(job, now);
      if (!news) continue;
      // News of a turn that would be lost before the player wakes cannot wait for that.
      if (awakeAt > now && (news.deadline ?? Infinity) > awakeAt)
        job.putOff(Math.min(awakeAt, now + QUIET_RECHECK_MS));
      else ready.set(job, news);
    }
    return ready;
  }

  private async newsOf(job: Job<Alert>, now: number): Promise<News | null> {
    const { playerId, gameId, type, occasion } = job.payload;
    const { state, plans } = await this.games.current(gameId);
    const notice = noticeIfTrue(job.payload, state, now);
    const told = { playerId, receiver: job.lane, gameId, type, version: MoreThanOrEqual(occasion) };
    if (!notice || (await this.sent.existsBy(told))) return null;
    if (isAboutTurn(notice) && plannedMove(state, plans)) {
      job.putOff(now + PLAN_RECHECK_MS);
      return null;
    }
    const { tournamentId, round = 0 } = state.settings;
    const isCompany = (id: string): boolean =>
      id !== playerId && (!tournamentId || seatOf(state, id) !== null);
    const people = new Set([...peopleOf(state), ...rematchGuests(state)]);
    const others = await this.names.of([...people].filter(isCompany));
    const words = wordsIn((await this.names.one(playerId)).locale);
    const names = [...others.values()].map((it) => playerName(it, words));
    const company = message('news.company', { names, count: names.length });
    const headline = headlineOf(job.payload, state);
    const { publicUrl } = this.config;
    return {
      ...notice,
      headline,
      text: words.say(message(`news.${headline}`, { company, round })),
      url: publicUrl && `${publicUrl}/#/games/${gameId}`,
      gameVersion: state.version,
    };
  }
}
