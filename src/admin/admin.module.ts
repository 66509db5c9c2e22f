import { TypeOrmModule } from '@nestjs/typeorm';
import { AccountsModule } from '../accounts/accounts.module.js';
import { ApplicationsModule } from '../applications/applications.module.js';
import { AuditModule } from '../audit/audit.module.js';
import { ChatModule } from '../chat/chat.module.js';
import { GamesModule } from '../games/games.module.js';
import { IdentityModule } from '../identity/identity.module.js';
import { FeatureModule } from '../platform/api/index.js';
import { PlayerRow } from '../players/player.entity.js';
import { PlayersModule } from '../players/players.module.js';
import { AdminApplicationsEndpoints } from './admin-applications.endpoints.js';
import { AdminAuditEndpoints } from './admin-audit.endpoints.js';
import { AdminGamesEndpoints } from './admin-games.endpoints.js';
import { AdminGamesService } from './admin-games.service.js';
import { AdminMessagesEndpoints } from './admin-messages.endpoints.js';
import { AdminMessagesService } from './admin-messages.service.js';
import { AdminPlayersEndpoints } from './admin-players.endpoints.js';
import { AdminPlayersService } from './admin-players.service.js';

@FeatureModule({
  imports: [
    TypeOrmModule.forFeature([PlayerRow]),
    IdentityModule,
    PlayersModule,
    GamesModule,
    ChatModule,
    AccountsModule,
    ApplicationsModule,
    AuditModule,
  ],
  endpoints: [
    AdminApplicationsEndpoints,
    AdminPlayersEndpoints,
    AdminGamesEndpoints,
    AdminMessagesEndpoints,
    AdminAuditEndpoints,
  ],
  providers: [AdminGamesService, AdminMessagesService, AdminPlayersService],
})
export class AdminModule {}
