import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { TypeOrmModule } from '@nestjs/typeorm';
import { AccessGuard } from './access.guard.js';
import { OpenStreams } from './open-streams.js';
import { TokenRow } from './token.entity.js';
import { TokensEndpoints } from './tokens.endpoints.js';
import { TokensService } from './tokens.service.js';

@Module({
  imports: [TypeOrmModule.forFeature([TokenRow])],
  controllers: [TokensEndpoints],
  providers: [
    TokensEndpoints,
    OpenStreams,
    TokensService,
    { provide: APP_GUARD, useClass: AccessGuard },
  ],
  exports: [OpenStreams, TokensService],
})
export class IdentityModule {}
