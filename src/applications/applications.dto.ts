import { isIssuerUrl, ISSUER_RULE } from '../lib/secure-url.js';
import { asOneLine } from '../lib/shown-text.js';
import {
  Holds,
  In,
  InputFields,
  InputType,
  Out,
  OutputFields,
  OutputType,
  pageOf,
} from '../platform/api/index.js';
import { LONGEST_NAME, NAME_PATTERN } from '../players/name-rules.js';
import { ISSUER_EXAMPLE, Name, TokenKey } from '../players/players.dto.js';

const ID_EXAMPLE = '019b76dd-0c10-7000-a1b2-c3d4e5f60718';
const KEY_ID_EXAMPLE = '019b76dd-0c10-7001-9e8d-7c6b5a493827';
const NAME_EXAMPLE = 'Chat bot';

const ApplicationId = In('id', 'The application’s id.', { path: 'id', example: ID_EXAMPLE });
const Key = Out('string', 'Send it as `Authorization: Bearer`. It is shown only this once.', {
  example: 'mbk_EXAMPLE',
});

const LIMITS = {
  rateFactor: 'How many players’ allowances of each rate it may use.',
  maxPlayers: 'How many players it may have.',
  maxOpenGames: 'How many waiting and running games it may have.',
  maxStreams: 'How many streams and subscriptions it may have open.',
};

@OutputType('ApplicationLimits', 'What an application and all its players may use together.')
class LimitsDto {
  @Out('int', LIMITS.rateFactor, { example: 200 })
  readonly rateFactor!: number;

  @Out('int', LIMITS.maxPlayers, { example: 100_000 })
  readonly maxPlayers!: number;

  @Out('int', LIMITS.maxOpenGames, { example: 50_000 })
  readonly maxOpenGames!: number;

  @Out('int', LIMITS.maxStreams, { example: 20_000 })
  readonly maxStreams!: number;
}

const ABOUT_OIDC = 'An OpenID provider, whose subjects are the application’s external ids.';
const ISSUER = 'The provider’s URL, as in the `iss` of its ID tokens.';
const AUDIENCE = 'The application’s client id there, as in their `aud`.';
const AUDIENCE_EXAMPLE = 'phone-app';
const trimmed = (typed: string): string => typed.trim();

@OutputType('ApplicationOidc', ABOUT_OIDC)
class OidcDto {
  @Out('string', ISSUER, { example: ISSUER_EXAMPLE })
  readonly issuer!: string;

  @Out('string', AUDIENCE, { example: AUDIENCE_EXAMPLE })
  readonly audience!: string;
}

@InputType('ApplicationOidcInput', ABOUT_OIDC)
class OidcInput {
  @Holds('isIssuer', `${ISSUER_RULE}.`, isIssuerUrl)
  @In('string', ISSUER, { tidy: trimmed, example: ISSUER_EXAMPLE })
  readonly issuer!: string;

  @In('string', AUDIENCE, { min: 1, tidy: trimmed, example: AUDIENCE_EXAMPLE })
  readonly audience!: string;
}

@OutputType('ApplicationKey', 'A key that has been issued and not revoked.')
export class KeyDto {
  @Out('id', 'The id to revoke it by.', { example: KEY_ID_EXAMPLE })
  readonly id!: string;

  @Out('string', 'What it was called.', { nullable: true, example: 'staging' })
  readonly label!: string | null;

  @Out('time', 'When it was issued.')
  readonly createdAt!: Date;
}

@OutputType('NewApplicationKey', 'A key, with its secret.')
export class NewKeyDto extends KeyDto {
  @Key
  readonly key!: string;
}

@OutputFields()
class ApplicationFields {
  @Out('id', 'The application’s id, which is also its id as a host.', { example: ID_EXAMPLE })
  readonly id!: string;

  @Out('string', 'Its players see it as the name of their games’ host.', { example: NAME_EXAMPLE })
  readonly name!: string;

  @Out(LimitsDto, 'The limits in force.')
  readonly limits!: LimitsDto;

  @Out(OidcDto, 'The provider that signs its players in, if any.', { nullable: true })
  readonly oidc!: OidcDto | null;

  @Out([KeyDto], 'Its keys, oldest first.')
  readonly keys!: readonly KeyDto[];

  @Out('time', 'When it was made.')
  readonly createdAt!: Date;
}

@OutputType('Application', 'A backend with players and games of its own.')
export class ApplicationDto extends ApplicationFields {}

@OutputType('NewApplication', 'An application, with its first key.')
export class NewApplicationDto extends ApplicationFields {
  @Key
  readonly key!: string;
}

export const ApplicationPage = pageOf(ApplicationDto, 'Application');

@InputType('CreateApplicationInput', 'An application to make.')
export class CreateApplicationInput {
  @Name('What to call it.', { example: NAME_EXAMPLE })
  readonly name!: string;

  @TokenKey()
  readonly idempotencyKey?: string | null;
}

@InputFields()
export class ApplicationQuery {
  @ApplicationId
  readonly id!: string;
}

@InputType(
  'ApplicationLimitsInput',
  'One that is left out stays as it is. Null gives it back to the settings.',
)
export class LimitsInput {
  @In('int', LIMITS.rateFactor, { optional: true, min: 1, example: 500 })
  readonly rateFactor?: number | null;

  @In('int', LIMITS.maxPlayers, { optional: true })
  readonly maxPlayers?: number | null;

  @In('int', LIMITS.maxOpenGames, { optional: true })
  readonly maxOpenGames?: number | null;

  @In('int', LIMITS.maxStreams, { optional: true })
  readonly maxStreams?: number | null;
}

@InputType('UpdateApplicationInput', 'What to change of an application.')
export class UpdateApplicationInput extends ApplicationQuery {
  @Name('A new name.', { optional: true, example: NAME_EXAMPLE })
  readonly name?: string | null;

  @In(LimitsInput, 'New limits.', { optional: true })
  readonly limits?: LimitsInput | null;

  @In(OidcInput, 'A provider to sign its players in. Null takes it away.', { optional: true })
  readonly oidc?: OidcInput | null;
}

@InputType('DeleteApplicationInput', 'Which application to delete.')
export class DeleteApplicationInput extends ApplicationQuery {}

@InputType('CreateApplicationKeyInput', 'Which application gets another key.')
export class CreateKeyInput extends ApplicationQuery {
  @In('string', 'What to call the key.', {
    optional: true,
    max: LONGEST_NAME,
    tidy: asOneLine,
    pattern: NAME_PATTERN,
    example: 'staging',
  })
  readonly label?: string | null;

  @TokenKey()
  readonly idempotencyKey?: string | null;
}

@InputType('RevokeApplicationKeyInput', 'Which key to revoke.')
export class RevokeKeyInput extends ApplicationQuery {
  @In('id', 'The key’s id.', { path: 'keyId', example: KEY_ID_EXAMPLE })
  readonly keyId!: string;
}
