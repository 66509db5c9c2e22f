import { ApplicationsModule } from '../applications/applications.module.js';
import { IdentityModule } from '../identity/identity.module.js';
import { FeatureModule } from '../platform/api/index.js';
import { PlayersModule } from '../players/players.module.js';
import { CodeFlowController } from './code-flow.controller.js';
import { OidcAccounts } from './oidc-accounts.js';
import { Providers } from './providers.js';
import { SignInEndpoints } from './sign-in.endpoints.js';

/** Signing in, with a password or through an OpenID provider. */
@FeatureModule({
  imports: [IdentityModule, PlayersModule, ApplicationsModule],
  endpoints: [SignInEndpoints],
  controllers: [CodeFlowController],
  providers: [OidcAccounts, Providers],
})
export class SignInModule {}
