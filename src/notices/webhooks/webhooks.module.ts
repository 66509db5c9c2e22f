import { Module } from '@nestjs/common';
import { GamesModule } from '../../games/games.module.js';
import { DeliveryQueue } from './queue.js';
import { WebhookSender } from './webhook-sender.js';
import { WebhooksEndpoints } from './webhooks.endpoints.js';
import { WebhooksService } from './webhooks.service.js';

@Module({
  imports: [GamesModule],
  controllers: [WebhooksEndpoints],
  providers: [WebhooksEndpoints, WebhooksService, WebhookSender, DeliveryQueue],
  exports: [WebhooksService],
})
export class WebhooksModule {}
