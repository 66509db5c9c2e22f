import { In, InputType, Out, OutputType } from '../../platform/api/index.js';
import { ADDRESS_PATTERN, asAddress, LONGEST_ADDRESS } from './addresses.js';

const ADDRESS_EXAMPLE = 'north@example.com';
export const SHORTEST_PASSWORD = 8;

const Address = In('string', 'An email address. Letter case and spaces round it do not count.', {
  max: LONGEST_ADDRESS,
  tidy: asAddress,
  pattern: ADDRESS_PATTERN,
  example: ADDRESS_EXAMPLE,
});

const LinkToken = In('string', 'The last part of the link in the mail.', {
  tidy: (typed) => typed.trim(),
  example: 'EXAMPLE-link-token',
});

@OutputType('Email', 'Where a player gets mail, and which.')
export class EmailDto {
  @Out('string', 'Null if there is none.', { nullable: true, example: ADDRESS_EXAMPLE })
  readonly address!: string | null;

  @Out('boolean', 'Whether the link that was sent to it has been used.', { example: true })
  readonly verified!: boolean;

  @Out('string', 'The address that will replace a verified one once its own link is used.', {
    nullable: true,
    example: null,
  })
  readonly pendingAddress!: string | null;

  @Out('boolean', 'Whether it gets news of games, once verified.', { example: true })
  readonly notices!: boolean;

  @Out('boolean', 'Whether it gets a mail when a deadline is near, even with `notices` off.', {
    example: false,
  })
  readonly reminders!: boolean;
}

@InputType('SetEmailInput', 'An address, and what to send to it.')
export class SetEmailInput {
  @Address
  readonly address!: string;

  @In('boolean', 'Whether to send news of games; by default, yes.', { optional: true })
  readonly notices?: boolean | null;

  @In('boolean', 'Whether to send a mail when a deadline is near; by default, not.', {
    optional: true,
  })
  readonly reminders?: boolean | null;
}

@InputType('VerifyEmailInput', 'The proof that a mail arrived.')
export class VerifyEmailInput {
  @LinkToken
  readonly token!: string;
}

@InputType('UndoEmailChangeInput', 'The proof that the mail about a change arrived.')
export class UndoEmailChangeInput {
  @LinkToken
  readonly token!: string;
}

@InputType('RequestPasswordResetInput', 'Where to send the link.')
export class RequestPasswordResetInput {
  @Address
  readonly address!: string;
}

@InputType('ResetPasswordInput', 'A reset link’s token, and the new password.')
export class ResetPasswordInput {
  @LinkToken
  readonly token!: string;

  @In('string', 'Any text.', { min: SHORTEST_PASSWORD, example: 'four marbles go home' })
  readonly password!: string;
}
