import { Module } from '@nestjs/common';
import { IdentityModule } from '../identity/identity.module.js';
import { Names } from './names.js';
import { PlayersEndpoints } from './players.endpoints.js';
import { PlayersService } from './players.service.js';

@Module({
  imports: [IdentityModule],
  controllers: [PlayersEndpoints],
  providers: [PlayersEndpoints, Names, PlayersService],
  exports: [Names, PlayersService],
})
export class PlayersModule {}
