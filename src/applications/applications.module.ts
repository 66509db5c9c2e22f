import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AccountsModule } from '../accounts/accounts.module.js';
import { IdentityModule } from '../identity/identity.module.js';
import { PlayerRow } from '../players/player.entity.js';
import { PlayersModule } from '../players/players.module.js';
import { AppPlayersEndpoints } from './app-players.endpoints.js';
import { AppPlayersService } from './app-players.service.js';
import { ApplicationRow } from './application.entity.js';
import { ApplicationsService } from './applications.service.js';

@Module({
  imports: [
    TypeOrmModule.forFeature([ApplicationRow, PlayerRow]),
    IdentityModule,
    PlayersModule,
    AccountsModule,
  ],
  controllers: [AppPlayersEndpoints],
  providers: [AppPlayersEndpoints, AppPlayersService, ApplicationsService],
  exports: [ApplicationsService],
})
export class ApplicationsModule {}
