import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository } from 'typeorm';
import { seatOf } from '../../games/model/game.js';
import { noticeId } from '../../games/model/notices.js';
import type { Change } from '../../games/store/stored-game.js';
import { dateOf } from '../../games/views/game-view.js';
import { Config } from '../../platform/config.js';
import { PlayerRow } from '../../players/player.entity.js';
import { AlertDispatcher, type Channel, type News } from '../alerts/alert-dispatcher.js';
import type { Alert } from '../alerts/alert.entity.js';
import { alertsOf } from '../alerts/news.js';
import { RefusedDestination } from '../webhooks/destinations.js';
import { guardedPost } from '../webhooks/post.js';
import { PushKeys } from './push-keys.js';
import type { PushSubscriptionRow } from './push.entity.js';
import { SubscriptionStore } from './subscription.store.js';

export const PUSH_CHANNEL = 'push';
const LONGEST_LIFE_SECONDS = 7 * 24 * 60 * 60;
const MOST_ATTEMPTS = 12;
/** After these, the push is known not to have been taken. */
const NEVER_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'ENETUNREACH', 'EHOSTUNREACH'];

/** Pushes each notice to all of a player's browsers. */
@Injectable()
export class PushSender implements Channel {
  readonly name = PUSH_CHANNEL;
  readonly wantsWhere = `EXISTS (
    SELECT FROM push_subscriptions WHERE player_id = (message ->> 'playerId')::uuid
      AND (reminders OR message ->> 'type' <> 'deadline-near'))`;
  readonly delayMs = 0;
  readonly gamesAtOnce = 1;
  readonly playersAtOnce = 128;
  readonly mostAttempts = MOST_ATTEMPTS;

  constructor(
    dispatcher: AlertDispatcher,
    private readonly subscriptions: SubscriptionStore,
    @InjectRepository(PlayerRow) private readonly players: Repository<PlayerRow>,
    private readonly keys: PushKeys,
    private readonly config: Config,
  ) {
    if (config.pushContact) dispatcher.register(this);
  }

  /** One who has just moved has the answer before them, and needs no push of what it says. */
  alertsOf(change: Change): Alert[] {
    const entry = change.steps.at(-1)?.entry;
    const mover = entry?.by === 'player' && entry.move !== null ? entry.seat : undefined;
    return alertsOf(change).filter(
      ({ playerId }) => seatOf(change.after.state, playerId) !== mover,
    );
  }

  /** It is tried again only if no browser can have got it, so that none gets it twice. */
  async send(playerId: string, [news]: readonly News[]): Promise<boolean> {
    if (!news || (await this.players.existsBy({ id: playerId, banned: true }))) return true;
    const all = await this.subscriptions.of(playerId);
    const wanting = all.filter(({ reminders }) => reminders || news.type !== 'deadline-near');
    const outcomes = await Promise.all(wanting.map((it) => this.push(it, news)));
    return outcomes.includes('taken') || !outcomes.includes('later');
  }

  private async push(
    { playerId, endpoint, p256dh, auth }: PushSubscriptionRow,
    news: News,
  ): Promise<'taken' | 'later' | 'refused'> {
    const { generateRequestDetails } = await import('web-push');
    const { publicKey, privateKey } = await this.keys.get();
    const { type, gameId, version, deadline, text, url } = news;
    const payload = {
      id: noticeId(news),
      type,
      gameId,
      version,
      deadline: dateOf(deadline),
      text,
      url,
    };
    const secondsLeft = Math.floor(((deadline ?? Infinity) - Date.now()) / 1000);
    const { headers, body } = generateRequestDetails(
      { endpoint, keys: { p256dh, auth } },
      JSON.stringify(payload),
      {
        vapidDetails: { subject: this.config.pushContact ?? '', publicKey, privateKey },
        TTL: Math.max(0, Math.min(secondsLeft, LONGEST_LIFE_SECONDS)),
      },
    );
    let status: number;
    try {
      ({ status } = await guardedPost(
        { url: endpoint, headers, body },
        this.config.webhookAllowPrivate,
      ));
    } catch (error) {
      if (error instanceof RefusedDestination) return 'refused';
      return NEVER_CONNECTED.includes((error as NodeJS.ErrnoException).code ?? '')
        ? 'later'
        : 'taken';
    }
    if (status === 404 || status === 410) await this.subscriptions.delete({ playerId, endpoint });
    if (status === 429 || status >= 500) return 'later';
    return status < 300 ? 'taken' : 'refused';
  }
}
