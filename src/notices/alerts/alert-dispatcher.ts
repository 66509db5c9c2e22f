import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import type { GameState } from '../../games/model/game.js';
import { type Notice, peopleOf } from '../../games/model/notices.js';
import { plannedMove } from '../../games/model/plans.js';
import { Committer } from '../../games/store/committer.js';
import { GameStore } from '../../games/store/game.store.js';
import type { Change } from '../../games/store/stored-game.js';
import { BackgroundTasks } from '../../platform/background-tasks.js';
import { Config } from '../../platform/config.js';
import { isOutage } from '../../platform/database/failures.js';
import { Pacer } from '../../platform/pacer.js';
import { Names } from '../../players/names.js';
import { Schedules } from '../../players/schedules/schedules.js';
import type { Alert, ClaimedAlert } from './alert.entity.js';
import { AlertStore } from './alert.store.js';
import { retryTime } from './backoff.js';
import { headlineOf, isAboutTurn, noticeIfTrue } from './news.js';

const POLL_MS = 500;
const SWEEP_MS = 60 * 60_000;
/** A player may shorten their quiet time while an alert waits for its end. */
const QUIET_RECHECK_MS = 15 * 60_000;

/** A notice that is true now, in words. */
export interface News extends Notice {
  readonly headline: string;
  /** It holds players' names. */
  readonly text: string;
  /** Of the game in the web client, if `PUBLIC_URL` is set. */
  readonly url: string | null;
}

/** A way to reach people. */
export interface Channel {
  /** It is stored, so it must never change. */
  readonly name: string;
  /** An SQL condition on the JSON `message`, which is an `Alert`. */
  readonly wantsWhere: string;
  readonly delayMs: number;
  /** How many games go in one sending. With more than one, those not yet due go along. */
  readonly gamesAtOnce: number;
  readonly playersAtOnce: number;
  readonly mostAttempts: number;
  alertsOf(change: Change): readonly Alert[];
  /** Gives false if it should be tried again. */
  send(playerId: string, news: readonly News[]): Promise<boolean>;
}

/** Takes notices from the outbox to each channel: once, outside quiet time, and only while true. */
@Injectable()
export class AlertDispatcher implements OnApplicationBootstrap {
  private readonly channels: Channel[] = [];
  private readonly wakers = new Map<Channel, () => void>();

  constructor(
    private readonly committer: Committer,
    private readonly alerts: AlertStore,
    private readonly games: GameStore,
    private readonly schedules: Schedules,
    private readonly names: Names,
    private readonly tasks: BackgroundTasks,
    private readonly pacer: Pacer,
    private readonly config: Config,
  ) {}

  /** Call it from a constructor, and only if the channel is configured. */
  register(channel: Channel): void {
    this.channels.push(channel);
    this.committer.register<Alert>({
      name: channel.name,
      wantsWhere: channel.wantsWhere,
      messagesOf: (change) => channel.alertsOf(change),
      consume: (posted, manager) => {
        const alerts = posted.map(({ message }) => message);
        return this.alerts.add(channel.name, alerts, Date.now() + channel.delayMs, manager);
      },
      afterConsuming: () => this.wakers.get(channel)?.(),
    });
  }

  onApplicationBootstrap(): void {
    for (const channel of this.channels) {
      const { name } = channel;
      const underWay = new Set<string>();
      const dispatch = (): Promise<void> => this.dispatch(channel, underWay);
      this.wakers.set(channel, this.tasks.every(`dispatch ${name}`, POLL_MS, dispatch));
      this.tasks.every(`sweep ${name}`, SWEEP_MS, () => this.alerts.sweep(name));
    }
  }

  /** A player has one place at a time, so nobody's many games or slow receiver holds up the rest. */
  private async dispatch(channel: Channel, underWay: Set<string>): Promise<void> {
    const room = channel.playersAtOnce - underWay.size;
    for (const playerId of await this.alerts.duePlayers(channel.name, [...underWay], room)) {
      underWay.add(playerId);
      this.tasks.run(`send ${channel.name}`, async () => {
        await this.serve(channel, playerId).finally(() => underWay.delete(playerId));
        this.wakers.get(channel)?.();
      });
    }
  }

  private async serve(channel: Channel, playerId: string): Promise<void> {
    const payer = { playerId, address: '' };
    const ready = await this.pacer.load(payer, () => this.takeReady(channel, playerId));
    if (ready.size === 0) return;
    const isDone = await channel.send(playerId, [...ready.values()]);
    for (const alert of ready.keys()) {
      if (isDone || alert.attempts + 1 >= channel.mostAttempts) await this.alerts.markSent(alert);
      else await this.alerts.release(alert, retryTime(alert.attempts), alert.attempts + 1);
    }
    await this.alerts.putLast(channel.name, playerId);
  }

  private async takeReady(
    { name, gamesAtOnce }: Channel,
    playerId: string,
  ): Promise<Map<ClaimedAlert, News>> {
    const claimed = await this.alerts.claim(name, playerId, gamesAtOnce > 1, gamesAtOnce);
    const now = Date.now();
    const awakeAt = await this.schedules.quietUntil(playerId, now);
    const ready = new Map<ClaimedAlert, News>();
    for (const alert of claimed) {
      const putOff = (until: number): Promise<void> =>
        this.alerts.release(alert, until, alert.attempts);
      if (awakeAt > now) {
        await putOff(Math.min(awakeAt, now + QUIET_RECHECK_MS));
        continue;
      }
      const game = await this.games.current(alert.gameId).catch(nullUnlessOutage);
      const news = game && (await this.newsOf(alert, game.state, now));
      if (!news) await this.alerts.drop(alert);
      else if (isAboutTurn(alert) && plannedMove(game.state, game.plans))
        await putOff(now + POLL_MS);
      else ready.set(alert, news);
    }
    return ready;
  }

  private async newsOf(alert: Alert, state: GameState, now: number): Promise<News | null> {
    const notice = noticeIfTrue(alert, state, now);
    if (!notice) return null;
    const others = await this.names.of(peopleOf(state).filter((id) => id !== alert.playerId));
    const company = others.size > 0 ? new Intl.ListFormat('en').format(others.values()) : 'bots';
    const headline = headlineOf(alert, state);
    const { publicUrl } = this.config;
    return {
      ...notice,
      headline,
      text: `${headline}, in the game with ${company}.`,
      url: publicUrl && `${publicUrl}/#/games/${alert.gameId}`,
    };
  }
}

/** A game that cannot be read must not hold back the news of a player's other games. */
function nullUnlessOutage(error: unknown): null {
  if (isOutage(error)) throw error;
  return null;
}
