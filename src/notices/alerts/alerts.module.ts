import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { GamesModule } from '../../games/games.module.js';
import { PlayersModule } from '../../players/players.module.js';
import { Alerts } from './alerts.js';
import { SentAlertRow } from './sent-alert.entity.js';

/** What email and push have in common. */
@Module({
  imports: [TypeOrmModule.forFeature([SentAlertRow]), GamesModule, PlayersModule],
  providers: [Alerts],
  exports: [Alerts],
})
export class AlertsModule {}
