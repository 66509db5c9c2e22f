import { Endpoint, Endpoints, Input } from '../../platform/api/index.js';
import { SignedInDto } from '../players.dto.js';
import { RecoverInput } from './recovery.dto.js';
import { RecoveryService } from './recovery.service.js';

@Endpoints('Players')
export class RecoveryEndpoints {
  constructor(private readonly recovery: RecoveryService) {}

  @Endpoint({
    name: 'recoverAccount',
    route: 'POST /v1/recoveries',
    summary: 'Sign in with a recovery code',
    description:
      'The code works once. It ends the password, the link to an OpenID account, the email address, and every token, webhook and push subscription. Set a new password with the token that it gives.',
    access: 'anyone',
    evenIfClosed: true,
    rate: 'sign-in',
    input: RecoverInput,
    output: SignedInDto,
    creates: true,
  })
  recover(@Input() input: RecoverInput): Promise<SignedInDto> {
    return this.recovery.redeem(input);
  }
}
