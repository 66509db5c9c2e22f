import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { WebhooksModule } from '../notices/webhooks/webhooks.module.js';
import { PlayersModule } from '../players/players.module.js';
import { AccountsEndpoints } from './accounts.endpoints.js';
import { DeletionService } from './deletion.service.js';

/** Deleting an account reaches into every feature, so it stands above them. */
@Module({
  imports: [PlayersModule, GamesModule, WebhooksModule],
  controllers: [AccountsEndpoints],
  providers: [AccountsEndpoints, DeletionService],
})
export class AccountsModule {}
