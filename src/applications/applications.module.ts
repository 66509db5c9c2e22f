import { TypeOrmModule } from '@nestjs/typeorm';
import { AccountsModule } from '../accounts/accounts.module.js';
import { IdentityModule } from '../identity/identity.module.js';
import { FeatureModule } from '../platform/api/index.js';
import { PlayerRow } from '../players/player.entity.js';
import { PlayersModule } from '../players/players.module.js';
import { AppPlayersEndpoints } from './app-players.endpoints.js';
import { AppPlayersService } from './app-players.service.js';
import { ApplicationRow } from './application.entity.js';
import { ApplicationsService } from './applications.service.js';

@FeatureModule({
  imports: [
    TypeOrmModule.forFeature([ApplicationRow, PlayerRow]),
    IdentityModule,
    PlayersModule,
    AccountsModule,
  ],
  endpoints: [AppPlayersEndpoints],
  providers: [AppPlayersService, ApplicationsService],
  exports: [ApplicationsService],
})
export class ApplicationsModule {}
