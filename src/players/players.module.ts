import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { IdentityModule } from '../identity/identity.module.js';
import { BlockRow } from './blocks/block.entity.js';
import { BlocksEndpoints } from './blocks/blocks.endpoints.js';
import { BlocksService } from './blocks/blocks.service.js';
import { Names } from './names.js';
import { PlayerRow } from './player.entity.js';
import { PlayersEndpoints } from './players.endpoints.js';
import { PlayersService } from './players.service.js';
import { RecoveryEndpoints } from './recovery/recovery.endpoints.js';
import { RecoveryService } from './recovery/recovery.service.js';
import { CalendarRow } from './schedules/calendar.entity.js';
import { Schedules } from './schedules/schedules.js';

const ENDPOINTS = [PlayersEndpoints, RecoveryEndpoints, BlocksEndpoints];
const SHARED = [BlocksService, Names, PlayersService, RecoveryService, Schedules];

@Module({
  imports: [TypeOrmModule.forFeature([PlayerRow, BlockRow, CalendarRow]), IdentityModule],
  controllers: ENDPOINTS,
  providers: [...ENDPOINTS, ...SHARED],
  exports: SHARED,
})
export class PlayersModule {}
