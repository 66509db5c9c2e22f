import { GamesModule } from '../../games/games.module.js';
import { FeatureModule } from '../../platform/api/index.js';
import { PlayersModule } from '../../players/players.module.js';
import { RatingCounter } from './rating-counter.js';
import { RatingStore } from './rating.store.js';
import { PlayerRatingsResolver, RatingsEndpoints } from './ratings.endpoints.js';
import { RatingsService } from './ratings.service.js';

@FeatureModule({
  imports: [PlayersModule, GamesModule],
  endpoints: [RatingsEndpoints],
  providers: [PlayerRatingsResolver, RatingCounter, RatingStore, RatingsService],
})
export class RatingsModule {}
