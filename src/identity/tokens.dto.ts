import { In, InputType, Out, OutputType, pageOf } from '../platform/api/index.js';

@OutputType('Token', 'A token that has been issued and not revoked.')
export class TokenDto {
  @Out('id', 'The id to revoke it by.', { example: '019b76da-a800-7001-a3c4-0b6d8e2f7a19' })
  readonly id!: string;

  @Out('string', 'What its device was called at sign-in.', { nullable: true, example: 'phone' })
  readonly label!: string | null;

  @Out('boolean', 'Whether it is the token of this request.', { example: true })
  readonly current!: boolean;

  @Out('time', 'When it was issued.')
  readonly createdAt!: Date;

  @Out('time', 'Null for one that lasts until it is revoked.', { nullable: true, example: null })
  readonly expiresAt!: Date | null;
}

export const TokenPage = pageOf(TokenDto, 'Token');

@OutputType('Ticket', 'A short-lived pass that opens streams, and can do nothing else.')
export class TicketDto {
  @Out('string', 'Send it as `?ticket=` to a stream.', { example: 'EXAMPLE' })
  readonly ticket!: string;

  @Out(
    'time',
    'It opens no new stream after this. One that it has opened stays open, and can resume.',
  )
  readonly expiresAt!: Date;
}

@InputType('RevokeTokenInput', 'Which token to revoke.')
export class RevokeTokenInput {
  @In('id', 'The token’s id, from the list of tokens.', { path: 'id' })
  readonly id!: string;
}
