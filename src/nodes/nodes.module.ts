import { GamesModule } from '../games/games.module.js';
import { FeatureModule } from '../platform/api/index.js';
import { PlayersModule } from '../players/players.module.js';
import { NodesEndpoints } from './nodes.endpoints.js';
import { NodesService } from './nodes.service.js';

@FeatureModule({
  imports: [GamesModule, PlayersModule],
  endpoints: [NodesEndpoints],
  providers: [NodesService],
})
export class NodesModule {}
