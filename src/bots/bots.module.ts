import { GamesModule } from '../games/games.module.js';
import { FeatureModule } from '../platform/api/index.js';
import { BotsEndpoints } from './bots.endpoints.js';
import { BotsService } from './bots.service.js';

@FeatureModule({
  imports: [GamesModule],
  endpoints: [BotsEndpoints],
  providers: [BotsService],
  exports: [BotsService],
})
export class BotsModule {}
