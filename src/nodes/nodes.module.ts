import { Module } from '@nestjs/common';
import { GamesModule } from '../games/games.module.js';
import { PlayersModule } from '../players/players.module.js';
import { NodesEndpoints } from './nodes.endpoints.js';
import { NodesService } from './nodes.service.js';

@Module({
  imports: [GamesModule, PlayersModule],
  controllers: [NodesEndpoints],
  providers: [NodesEndpoints, NodesService],
})
export class NodesModule {}
