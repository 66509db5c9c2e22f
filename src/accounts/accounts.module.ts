import { TypeOrmModule } from '@nestjs/typeorm';
import { AuditModule } from '../audit/audit.module.js';
import { ChatModule } from '../chat/chat.module.js';
import { GamesModule } from '../games/games.module.js';
import { HistoriesModule } from '../histories/histories.module.js';
import { IdentityModule } from '../identity/identity.module.js';
import { EmailModule } from '../notices/email/email.module.js';
import { PushModule } from '../notices/push/push.module.js';
import { WebhooksModule } from '../notices/webhooks/webhooks.module.js';
import { FeatureModule } from '../platform/api/index.js';
import { PlayerRow } from '../players/player.entity.js';
import { PlayersModule } from '../players/players.module.js';
import { MatchmakingModule } from '../results/matchmaking/matchmaking.module.js';
import { RatingsModule } from '../results/ratings/ratings.module.js';
import { AccountsEndpoints } from './accounts.endpoints.js';
import { DeletionService } from './deletion.service.js';
import { PlayerDataService } from './player-data.service.js';

/** Exporting or deleting an account reaches into every feature, so it stands above them. */
@FeatureModule({
  imports: [
    TypeOrmModule.forFeature([PlayerRow]),
    IdentityModule,
    PlayersModule,
    GamesModule,
    WebhooksModule,
    EmailModule,
    PushModule,
    ChatModule,
    HistoriesModule,
    RatingsModule,
    MatchmakingModule,
    AuditModule,
  ],
  endpoints: [AccountsEndpoints],
  providers: [DeletionService, PlayerDataService],
  exports: [DeletionService, PlayerDataService],
})
export class AccountsModule {}
