import { AuditEntryDto } from '../audit/audit.dto.js';
import { MessageDto, ReadMarkDto } from '../chat/chat.dto.js';
import { GameRecordDto } from '../histories/records/record.dto.js';
import { TokenDto } from '../identity/tokens.dto.js';
import { EmailDto } from '../notices/email/email.dto.js';
import { PushSubscriptionDto } from '../notices/push/push.dto.js';
import { DeliveryDto, WebhookDto } from '../notices/webhooks/webhooks.dto.js';
import { In, InputFields, Out, OutputType } from '../platform/api/index.js';
import { BlockDto } from '../players/blocks/blocks.dto.js';
import { LocaleOut } from '../players/locales.js';
import { NAMELESS } from '../players/names.js';
import type { PlayerRow } from '../players/player.entity.js';
import {
  OidcAccount,
  OidcAccountDto,
  oidcAccountOf,
  PlayerFields,
} from '../players/players.dto.js';
import { ScheduleDto } from '../players/schedules/schedules.dto.js';
import { QueueTicketDto } from '../results/matchmaking/queue.dto.js';
import { EntrantDto } from '../tournaments/views/tournament.dto.js';
import { RatingDto } from '../results/ratings/ratings.dto.js';

const ABSENT = { nullable: true, example: null };

@OutputType('Account', 'A player as they are stored, without their secrets.')
export class AccountDto extends PlayerFields {
  @Out('string', 'Null for a guest, and for an application’s player.', {
    nullable: true,
    example: 'north',
  })
  readonly login!: string | null;

  @OidcAccount
  readonly oidc!: OidcAccountDto | null;

  @Out('id', 'The application whose player this is.', ABSENT)
  readonly applicationId!: string | null;

  @Out('string', 'What that application knows the player by.', ABSENT)
  readonly externalId!: string | null;

  @Out('metadata', 'What that application stored with the player.', ABSENT)
  readonly metadata!: object | null;

  @LocaleOut('The language of the player’s mail, pushes and notices.')
  readonly locale!: string | null;

  @Out('boolean', 'Whether the operator has banned the player.', { example: false })
  readonly banned!: boolean;

  @Out('time', 'When the player was made.')
  readonly createdAt!: Date;
}

export function accountView(row: PlayerRow): AccountDto {
  const { id, name, login, applicationId, externalId, metadata, locale, banned, createdAt } = row;
  return {
    id,
    name: name ?? NAMELESS,
    bot: row.bot,
    login,
    oidc: oidcAccountOf(row),
    applicationId,
    externalId,
    metadata,
    locale,
    banned,
    createdAt,
  };
}

@OutputType('PlayerData', 'All that is stored about a player, but for passwords and other secrets.')
export class PlayerDataDto {
  @Out(AccountDto, 'The account.')
  readonly account!: AccountDto;

  @Out([TokenDto], 'The devices that are signed in.')
  readonly tokens!: readonly TokenDto[];

  @Out([WebhookDto], 'The player’s webhooks.')
  readonly webhooks!: readonly WebhookDto[];

  @Out([DeliveryDto], 'What was lately sent to them.')
  readonly deliveries!: readonly DeliveryDto[];

  @Out(EmailDto, 'Their email address. Null to a short-lived token.', { nullable: true })
  readonly email!: EmailDto | null;

  @Out([PushSubscriptionDto], 'Their browsers that get pushes.')
  readonly pushSubscriptions!: readonly PushSubscriptionDto[];

  @Out(
    [MessageDto],
    'What they have said at tables. REST gives all, and GraphQL 1,000 at a time, before any games.',
  )
  readonly messages!: readonly MessageDto[];

  @Out([ReadMarkDto], 'How far they have read each table’s talk.')
  readonly readMarks!: readonly ReadMarkDto[];

  @Out([BlockDto], 'Whom the player has blocked.')
  readonly blocks!: readonly BlockDto[];

  @Out(ScheduleDto, 'Their quiet time and vacation.')
  readonly schedule!: ScheduleDto;

  @Out([RatingDto], 'Their ratings, each with its whole history.')
  readonly ratings!: readonly RatingDto[];

  @Out([QueueTicketDto], 'Their waiting and recent tickets for the queue.')
  readonly queueTickets!: readonly QueueTicketDto[];

  @Out([EntrantDto], 'Their teams in tournaments. Those that they organise are under `tables`.')
  readonly entrants!: readonly EntrantDto[];

  @Out([AuditEntryDto], 'What the operator has done to the account.')
  readonly moderation!: readonly AuditEntryDto[];

  @Out(
    'metadata',
    'Their rows in any other table, by its name. The names may change between releases.',
    { example: { labels: [] } },
  )
  readonly tables!: object;

  @Out(
    [GameRecordDto],
    'The games that they play, host, imported or are invited to, newest first. A running one is as a spectator sees it. REST gives all, and GraphQL ten at a time.',
  )
  readonly games!: readonly GameRecordDto[];

  @Out('string', 'Send it as `after` for more messages or games. Null with the last.', {
    nullable: true,
    only: 'graphql',
  })
  readonly next?: string | null;
}

@InputFields()
export class PlayerDataQuery {
  @In('string', 'The `next` of the answer before.', { optional: true, only: 'graphql' })
  readonly after?: string | null;
}
