import { type Caller, Who } from '../../identity/caller.js';
import { Endpoint, Endpoints, Input } from '../../platform/api/index.js';
import {
  EmailDto,
  RequestPasswordResetInput,
  ResetPasswordInput,
  SetEmailInput,
  UndoEmailChangeInput,
  VerifyEmailInput,
} from './email.dto.js';
import { EmailService } from './email.service.js';
import { PasswordResets } from './password-resets.js';

@Endpoints('Email and push')
export class EmailEndpoints {
  constructor(
    private readonly emails: EmailService,
    private readonly resets: PasswordResets,
  ) {}

  @Endpoint({
    name: 'myEmail',
    route: 'GET /v1/me/email',
    summary: 'Get my email address',
    description: 'With whether it is verified, and what it gets.',
    access: 'player',
    needsLastingToken: true,
    output: EmailDto,
  })
  view(@Who() caller: Caller): Promise<EmailDto> {
    return this.emails.view(caller.playerId);
  }

  @Endpoint({
    name: 'setEmail',
    route: 'PUT /v1/me/email',
    summary: 'Set my email address',
    description:
      'An address that is not verified is sent a link, and gets nothing else until that is used. A verified address goes on working until then, and is then mailed a link that undoes the change. It is 404 where email is off.',
    access: 'player',
    needsLastingToken: true,
    rate: 'sign-in',
    input: SetEmailInput,
    output: EmailDto,
    errors: ['NOT_FOUND'],
  })
  set(@Who() caller: Caller, @Input() input: SetEmailInput): Promise<EmailDto> {
    return this.emails.set(caller, input);
  }

  @Endpoint({
    name: 'deleteEmail',
    route: 'DELETE /v1/me/email',
    summary: 'Remove my email address',
    description:
      'The links that were sent to it stop working. If it was verified, it is mailed a link that puts it back.',
    access: 'player',
    needsLastingToken: true,
  })
  async remove(@Who() caller: Caller): Promise<true> {
    await this.emails.remove(caller);
    return true;
  }

  @Endpoint({
    name: 'verifyEmail',
    route: 'POST /v1/email-verifications',
    summary: 'Verify an email address',
    description: 'The page that the mail links to does the same.',
    access: 'anyone',
    evenIfClosed: true,
    rate: 'sign-in',
    input: VerifyEmailInput,
    errors: ['NOT_FOUND'],
  })
  async verify(@Input() { token }: VerifyEmailInput): Promise<true> {
    await this.emails.verify(token);
    return true;
  }

  @Endpoint({
    name: 'undoEmailChange',
    route: 'POST /v1/email-restorations',
    summary: 'Put back an address that was replaced or removed',
    description:
      'The link works once, for seven days. The page that the mail links to does the same.',
    access: 'anyone',
    evenIfClosed: true,
    rate: 'sign-in',
    input: UndoEmailChangeInput,
    errors: ['NOT_FOUND'],
  })
  async undo(@Input() { token }: UndoEmailChangeInput): Promise<true> {
    await this.emails.undo(token);
    return true;
  }

  @Endpoint({
    name: 'requestPasswordReset',
    route: 'POST /v1/password-resets',
    summary: 'Ask for a link that resets a password',
    description:
      'It is sent if an account with a login has verified the address. The answer is the same either way. It is 404 where email is off.',
    access: 'anyone',
    evenIfClosed: true,
    rate: 'sign-in',
    input: RequestPasswordResetInput,
    errors: ['NOT_FOUND'],
  })
  async requestReset(@Input() { address }: RequestPasswordResetInput): Promise<true> {
    await this.resets.request(address);
    return true;
  }

  @Endpoint({
    name: 'resetPassword',
    route: 'POST /v1/password-resets/complete',
    summary: 'Reset a password',
    description:
      'The link works once, for 30 minutes. It ends every token, webhook, push subscription, queue ticket and plan of the account.',
    access: 'anyone',
    evenIfClosed: true,
    rate: 'sign-in',
    input: ResetPasswordInput,
    errors: ['NOT_FOUND'],
  })
  async reset(@Input() { token, password }: ResetPasswordInput): Promise<true> {
    await this.resets.complete(token, password);
    return true;
  }
}
