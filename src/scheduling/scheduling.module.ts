import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { BotsModule } from '../bots/bots.module.js';
import { GamesModule } from '../games/games.module.js';
import { DueActionsService } from './due-actions.service.js';
import { OutageRow } from './outage.entity.js';
import { Outages } from './outages.js';
import { Scheduler } from './scheduler.js';

@Module({
  imports: [TypeOrmModule.forFeature([OutageRow]), GamesModule, BotsModule],
  providers: [DueActionsService, Outages, Scheduler],
})
export class SchedulingModule {}
