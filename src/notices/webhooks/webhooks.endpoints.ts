import { type Caller, Who } from '../../identity/caller.js';
import {
  Endpoint,
  Endpoints,
  Input,
  type Page,
  PageQuery,
  Pager,
} from '../../platform/api/index.js';
import {
  CreateWebhookInput,
  DeleteWebhookInput,
  DeliveriesQuery,
  type DeliveryDto,
  DeliveryPage,
  NewWebhookDto,
  RotateWebhookSecretInput,
  type WebhookDto,
  WebhookPage,
} from './webhooks.dto.js';
import { WebhooksService } from './webhooks.service.js';

@Endpoints('Webhooks')
export class WebhooksEndpoints {
  constructor(
    private readonly webhooks: WebhooksService,
    private readonly pager: Pager,
  ) {}

  @Endpoint({
    name: 'createWebhook',
    route: 'POST /v1/me/webhooks',
    summary: 'Add a webhook',
    description:
      'Notices of my games are posted to it, signed as Standard Webhooks says, and retried for a day. With a key by itself, those of all the application’s games are.',
    access: 'host',
    needsLastingToken: true,
    input: CreateWebhookInput,
    output: NewWebhookDto,
    creates: true,
    errors: ['LIMIT_REACHED'],
  })
  create(@Who() caller: Caller, @Input() input: CreateWebhookInput): Promise<NewWebhookDto> {
    return this.webhooks.create(caller, input);
  }

  @Endpoint({
    name: 'myWebhooks',
    route: 'GET /v1/me/webhooks',
    summary: 'List my webhooks',
    description: 'Oldest first, without their secrets.',
    access: 'host',
    needsLastingToken: true,
    input: PageQuery,
    output: WebhookPage,
  })
  async list(@Who() caller: Caller, @Input() query: PageQuery): Promise<Page<WebhookDto>> {
    return this.pager.slice(await this.webhooks.list(caller.playerId), query, ({ id }) => id);
  }

  @Endpoint({
    name: 'webhookDeliveries',
    route: 'GET /v1/me/webhooks/{id}/deliveries',
    summary: 'List a webhook’s recent deliveries',
    description: 'Newest first: the last 1,000 of the past seven days.',
    access: 'host',
    needsLastingToken: true,
    input: DeliveriesQuery,
    output: DeliveryPage,
  })
  async deliveries(
    @Who() caller: Caller,
    @Input() query: DeliveriesQuery,
  ): Promise<Page<DeliveryDto>> {
    return this.pager.slice(
      await this.webhooks.deliveries(caller.playerId, query.webhookId),
      query,
      ({ id }) => id,
    );
  }

  @Endpoint({
    name: 'rotateWebhookSecret',
    route: 'POST /v1/me/webhooks/{id}/secret',
    summary: 'Give a webhook a new secret',
    description:
      'For a while each notice is signed with both the old one and the new, so the receiver can change over with none refused.',
    access: 'host',
    needsLastingToken: true,
    input: RotateWebhookSecretInput,
    output: NewWebhookDto,
  })
  rotateSecret(
    @Who() caller: Caller,
    @Input() input: RotateWebhookSecretInput,
  ): Promise<NewWebhookDto> {
    return this.webhooks.rotateSecret(caller.playerId, input);
  }

  @Endpoint({
    name: 'deleteWebhook',
    route: 'DELETE /v1/me/webhooks/{id}',
    summary: 'Delete a webhook',
    description: 'Notices that are still waiting for it are dropped.',
    access: 'host',
    needsLastingToken: true,
    input: DeleteWebhookInput,
  })
  async delete(@Who() caller: Caller, @Input() { id }: DeleteWebhookInput): Promise<true> {
    await this.webhooks.delete(caller.playerId, id);
    return true;
  }
}
