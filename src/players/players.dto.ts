import { In, InputFields, InputType, Out, OutputType } from '../platform/api/index.js';
import { LONGEST_NAME, NAME_PATTERN } from './name-rules.js';

export const PLAYER_ID_EXAMPLE = '019b76da-a800-7000-8d2e-5f1c3a7b9e40';
const TOKEN_EXAMPLE = 'mbl_EXAMPLE';

@OutputType('Player', 'A person or a program that plays.')
export class PlayerDto {
  @Out('id', 'The player’s id.', { example: PLAYER_ID_EXAMPLE })
  readonly id!: string;

  @Out('string', 'Plain text, and not unique. Escape it where you show it.', { example: 'North' })
  readonly name!: string;
}

@OutputType('SignedInPlayer', 'A player, with a new token.')
export class SignedInDto extends PlayerDto {
  @Out('string', 'Send it as `Authorization: Bearer`. It is shown only this once.', {
    example: TOKEN_EXAMPLE,
  })
  readonly token!: string;
}

@OutputType('Me', 'The caller’s own account.')
export class MeDto extends PlayerDto {
  @Out('string', 'Null for a guest.', { nullable: true, example: 'north' })
  readonly login!: string | null;

  @Out('time', 'When the player registered.')
  readonly createdAt!: Date;
}

@InputType('NameInput', 'A player’s name.')
export class NameInput {
  @In('string', 'The name that others see.', {
    min: 1,
    max: LONGEST_NAME,
    pattern: NAME_PATTERN,
    example: 'North',
  })
  readonly name!: string;
}

@InputFields()
export class PlayerQuery {
  @In('id', 'The player’s id.', { path: 'id', example: PLAYER_ID_EXAMPLE })
  readonly id!: string;
}

@InputType('CredentialsInput', 'A login and a password to sign in with.')
export class CredentialsInput {
  @In('string', 'Unique, whatever its letter case.', {
    min: 3,
    max: 128,
    pattern: { regex: /^[\w.@+-]+$/, meaning: 'made of ASCII letters, digits and . _ @ + -' },
    example: 'north',
  })
  readonly login!: string;

  @In('string', 'Any text.', { min: 8, example: 'four marbles go home' })
  readonly password!: string;
}

@InputType('SignInInput', 'Who is signing in, and on what.')
export class SignInInput {
  @In('string', 'The account’s login.', { example: 'north' })
  readonly login!: string;

  @In('string', 'The account’s password.', { example: 'four marbles go home' })
  readonly password!: string;

  @In('string', 'A name for this device.', { optional: true, max: LONGEST_NAME, example: 'phone' })
  readonly label?: string | null;
}
