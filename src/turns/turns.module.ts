import { Module } from '@nestjs/common';
import { BotsModule } from '../bots/bots.module.js';
import { GamesModule } from '../games/games.module.js';
import { PlayersModule } from '../players/players.module.js';
import { DutiesService } from './duties.service.js';
import { InboxEndpoints } from './inbox/inbox.endpoints.js';
import { InboxService } from './inbox/inbox.service.js';
import { NoticesService } from './inbox/notices.service.js';
import { Outages } from './outages.js';
import { RematchService } from './rematch.service.js';
import { Scheduler } from './scheduler.js';
import { TurnsEndpoints } from './turns.endpoints.js';

const ENDPOINTS = [InboxEndpoints, TurnsEndpoints];

@Module({
  imports: [PlayersModule, GamesModule, BotsModule],
  controllers: ENDPOINTS,
  providers: [
    ...ENDPOINTS,
    DutiesService,
    InboxService,
    NoticesService,
    Outages,
    RematchService,
    Scheduler,
  ],
})
export class TurnsModule {}
