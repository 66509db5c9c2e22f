import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { BotsModule } from '../bots/bots.module.js';
import { GamesModule } from '../games/games.module.js';
import { PlayersModule } from '../players/players.module.js';
import { DueActionsService } from './due-actions.service.js';
import { OutageRow } from './outage.entity.js';
import { Outages } from './outages.js';
import { Scheduler } from './scheduler.js';
import { SchedulesEndpoints } from './schedules.endpoints.js';
import { VacationsService } from './vacations.service.js';

@Module({
  imports: [TypeOrmModule.forFeature([OutageRow]), PlayersModule, GamesModule, BotsModule],
  controllers: [SchedulesEndpoints],
  providers: [SchedulesEndpoints, DueActionsService, Outages, Scheduler, VacationsService],
})
export class SchedulingModule {}
