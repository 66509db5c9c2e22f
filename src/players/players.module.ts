import { Module } from '@nestjs/common';
import { TypeOrmModule } from '@nestjs/typeorm';
import { IdentityModule } from '../identity/identity.module.js';
import { Names } from './names.js';
import { PlayerRow } from './player.entity.js';
import { PlayersEndpoints } from './players.endpoints.js';
import { PlayersService } from './players.service.js';

@Module({
  imports: [TypeOrmModule.forFeature([PlayerRow]), IdentityModule],
  controllers: [PlayersEndpoints],
  providers: [PlayersEndpoints, Names, PlayersService],
  exports: [Names, PlayersService],
})
export class PlayersModule {}
