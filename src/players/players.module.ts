import { TypeOrmModule } from '@nestjs/typeorm';
import { IdentityModule } from '../identity/identity.module.js';
import { FeatureModule } from '../platform/api/index.js';
import { BlockRow } from './blocks/block.entity.js';
import { BlocksEndpoints } from './blocks/blocks.endpoints.js';
import { BlocksService } from './blocks/blocks.service.js';
import { Names } from './names.js';
import { PlayerRow } from './player.entity.js';
import { PlayersEndpoints } from './players.endpoints.js';
import { PlayersService } from './players.service.js';
import { RecoveryEndpoints } from './recovery/recovery.endpoints.js';
import { RecoveryService } from './recovery/recovery.service.js';
import { Registration } from './registration.js';
import { CalendarRow } from './schedules/calendar.entity.js';
import { Schedules } from './schedules/schedules.js';

const SHARED = [BlocksService, Names, PlayersService, RecoveryService, Registration, Schedules];

@FeatureModule({
  imports: [TypeOrmModule.forFeature([PlayerRow, BlockRow, CalendarRow]), IdentityModule],
  endpoints: [PlayersEndpoints, RecoveryEndpoints, BlocksEndpoints],
  providers: [...SHARED],
  exports: SHARED,
})
export class PlayersModule {}
