import { TypeOrmModule } from '@nestjs/typeorm';
import { BotsModule } from '../bots/bots.module.js';
import { GamesModule } from '../games/games.module.js';
import { FeatureModule } from '../platform/api/index.js';
import { PlayersModule } from '../players/players.module.js';
import { DueActionsService } from './due-actions.service.js';
import { Heartbeat } from './heartbeat.js';
import { OutageRow } from './outage.entity.js';
import { Outages } from './outages.js';
import { Scheduler } from './scheduler.js';
import { SchedulesEndpoints } from './schedules.endpoints.js';
import { VacationsService } from './vacations.service.js';

@FeatureModule({
  imports: [TypeOrmModule.forFeature([OutageRow]), PlayersModule, GamesModule, BotsModule],
  endpoints: [SchedulesEndpoints],
  providers: [DueActionsService, Heartbeat, Outages, Scheduler, VacationsService],
})
export class SchedulingModule {}
