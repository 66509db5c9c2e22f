import type { DynamicModule } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { AdminModule } from '../admin/admin.module.js';
import { ApplicationsModule } from '../applications/applications.module.js';
import { BotsModule } from '../bots/bots.module.js';
import { ChatModule } from '../chat/chat.module.js';
import { DecksModule } from '../decks/decks.module.js';
import { GamesModule } from '../games/games.module.js';
import { EVENT_TYPES } from '../games/views/event.dto.js';
import { HistoriesModule } from '../histories/histories.module.js';
import { IdentityModule } from '../identity/identity.module.js';
import { NodesModule } from '../nodes/nodes.module.js';
import { EmailModule } from '../notices/email/email.module.js';
import { InboxModule } from '../notices/inbox/inbox.module.js';
import { PushModule } from '../notices/push/push.module.js';
import { WebhooksModule } from '../notices/webhooks/webhooks.module.js';
import { OperationsModule } from '../operations/operations.module.js';
import { FeatureModule } from '../platform/api/index.js';
import { PlatformModule, type Resources } from '../platform/platform.module.js';
import { PlayersModule } from '../players/players.module.js';
import { MatchmakingModule } from '../results/matchmaking/matchmaking.module.js';
import { RatingsModule } from '../results/ratings/ratings.module.js';
import { ResultsModule } from '../results/results.module.js';
import { RulesetsModule } from '../rulesets/rulesets.module.js';
import { SchedulingModule } from '../scheduling/scheduling.module.js';
import { SignInModule } from '../sign-in/sign-in.module.js';
import { TournamentsModule } from '../tournaments/tournaments.module.js';
import { ServiceEndpoints } from './service.endpoints.js';

@FeatureModule({
  imports: [
    PlayersModule,
    SignInModule,
    IdentityModule,
    RulesetsModule,
    DecksModule,
    GamesModule,
    BotsModule,
    SchedulingModule,
    InboxModule,
    WebhooksModule,
    EmailModule,
    PushModule,
    ChatModule,
    HistoriesModule,
    ResultsModule,
    RatingsModule,
    MatchmakingModule,
    TournamentsModule,
    AccountsModule,
    NodesModule,
    ApplicationsModule,
    AdminModule,
    OperationsModule,
  ],
  endpoints: [ServiceEndpoints],
})
export class AppModule {
  static register(resources: Resources): DynamicModule {
    return { module: AppModule, imports: [PlatformModule.register(resources, EVENT_TYPES)] };
  }
}
