import { NOTICE_TYPES } from '../../games/model/notices.js';
import { KeyedInput } from '../../games/views/game-input.dto.js';
import {
  asNamedValue,
  In,
  InputFields,
  InputType,
  Out,
  OutputType,
  pageOf,
  PageQuery,
} from '../../platform/api/index.js';
import { LocaleIn, LocaleOut } from '../../players/locales.js';
import { NoticeFields } from '../inbox/inbox.dto.js';

export const USUAL_TYPES = ['your-turn', 'deadline-near', 'game-started', 'game-ended'];

export const USUAL_OVERLAP_SECONDS = 24 * 60 * 60;

const ID_EXAMPLE = '019b76dc-41e2-7000-9c55-7d0e1fa8b236';
const URL_EXAMPLE = 'https://example.com/marbled';
const WebhookId = In('id', 'The webhook’s id.', { path: 'id', example: ID_EXAMPLE });

@OutputType('Webhook', 'An address that notices are sent to.')
export class WebhookDto {
  @Out('id', 'The webhook’s id.', { example: ID_EXAMPLE })
  readonly id!: string;

  @Out('string', 'Where notices go.', { example: URL_EXAMPLE })
  readonly url!: string;

  @Out(['string'], 'The types of notice that it gets.', { example: USUAL_TYPES })
  readonly types!: readonly string[];

  @LocaleOut('The language of each notice’s `text`. Null for that of its owner.')
  readonly locale!: string | null;

  @Out('boolean', 'False once its receiver has answered 410.', { example: true })
  readonly enabled!: boolean;

  @Out('time', 'When it was made.')
  readonly createdAt!: Date;
}

@OutputType('NewWebhook', 'A webhook, with its secret.')
export class NewWebhookDto extends WebhookDto {
  @Out('string', 'Verifies signatures, as Standard Webhooks says. It is shown only this once.', {
    example: 'whsec_EXAMPLE',
  })
  readonly secret!: string;
}

@OutputType('Delivery', 'A notice on its way to a webhook, or past it.')
export class DeliveryDto extends NoticeFields {
  @Out('string', 'How it stands.', { known: ['delivered', 'pending', 'failed'] })
  readonly status!: string;

  @Out('int', 'How often it has been tried.', { example: 1 })
  readonly attempts!: number;

  @Out('int', 'The status of the last answer.', { nullable: true, example: 204 })
  readonly responseStatus!: number | null;

  @Out('string', 'Why the last attempt failed.', { nullable: true, example: null })
  readonly error!: string | null;

  @Out('time', 'When the news was committed.')
  readonly createdAt!: Date;

  @Out('time', 'When it was last tried.', { nullable: true })
  readonly attemptedAt!: Date | null;
}

export const WebhookPage = pageOf(WebhookDto, 'Webhook');
export const DeliveryPage = pageOf(DeliveryDto, 'Delivery');

@InputType('CreateWebhookInput', 'Where to send which notices.')
export class CreateWebhookInput extends KeyedInput {
  @In('string', 'An HTTP or HTTPS URL at a public address.', { max: 2048, example: URL_EXAMPLE })
  readonly url!: string;

  @In(['string'], `Any of ${NOTICE_TYPES.join(', ')}; by default, the first four.`, {
    optional: true,
    tidy: asNamedValue,
  })
  readonly types?: string[] | null;

  @LocaleIn('The language of each notice’s `text`; by default, your own `locale`.')
  readonly locale?: string | null;
}

@InputType('RotateWebhookSecretInput', 'Which webhook gets a new secret.')
export class RotateWebhookSecretInput extends KeyedInput {
  @WebhookId
  readonly id!: string;

  @In('int', 'For how long the old secret signs too; by default, a day. Give 0 if it has leaked.', {
    optional: true,
    max: 7 * USUAL_OVERLAP_SECONDS,
    example: 3600,
  })
  readonly overlapSeconds?: number | null;
}

@InputType('DeleteWebhookInput', 'Which webhook to delete.')
export class DeleteWebhookInput {
  @WebhookId
  readonly id!: string;
}

@InputFields()
export class DeliveriesQuery extends PageQuery {
  @WebhookId
  readonly webhookId!: string;
}
