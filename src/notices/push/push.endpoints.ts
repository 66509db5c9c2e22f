import { type Caller, Who } from '../../identity/caller.js';
import {
  Endpoint,
  Endpoints,
  Input,
  type Page,
  PageQuery,
  Pager,
} from '../../platform/api/index.js';
import { sha256 } from '../../platform/ids.js';
import {
  CreatePushSubscriptionInput,
  DeletePushSubscriptionInput,
  PushSubscriptionDto,
  PushSubscriptionPage,
} from './push.dto.js';
import { PushService } from './push.service.js';

@Endpoints('Email and push')
export class PushEndpoints {
  constructor(
    private readonly push: PushService,
    private readonly pager: Pager,
  ) {}

  @Endpoint({
    name: 'createPushSubscription',
    route: 'POST /v1/me/push-subscriptions',
    summary: 'Get Web Push in a browser',
    description:
      'Subscribe with the key from `GET /v1/service`. Sending an endpoint again replaces it, and revoking this token ends it. It is 404 where push is off.',
    access: 'player',
    needsLastingToken: true,
    input: CreatePushSubscriptionInput,
    output: PushSubscriptionDto,
    creates: true,
    errors: ['NOT_FOUND', 'LIMIT_REACHED'],
  })
  create(
    @Who() caller: Caller,
    @Input() input: CreatePushSubscriptionInput,
  ): Promise<PushSubscriptionDto> {
    return this.push.subscribe(caller, input);
  }

  @Endpoint({
    name: 'myPushSubscriptions',
    route: 'GET /v1/me/push-subscriptions',
    summary: 'List my browsers that get pushes',
    description: 'Oldest first.',
    access: 'player',
    needsLastingToken: true,
    input: PageQuery,
    output: PushSubscriptionPage,
  })
  async list(@Who() caller: Caller, @Input() query: PageQuery): Promise<Page<PushSubscriptionDto>> {
    const all = await this.push.list(caller.playerId);
    return this.pager.slice(all, query, ({ endpoint }) => sha256(endpoint).toString('base64url'));
  }

  @Endpoint({
    name: 'deletePushSubscription',
    route: 'DELETE /v1/me/push-subscriptions',
    summary: 'Stop pushes to a browser',
    description: 'It does nothing if there is no such subscription.',
    access: 'player',
    needsLastingToken: true,
    input: DeletePushSubscriptionInput,
  })
  async remove(
    @Who() caller: Caller,
    @Input() { endpoint }: DeletePushSubscriptionInput,
  ): Promise<true> {
    await this.push.unsubscribe(caller.playerId, endpoint);
    return true;
  }
}
