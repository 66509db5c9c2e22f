import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AccessGuard } from './access.guard.js';
import { Names } from './names.js';
import { OpenStreams } from './open-streams.js';
import { PlayersEndpoints } from './players.endpoints.js';
import { PlayersService } from './players.service.js';
import { TokensEndpoints } from './tokens.endpoints.js';
import { TokensService } from './tokens.service.js';

const ENDPOINTS = [PlayersEndpoints, TokensEndpoints];
const SHARED = [Names, OpenStreams, PlayersService];

@Module({
  controllers: ENDPOINTS,
  providers: [
    ...ENDPOINTS,
    ...SHARED,
    TokensService,
    { provide: APP_GUARD, useClass: AccessGuard },
  ],
  exports: SHARED,
})
export class PlayersModule {}
