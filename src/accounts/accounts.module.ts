import { TypeOrmModule } from '@nestjs/typeorm';
import { ChatModule } from '../chat/chat.module.js';
import { GamesModule } from '../games/games.module.js';
import { HistoriesModule } from '../histories/histories.module.js';
import { IdentityModule } from '../identity/identity.module.js';
import { FeatureModule } from '../platform/api/index.js';
import { PlayerRow } from '../players/player.entity.js';
import { PlayersModule } from '../players/players.module.js';
import { MatchmakingModule } from '../results/matchmaking/matchmaking.module.js';
import { TournamentsModule } from '../tournaments/tournaments.module.js';
import { AccountsEndpoints } from './accounts.endpoints.js';
import { Annulments } from './annulments.js';
import { OpenGames } from './open-games.js';
import { PlayerDataService } from './player-data.service.js';
import { RemovalService } from './removal.service.js';
import { SpareKeysController } from './spare-keys.controller.js';

/** Exporting, banning and deleting an account. */
@FeatureModule({
  imports: [
    TypeOrmModule.forFeature([PlayerRow]),
    IdentityModule,
    PlayersModule,
    GamesModule,
    ChatModule,
    HistoriesModule,
    MatchmakingModule,
    TournamentsModule,
  ],
  endpoints: [AccountsEndpoints],
  controllers: [SpareKeysController],
  providers: [Annulments, OpenGames, RemovalService, PlayerDataService],
  exports: [Annulments, RemovalService, PlayerDataService],
})
export class AccountsModule {}
