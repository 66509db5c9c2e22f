import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { BotsEndpoints } from './bots.endpoints.js';
import { BotsService } from './bots.service.js';

@Module({
  imports: [GamesModule],
  controllers: [BotsEndpoints],
  providers: [BotsEndpoints, BotsService],
  exports: [BotsService],
})
export class BotsModule {}
