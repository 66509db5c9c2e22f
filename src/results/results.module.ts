import { GamesModule } from '../games/games.module.js';
import { FeatureModule } from '../platform/api/index.js';
import { PlayersModule } from '../players/players.module.js';
import { StandingsEndpoints } from './standings/standings.endpoints.js';
import { StandingsService } from './standings/standings.service.js';
import { StandingsStore } from './standings/standings.store.js';
import { PlayerStatsResolver, StatsEndpoints } from './stats/stats.endpoints.js';
import { StatsService } from './stats/stats.service.js';

@FeatureModule({
  imports: [PlayersModule, GamesModule],
  endpoints: [StatsEndpoints, StandingsEndpoints],
  providers: [PlayerStatsResolver, StatsService, StandingsService, StandingsStore],
})
export class ResultsModule {}
