import { TypeOrmModule } from '@nestjs/typeorm';
import { AccountsModule } from '../accounts/accounts.module.js';
import { IdentityModule } from '../identity/identity.module.js';
import { FeatureModule } from '../platform/api/index.js';
import { PlayerRow } from '../players/player.entity.js';
import { PlayersModule } from '../players/players.module.js';
import { AppPlayersEndpoints } from './app-players.endpoints.js';
import { AppPlayersService } from './app-players.service.js';
import { ApplicationRemoval } from './application-removal.js';
import { ApplicationRow } from './application.entity.js';
import { ApplicationsService } from './applications.service.js';

const SHARED = [ApplicationRemoval, ApplicationsService, AppPlayersService];

@FeatureModule({
  imports: [
    TypeOrmModule.forFeature([ApplicationRow, PlayerRow]),
    IdentityModule,
    PlayersModule,
    AccountsModule,
  ],
  endpoints: [AppPlayersEndpoints],
  providers: SHARED,
  exports: SHARED,
})
export class ApplicationsModule {}
