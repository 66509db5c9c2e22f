import { type DynamicModule, Module } from '@nestjs/common';
import { AccountsModule } from '../accounts/accounts.module.js';
import { BotsModule } from '../bots/bots.module.js';
import { DecksModule } from '../decks/decks.module.js';
import { GamesModule } from '../games/games.module.js';
import { EVENT_TYPES } from '../games/view/entry.dto.js';
import { HistoriesModule } from '../histories/histories.module.js';
import { PlatformModule, type Surroundings } from '../platform/platform.module.js';
import { PlayersModule } from '../players/players.module.js';
import { TurnsModule } from '../turns/turns.module.js';
import { WebhooksModule } from '../webhooks/webhooks.module.js';

@Module({
  imports: [
    PlayersModule,
    DecksModule,
    GamesModule,
    BotsModule,
    TurnsModule,
    WebhooksModule,
    HistoriesModule,
    AccountsModule,
  ],
})
export class AppModule {
  static within(surroundings: Surroundings): DynamicModule {
    return { module: AppModule, imports: [PlatformModule.register(surroundings, EVENT_TYPES)] };
  }
}
