import { GamesModule } from '../../games/games.module.js';
import { IdentityModule } from '../../identity/identity.module.js';
import { FeatureModule } from '../../platform/api/index.js';
import { PlayersModule } from '../../players/players.module.js';
import { GroupStore } from './group.store.js';
import { Matchmaker } from './matchmaker.js';
import { QueueEndpoints } from './queue.endpoints.js';
import { QueueService } from './queue.service.js';
import { QueueTicketStore } from './queue-ticket.store.js';

@FeatureModule({
  imports: [IdentityModule, PlayersModule, GamesModule],
  endpoints: [QueueEndpoints],
  providers: [GroupStore, Matchmaker, QueueService, QueueTicketStore],
  exports: [QueueService],
})
export class MatchmakingModule {}
