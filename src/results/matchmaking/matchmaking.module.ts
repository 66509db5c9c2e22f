import { Module } from '@nestjs/common';
import { GamesModule } from '../../games/games.module.js';
import { IdentityModule } from '../../identity/identity.module.js';
import { PlayersModule } from '../../players/players.module.js';
import { LineStore } from './line.store.js';
import { Matchmaker } from './matchmaker.js';
import { QueueEndpoints } from './queue.endpoints.js';
import { QueueService } from './queue.service.js';
import { TicketUpkeep } from './ticket-upkeep.js';
import { TicketStore } from './ticket.store.js';

@Module({
  imports: [IdentityModule, PlayersModule, GamesModule],
  controllers: [QueueEndpoints],
  providers: [QueueEndpoints, LineStore, Matchmaker, QueueService, TicketStore, TicketUpkeep],
  exports: [QueueService],
})
export class MatchmakingModule {}
