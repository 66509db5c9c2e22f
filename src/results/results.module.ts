import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { PlayersModule } from '../players/players.module.js';
import { StatsEndpoints } from './stats/stats.endpoints.js';
import { StatsService } from './stats/stats.service.js';

@Module({
  imports: [PlayersModule, GamesModule],
  controllers: [StatsEndpoints],
  providers: [StatsEndpoints, StatsService],
})
export class ResultsModule {}
