import { Module } from '@nestjs/common';
import { GamesModule } from '../../games/games.module.js';
import { PlayersModule } from '../../players/players.module.js';
import { AlertDispatcher } from './alert-dispatcher.js';
import { AlertStore } from './alert.store.js';

/** What email and push have in common. */
@Module({
  imports: [GamesModule, PlayersModule],
  providers: [AlertDispatcher, AlertStore],
  exports: [AlertDispatcher, AlertStore],
})
export class AlertsModule {}
