import { TypeOrmModule } from '@nestjs/typeorm';
import { FeatureModule } from '../../platform/api/index.js';
import { AlertsModule } from '../alerts/alerts.module.js';
import { PushKeys } from './push-keys.js';
import { PushSender } from './push-sender.js';
import { PushEndpoints } from './push.endpoints.js';
import { PushKeysRow, PushSubscriptionRow } from './push.entity.js';
import { PushService } from './push.service.js';

@FeatureModule({
  imports: [TypeOrmModule.forFeature([PushSubscriptionRow, PushKeysRow]), AlertsModule],
  endpoints: [PushEndpoints],
  providers: [PushKeys, PushSender, PushService],
  exports: [PushKeys],
})
export class PushModule {}
