import { APP_GUARD } from '@nestjs/core';
import { TypeOrmModule } from '@nestjs/typeorm';
import { FeatureModule } from '../platform/api/index.js';
import { AccessGuard } from './access.guard.js';
import { AdminToken } from './admin-token.js';
import { OpenStreams } from './open-streams.js';
import { Principals } from './principals.js';
import { StreamTickets } from './stream-tickets.js';
import { TokenIssuer } from './token-issuer.js';
import { TokenRow } from './token.entity.js';
import { TokensEndpoints } from './tokens.endpoints.js';
import { TokensService } from './tokens.service.js';

@FeatureModule({
  imports: [TypeOrmModule.forFeature([TokenRow])],
  endpoints: [TokensEndpoints],
  providers: [
    AdminToken,
    OpenStreams,
    Principals,
    StreamTickets,
    TokenIssuer,
    TokensService,
    { provide: APP_GUARD, useClass: AccessGuard },
  ],
  exports: [OpenStreams, Principals, TokenIssuer, TokensService],
})
export class IdentityModule {}
