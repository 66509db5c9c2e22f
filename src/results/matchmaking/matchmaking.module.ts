import { GamesModule } from '../../games/games.module.js';
import { IdentityModule } from '../../identity/identity.module.js';
import { FeatureModule } from '../../platform/api/index.js';
import { PlayersModule } from '../../players/players.module.js';
import { LineStore } from './line.store.js';
import { Matchmaker } from './matchmaker.js';
import { QueueEndpoints } from './queue.endpoints.js';
import { QueueService } from './queue.service.js';
import { TicketUpkeep } from './ticket-upkeep.js';
import { TicketStore } from './ticket.store.js';

@FeatureModule({
  imports: [IdentityModule, PlayersModule, GamesModule],
  endpoints: [QueueEndpoints],
  providers: [LineStore, Matchmaker, QueueService, TicketStore, TicketUpkeep],
  exports: [QueueService],
})
export class MatchmakingModule {}
