import { TypeOrmModule } from '@nestjs/typeorm';
import { GamesModule } from '../../games/games.module.js';
import { FeatureModule } from '../../platform/api/index.js';
import { PlayersModule } from '../../players/players.module.js';
import { InboxModule } from '../inbox/inbox.module.js';
import { DeliveryLog } from './delivery-log.js';
import { WebhookSender } from './webhook-sender.js';
import { DeliveryRow, WebhookRow } from './webhook.entity.js';
import { WebhooksEndpoints } from './webhooks.endpoints.js';
import { WebhooksService } from './webhooks.service.js';

@FeatureModule({
  imports: [
    TypeOrmModule.forFeature([WebhookRow, DeliveryRow]),
    GamesModule,
    PlayersModule,
    InboxModule,
  ],
  endpoints: [WebhooksEndpoints],
  providers: [WebhooksService, WebhookSender, DeliveryLog],
})
export class WebhooksModule {}
