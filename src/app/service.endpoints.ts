import { Mailer } from '../notices/email/mailer.js';
import { PushKeys } from '../notices/push/push-keys.js';
import { Endpoint, Endpoints, Out, OutputType } from '../platform/api/index.js';
import { Config } from '../platform/config.js';
import { LANGUAGE_CODES } from '../platform/words/catalogues.js';
import { VERSION } from './package.js';

@OutputType('ServiceFeatures', 'Which of the optional features are on.')
class ServiceFeaturesDto {
  @Out('boolean', 'Notices by email, and password resets.', { example: true })
  readonly email!: boolean;

  @Out('boolean', 'Notices by Web Push.', { example: true })
  readonly push!: boolean;
}

@OutputType('Service', 'What this installation offers.')
class ServiceDto {
  @Out('string', 'The release of Marbled that is running.', { example: '2.0.0' })
  readonly version!: string;

  @Out(['string'], 'The languages that it speaks.', { example: LANGUAGE_CODES })
  readonly languages!: readonly string[];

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
      'Its version and languages, which optional features are on, and the public key for Web Push.',
    access: 'anyone',
    output: ServiceDto,
  })
  async describe(): Promise<ServiceDto> {
    const push = this.config.pushContact !== null;
    const pushPublicKey = push ? (await this.keys.get()).publicKey : null;
    const features = { email: this.mailer.isOn, push };
    return { version: VERSION, languages: LANGUAGE_CODES, features, pushPublicKey };
  }
}
