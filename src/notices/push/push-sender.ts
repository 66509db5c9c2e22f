import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository } from 'typeorm';
import { seatOf } from '../../games/model/game.js';
import { noticeId } from '../../games/model/notices.js';
import type { Change } from '../../games/store/stored-game.js';
import { dateOf } from '../../games/views/game-view.js';
import { nth } from '../../lib/lists.js';
import { Config } from '../../platform/config.js';
import { codeOf } from '../../platform/database/failures.js';
import type { Lane } from '../../platform/jobs/job.js';
import { Log } from '../../platform/observability/log.js';
import { Metrics } from '../../platform/observability/metrics.js';
import { WallClock } from '../../platform/wall-clock.js';
import { Alerts, type News } from '../alerts/alerts.js';
import { type Alert, alertsOf } from '../alerts/news.js';
import { RefusedDestination } from '../webhooks/destinations.js';
import { guardedPost, pauseAskedBy, type Post } from '../webhooks/post.js';
import { PushKeys } from './push-keys.js';
import { IS_SIGNED_IN, PushSubscriptionRow } from './push.entity.js';

const LONGEST_LIFE_SECONDS = 7 * 24 * 60 * 60;

const SUBSCRIPTION = `
  SELECT endpoint, p256dh, auth, paused_until AS "pausedUntil" FROM push_subscriptions
  WHERE player_id = $1 AND md5(endpoint) = $2 AND ${IS_SIGNED_IN}
    AND NOT (SELECT banned FROM players WHERE id = $1)`;

type Browser = Pick<PushSubscriptionRow, 'endpoint' | 'p256dh' | 'auth' | 'pausedUntil'>;

/** Pushes each notice to each of a player's browsers, as RFC 8030 says. */
@Injectable()
export class PushSender {
  constructor(
    @InjectRepository(PushSubscriptionRow) private readonly rows: Repository<PushSubscriptionRow>,
    private readonly keys: PushKeys,
    private readonly config: Config,
    private readonly clock: WallClock,
    private readonly log: Log,
    private readonly metrics: Metrics,
    alerts: Alerts,
  ) {
    alerts.register({
      name: 'push',
      isOff: !config.pushContact,
      share: { perLane: 1, inAll: 256 },
      retries: { mostAttempts: 12, longestWaitMs: 5 * 60_000 },
      delayMs: 0,
      lanes: `SELECT md5(endpoint) FROM push_subscriptions
        WHERE player_id = owner AND (reminders OR payload ->> 'type' <> 'deadline-near')`,
      alertsOf: alertsButForMover,
      send: (to, news, stopping) => this.send(to, nth(news, 0), stopping),
    });
  }

  private async send(
    { owner: playerId, lane }: Lane,
    news: News,
    stopping: AbortSignal,
  ): Promise<'done' | 'failed' | Date> {
    const [browser] = await this.rows.query<Browser[]>(SUBSCRIPTION, [playerId, lane]);
    if (!browser) return 'done';
    const { endpoint, pausedUntil } = browser;
    if (pausedUntil && pausedUntil > this.clock.date()) return pausedUntil;

    const post = await this.postOf(browser, news);
    let answer;
    try {
      answer = await guardedPost(post, this.config.webhookAllowPrivate, stopping);
    } catch (error) {
      if (stopping.aborted) throw error;
      // It may have been taken all the same, and then its topic has the next attempt replace it.
      const isRefused = error instanceof RefusedDestination;
      return this.failed(endpoint, isRefused, { code: codeOf(error) || (error as Error).message });
    }
    const { status } = answer;
    const isGone = status === 404 || status === 410;
    if (isGone) await this.rows.delete({ playerId, endpoint });
    if (isGone || status < 300) {
      this.metrics.pushes.inc({ outcome: isGone ? 'gone' : 'sent' });
      return 'done';
    }
    const pause = pauseAskedBy(answer, this.clock.now());
    if (pause) await this.rows.update({ playerId, endpoint }, { pausedUntil: pause });
    return this.failed(endpoint, status < 500 && status !== 408 && status !== 429, { status });
  }

  /** Whoever has an endpoint's path can tell its browser apart, so only the host is logged. */
  private failed(endpoint: string, isForGood: boolean, cause: object): 'done' | 'failed' {
    this.log.warn({ host: new URL(endpoint).host, ...cause }, 'a push was not sent');
    this.metrics.pushes.inc({ outcome: isForGood ? 'refused' : 'failed' });
    return isForGood ? 'done' : 'failed';
  }

  private async postOf({ endpoint, p256dh, auth }: Browser, news: News): Promise<Post> {
    const { generateRequestDetails } = await import('web-push');
    const { type, gameId, version, deadline, text, url } = news;
    const id = noticeId(news);
    const secondsLeft = Math.floor(((deadline ?? Infinity) - this.clock.now()) / 1000);
    const { headers, body } = generateRequestDetails(
      { endpoint, keys: { p256dh, auth } },
      JSON.stringify({ id, type, gameId, version, deadline: dateOf(deadline), text, url }),
      {
        TTL: Math.max(0, Math.min(secondsLeft, LONGEST_LIFE_SECONDS)),
        // The push service reads the topic, and must not learn from it who shares a game.
        topic: hash('sha256', auth + gameId, 'base64url').slice(0, 32),
      },
    );
    const authorization = await this.keys.authorizationFor(new URL(endpoint).origin);
    return { url: endpoint, headers: { ...headers, authorization }, body };
  }
}

/** One who has just moved has the answer before them, and needs no push of what it says. */
function alertsButForMover(change: Change): Alert[] {
  const entry = change.steps.at(-1)?.entry;
  const mover = entry?.by === 'player' && entry.move !== null ? entry.seat : undefined;
  return alertsOf(change).filter(({ playerId }) => seatOf(change.after.state, playerId) !== mover);
}
