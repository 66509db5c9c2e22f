import { asOneLine } from '../lib/shown-text.js';
import { In, InputType } from '../platform/api/index.js';
import { LocaleIn } from '../players/locales.js';
import { asLogin } from '../players/logins.js';
import { LONGEST_NAME } from '../players/name-rules.js';
import { Name, TokenKey } from '../players/players.dto.js';

/** Some providers list all of a person's groups in one. */
const LONGEST_ID_TOKEN = 32 * 1024;
const optional = true;

@InputType('SignInInput', 'Who is signing in: a login with its password, or else an ID token.')
export class SignInInput {
  @In('string', 'The account’s login.', { optional, tidy: asLogin, example: 'north' })
  readonly login?: string | null;

  @In('string', 'The account’s password.', { optional, example: 'four marbles go home' })
  readonly password?: string | null;

  @In('string', 'An ID token from the OpenID provider of the service, or of the application.', {
    optional,
    max: LONGEST_ID_TOKEN,
    tidy: (typed) => typed.trim(),
  })
  readonly idToken?: string | null;

  @In('id', 'With `idToken`: the application whose player is signing in.', { optional })
  readonly applicationId?: string | null;

  @Name('With `idToken`: the name of a new player; by default, the one in the token.', { optional })
  readonly name?: string | null;

  @LocaleIn('With `idToken`: the language of a new player.')
  readonly locale?: string | null;

  @In('string', 'A name for this device.', {
    optional,
    max: LONGEST_NAME,
    tidy: asOneLine,
    example: 'phone',
  })
  readonly label?: string | null;

  @In(
    'boolean',
    'Whether a banned player wants a token, to export their data or delete their account.',
    { optional },
  )
  readonly evenIfBanned?: boolean | null;

  @TokenKey()
  readonly idempotencyKey?: string | null;
}
