import { type Caller, type Visitor, Who } from '../identity/caller.js';
import { Endpoint, Endpoints, Input } from '../platform/api/index.js';
import { invalidInput } from '../platform/errors.js';
import { message } from '../platform/words/message.js';
import { SignedInDto } from '../players/players.dto.js';
import { PlayersService } from '../players/players.service.js';
import { OidcAccounts } from './oidc-accounts.js';
import { SignInInput } from './sign-in.dto.js';

@Endpoints('Players')
export class SignInEndpoints {
  constructor(
    private readonly players: PlayersService,
    private readonly accounts: OidcAccounts,
  ) {}

  @Endpoint({
    name: 'signIn',
    route: 'POST /v1/tokens',
    summary: 'Sign in',
    description:
      'Gives this device a token of its own. A login takes ten wrong guesses in 15 minutes. An ID token makes its player the first time. Sent with a player’s own token and no `applicationId`, it links that player to the provider’s account instead.',
    access: 'anyone',
    evenIfClosed: true,
    rate: 'sign-in',
    input: SignInInput,
    output: SignedInDto,
    creates: true,
    errors: ['LOGIN_TAKEN', 'LIMIT_REACHED'],
  })
  signIn(@Who() visitor: Visitor, @Input() input: SignInInput): Promise<SignedInDto> {
    const { idToken = null, login = null, password = null } = input;
    if (idToken !== null) {
      if (login || password) throw invalidInput('idToken', 'cannot go with a login or password.');
      return this.accounts.signIn(visitor, idToken, input);
    }
    if (input.applicationId) throw invalidInput('idToken', 'is needed with applicationId.');
    if (login === null) throw invalidInput('login', message('input.required'));
    if (password === null) throw invalidInput('password', message('input.required'));
    return this.players.signIn({ ...input, login, password });
  }

  @Endpoint({
    name: 'unlinkOidc',
    route: 'DELETE /v1/me/oidc',
    summary: 'Unlink my OpenID account',
    description:
      'My tokens stay valid. The next sign-in with that account makes a new player, so set a password first.',
    access: 'player',
    needsLastingToken: true,
  })
  async unlink(@Who() caller: Caller): Promise<true> {
    await this.accounts.unlink(caller.playerId);
    return true;
  }
}
