import { applyDecorators } from '@nestjs/common';
import { InputType as GraphqlInputType } from '@nestjs/graphql';
import { ApiSchema } from '@nestjs/swagger';
import { EXTERNAL_ID_PATTERN, LONGEST_EXTERNAL_ID } from '../identity/external-ids.js';
import {
  In,
  InputFields,
  InputType,
  NodeInterface,
  Out,
  OutputFields,
  OutputType,
} from '../platform/api/index.js';
import { BotIn } from './bot-accounts.js';
import { IsHonestName } from './honest-names.js';
import { LocaleIn, LocaleOut } from './locales.js';
import { asLogin, LOGIN_PATTERN } from './logins.js';
import { LONGEST_NAME, NAME_PATTERN } from './name-rules.js';
import type { PlayerRow } from './player.entity.js';

export const PLAYER_ID_EXAMPLE = '019b76da-a800-7000-8d2e-5f1c3a7b9e40';
export const ISSUER_EXAMPLE = 'https://id.example.com';
const TOKEN_EXAMPLE = 'mbl_EXAMPLE';

export function Name(
  about: string,
  { optional = false, example = 'North' } = {},
): PropertyDecorator {
  const bounds = { min: 1, max: LONGEST_NAME, pattern: NAME_PATTERN };
  return applyDecorators(In('string', about, { ...bounds, optional, example }), IsHonestName());
}

export const EXTERNAL_ID_EXAMPLE = 'U024BE7LH';

export function ExternalId(place: { path?: string; optional?: boolean } = {}): PropertyDecorator {
  return In('string', 'What the application knows the player by. Letter case matters.', {
    ...place,
    min: 1,
    max: LONGEST_EXTERNAL_ID,
    pattern: EXTERNAL_ID_PATTERN,
    example: EXTERNAL_ID_EXAMPLE,
  });
}

export function TokenKey(more = ''): PropertyDecorator {
  const about =
    'A random UUID or 32 random hexadecimal digits, kept secret: for an hour, a repeat gets the first answer and its token. Any other key could be guessed, so a repeat gets a new one.';
  return In('string', about + more, { optional: true, header: 'Idempotency-Key' });
}

@OutputFields()
export class PlayerFields {
  @Out('id', 'The player’s id.', { example: PLAYER_ID_EXAMPLE })
  readonly id!: string;

  @Out('string', 'Plain text, and not unique. Escape it where you show it.', { example: 'North' })
  readonly name!: string;

  @Out(
    'boolean',
    'Whether it is a bot account, which somebody’s program plays. Show that beside its name. The service’s own bots are no players.',
    { example: false },
  )
  readonly bot!: boolean;
}

@OutputType('Player', 'A person or a program that plays.', NodeInterface)
export class PlayerDto extends PlayerFields {}

@OutputType('SignedInPlayer', 'A player, with a new token.')
export class SignedInDto extends PlayerFields {
  @Out('string', 'Send it as `Authorization: Bearer`. It is shown only this once.', {
    example: TOKEN_EXAMPLE,
  })
  readonly token!: string;

  @Out(
    'boolean',
    'Whether a repeat of the request gets this same answer. False if it had no idempotency key, or one that could be guessed.',
    { example: true },
  )
  readonly repeatable!: boolean;
}

@OutputType('OidcAccount', 'An account at an OpenID provider.')
export class OidcAccountDto {
  @Out('string', 'The provider.', { example: ISSUER_EXAMPLE })
  readonly issuer!: string;

  @Out('string', 'What the provider knows the person by.', { example: '248289761001' })
  readonly subject!: string;
}

export const OidcAccount = Out(
  OidcAccountDto,
  'The account at the service’s OpenID provider that signs the player in, if any.',
  { nullable: true },
);

export function oidcAccountOf({ oidcIssuer, oidcSubject }: PlayerRow): OidcAccountDto | null {
  return oidcIssuer && oidcSubject ? { issuer: oidcIssuer, subject: oidcSubject } : null;
}

@OutputType('Me', 'The caller’s own account.')
export class MeDto extends PlayerFields {
  @Out('string', 'Null until I set one.', { nullable: true, example: 'north' })
  readonly login!: string | null;

  @OidcAccount
  readonly oidc!: OidcAccountDto | null;

  @LocaleOut('The language of my mail, pushes and notices. Null until I choose one.')
  readonly locale!: string | null;

  @Out('time', 'When the player registered.')
  readonly createdAt!: Date;
}

const LOCALE =
  'The language of mail, pushes and notices, and of answers to a request that asks for none.';

function Invite(more = ''): PropertyDecorator {
  const about =
    'The invite code of a table or tournament that has room. Registering needs it where `registration` is `invite`. It takes no seat.';
  return In('string', about + more, { optional: true, tidy: (typed) => typed.trim() });
}

/** GraphQL takes this as a `NameInput`. */
@InputFields()
@ApiSchema({ name: 'NameInput', description: 'A new player.' })
export class RegisterInput {
  @Name('The name that others see.')
  readonly name!: string;

  @LocaleIn(LOCALE)
  readonly locale?: string | null;

  @BotIn()
  readonly bot?: boolean | null;

  @Invite()
  readonly invite?: string | null;

  @TokenKey()
  readonly idempotencyKey?: string | null;
}

@GraphqlInputType('NameInput', {
  description: 'A player’s name and language. Registering needs the name.',
})
@ApiSchema({ name: 'UpdateMeInput', description: 'What to change. What is left out stays.' })
export class UpdateMeInput {
  @Name('The name that others see.', { optional: true })
  readonly name?: string | null;

  @LocaleIn(`${LOCALE} Null takes the choice back.`)
  readonly locale?: string | null;

  @BotIn(' A change may only repeat it.')
  readonly bot?: boolean | null;

  @Invite(' A change passes over it.')
  readonly invite?: string | null;

  @TokenKey(' A change needs none: it sets the same again.')
  readonly idempotencyKey?: string | null;
}

@InputFields()
export class PlayerQuery {
  @In('id', 'The player’s id.', { path: 'id', example: PLAYER_ID_EXAMPLE })
  readonly id!: string;
}

@InputType('CredentialsInput', 'A login and a password to sign in with.')
export class CredentialsInput {
  @In('string', 'Unique, whatever its letter case. Spaces round it are dropped.', {
    min: 3,
    max: 128,
    tidy: asLogin,
    pattern: LOGIN_PATTERN,
    example: 'north',
  })
  readonly login!: string;

  @In('string', 'Any text.', { min: 8, example: 'four marbles go home' })
  readonly password!: string;

  @In('boolean', 'Whether to revoke all my other tokens too; by default, not.', { optional: true })
  readonly signOutOthers?: boolean | null;
}
