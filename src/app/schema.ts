import { MIGRATIONS } from '../../migrations/index.js';
import { ApplicationRow } from '../applications/application.entity.js';
import { AuditEntryRow } from '../audit/audit.entity.js';
import { MessageRow, ReadMarkRow } from '../chat/message.entity.js';
import { EntryRow, IdempotencyKeyRow } from '../games/store/entry.entity.js';
import {
  GameRow,
  LabelRow,
  MemberRow,
  MemberTagRow,
  OpenGameRow,
} from '../games/store/game.entity.js';
import { LastEndRow } from '../games/store/last-ends.js';
import { GAME_PROJECTION, type Projection } from '../games/store/projection.js';
import { CheckpointRow, SnapshotRow } from '../games/store/snapshot.entity.js';
import { StandingRow } from '../games/store/standing.entity.js';
import { STANDING_PROJECTION } from '../games/store/standing.projection.js';
import { ReviewRow } from '../histories/reviews/review.entity.js';
import { REVIEW_PROJECTION } from '../histories/reviews/review.projection.js';
import { TokenRow } from '../identity/token.entity.js';
import { SentAlertRow } from '../notices/alerts/sent-alert.entity.js';
import { EmailRow, MailedLinkRow } from '../notices/email/email.entity.js';
import { RecentNoticeRow } from '../notices/inbox/recent-notice.entity.js';
import { PushKeysRow, PushSubscriptionRow } from '../notices/push/push.entity.js';
import { DeliveryRow, WebhookRow } from '../notices/webhooks/webhook.entity.js';
import type { Schema } from '../platform/database/database.js';
import { GuessRow } from '../platform/guesses.js';
import { JobRow } from '../platform/jobs/job.entity.js';
import { BlockRow } from '../players/blocks/block.entity.js';
import { PlayerRow } from '../players/player.entity.js';
import { CalendarRow } from '../players/schedules/calendar.entity.js';
import { QueueTicketRow } from '../results/matchmaking/queue-ticket.entity.js';
import { RatedGameRow, RatingChangeRow, RatingRow } from '../results/ratings/rating.entity.js';
import { RATING_PROJECTION } from '../results/ratings/rating.projection.js';
import { HeartbeatRow, OutageRow } from '../scheduling/outage.entity.js';
import { EntrantRow, PairingRow } from '../tournaments/store/entrant.entity.js';
import { TournamentChangeRow, TournamentRow } from '../tournaments/store/tournament.entity.js';
import { TOURNAMENT_PROJECTION } from '../tournaments/store/tournament.projection.js';

export const SCHEMA: Schema = {
  entities: [
    PlayerRow,
    ApplicationRow,
    BlockRow,
    CalendarRow,
    AuditEntryRow,
    TokenRow,
    GuessRow,
    GameRow,
    EntryRow,
    IdempotencyKeyRow,
    SnapshotRow,
    CheckpointRow,
    LastEndRow,
    OpenGameRow,
    StandingRow,
    MemberRow,
    MemberTagRow,
    LabelRow,
    ReviewRow,
    RatedGameRow,
    RatingChangeRow,
    RatingRow,
    QueueTicketRow,
    TournamentRow,
    TournamentChangeRow,
    EntrantRow,
    PairingRow,
    JobRow,
    RecentNoticeRow,
    WebhookRow,
    DeliveryRow,
    SentAlertRow,
    EmailRow,
    MailedLinkRow,
    PushSubscriptionRow,
    PushKeysRow,
    MessageRow,
    ReadMarkRow,
    HeartbeatRow,
    OutageRow,
  ],
  migrations: MIGRATIONS,
};

/** All that `marbled rebuild` recomputes, in this order. */
export const PROJECTIONS: readonly Projection[] = [
  GAME_PROJECTION,
  STANDING_PROJECTION,
  REVIEW_PROJECTION,
  RATING_PROJECTION,
  TOURNAMENT_PROJECTION,
];
