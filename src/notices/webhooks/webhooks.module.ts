import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { GamesModule } from '../../games/games.module.js';
import { InboxModule } from '../inbox/inbox.module.js';
import { DeliveryStore } from './delivery.store.js';
import { WebhookSender } from './webhook-sender.js';
import { DeliveryRow, WebhookRow } from './webhook.entity.js';
import { WebhooksEndpoints } from './webhooks.endpoints.js';
import { WebhooksService } from './webhooks.service.js';

@Module({
  imports: [TypeOrmModule.forFeature([WebhookRow, DeliveryRow]), GamesModule, InboxModule],
  controllers: [WebhooksEndpoints],
  providers: [WebhooksEndpoints, WebhooksService, WebhookSender, DeliveryStore],
  exports: [WebhooksService],
})
export class WebhooksModule {}
