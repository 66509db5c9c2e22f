import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { PlayersModule } from '../players/players.module.js';
import { StandingsEndpoints } from './standings/standings.endpoints.js';
import { StandingsService } from './standings/standings.service.js';
import { StandingsStore } from './standings/standings.store.js';
import { PlayerStatsResolver, StatsEndpoints } from './stats/stats.endpoints.js';
import { StatsService } from './stats/stats.service.js';

@Module({
  imports: [PlayersModule, GamesModule],
  controllers: [StatsEndpoints, StandingsEndpoints],
  providers: [
    StatsEndpoints,
    PlayerStatsResolver,
    StatsService,
    StandingsEndpoints,
    StandingsService,
    StandingsStore,
  ],
})
export class ResultsModule {}
