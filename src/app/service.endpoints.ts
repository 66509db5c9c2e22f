import { Mailer } from '../notices/email/mailer.js';
import { PushKeys } from '../notices/push/push-keys.js';
import { Endpoint, Endpoints, Out, OutputType } from '../platform/api/index.js';
import { Config, REGISTRATIONS } from '../platform/config.js';
import { LANGUAGE_CODES } from '../platform/words/catalogues.js';
import { ISSUER_EXAMPLE } from '../players/players.dto.js';
import { VERSION } from './package.js';

@OutputType('ServiceFeatures', 'Which of the optional features are on.')
class ServiceFeaturesDto {
  @Out('boolean', 'Notices by email, and password resets.', { example: true })
  readonly email!: boolean;

  @Out('boolean', 'Notices by Web Push.', { example: true })
  readonly push!: boolean;
}

@OutputType('ServiceOidc', 'The OpenID provider whose ID tokens sign players in.')
class ServiceOidcDto {
  @Out('string', 'The provider’s URL.', { example: ISSUER_EXAMPLE })
  readonly issuer!: string;

  @Out('string', 'The audience that an ID token must have.', { example: 'marbled' })
  readonly clientId!: string;

  @Out('string', 'What to call it on a button.', { example: 'id.example.com' })
  readonly name!: string;
}

@OutputType('Service', 'What this installation offers.')
class ServiceDto {
  @Out('string', 'The release of Marbled that is running.', { example: '2.0.0' })
  readonly version!: string;

  @Out(['string'], 'The languages that it speaks.', { example: LANGUAGE_CODES })
  readonly languages!: readonly string[];

  @Out('string', 'Who may register. Unless it is `open`, a caller needs a token or a code.', {
    known: REGISTRATIONS,
  })
  readonly registration!: string;

  @Out(ServiceOidcDto, 'Null if it has no provider.', { nullable: true })
  readonly oidc!: ServiceOidcDto | null;

  @Out(ServiceFeaturesDto, 'The optional features.')
  readonly features!: ServiceFeaturesDto;

  @Out('string', 'The `applicationServerKey` to subscribe with. Null if push is off.', {
    nullable: true,
    example: 'EXAMPLE-public-key',
  })
  readonly pushPublicKey!: string | null;
}

@Endpoints('Email and push')
export class ServiceEndpoints {
  constructor(
    private readonly config: Config,
    private readonly mailer: Mailer,
    private readonly keys: PushKeys,
  ) {}

  @Endpoint({
    name: 'service',
    route: 'GET /v1/service',
    summary: 'See what this service offers',
    description:
      'Its version and languages, how one comes in, which optional features are on, and the public key for Web Push.',
    access: 'anyone',
    evenIfClosed: true,
    output: ServiceDto,
  })
  async describe(): Promise<ServiceDto> {
    const push = this.config.pushContact !== null;
    const pushPublicKey = push ? (await this.keys.get()).publicKey : null;
    const features = { email: this.mailer.isOn, push };
    const entry = { registration: this.config.registration, oidc: this.oidc() };
    return { version: VERSION, languages: LANGUAGE_CODES, ...entry, features, pushPublicKey };
  }

  private oidc(): ServiceOidcDto | null {
    const { oidcIssuer: issuer, oidcClientId: clientId, oidcName } = this.config;
    if (!issuer || !clientId) return null;
    return { issuer, clientId, name: oidcName ?? new URL(issuer).hostname };
  }
}
