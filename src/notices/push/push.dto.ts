import { In, InputType, Out, OutputType, pageOf } from '../../platform/api/index.js';

export const LONGEST_ENDPOINT = 2000;
const ENDPOINT_EXAMPLE = 'https://push.example.com/send/EXAMPLE';

const PushEndpoint = In('string', 'The URL that the browser gave.', {
  max: LONGEST_ENDPOINT,
  example: ENDPOINT_EXAMPLE,
});

@OutputType('PushSubscription', 'A browser that gets pushes.')
export class PushSubscriptionDto {
  @Out('string', 'Where its pushes are sent.', { example: ENDPOINT_EXAMPLE })
  readonly endpoint!: string;

  @Out('boolean', 'Whether it gets a second push when a deadline is near.', { example: false })
  readonly reminders!: boolean;

  @Out('time', 'When it subscribed.')
  readonly createdAt!: Date;
}

export const PushSubscriptionPage = pageOf(PushSubscriptionDto, 'PushSubscription');

@InputType('PushKeysInput', 'What a browser’s pushes are encrypted with, in base64url.')
export class PushKeysInput {
  @In('string', 'The browser’s public key.', {
    example:
      'BGsX0fLhLEJH-Lzm5WOkQPJ3A32BLeszoPShOUXYmMKWT-NC4v4af5uO5-tKfA-eFivOM1drMV7Oy7ZAaDe_UfU',
  })
  readonly p256dh!: string;

  @In('string', 'Its secret of 16 bytes.', { example: 'EXAMPLEEXAMPLEEXAMPLEA' })
  readonly auth!: string;
}

@InputType('CreatePushSubscriptionInput', 'What `PushSubscription.toJSON()` gives.')
export class CreatePushSubscriptionInput {
  @PushEndpoint
  readonly endpoint!: string;

  @In('float', 'It is not used: the push service says when a subscription has ended.', {
    optional: true,
  })
  readonly expirationTime?: number | null;

  @In(PushKeysInput, 'The browser’s keys.')
  readonly keys!: PushKeysInput;

  @In('boolean', 'Whether to push again when a deadline is near; by default, not.', {
    optional: true,
  })
  readonly reminders?: boolean | null;
}

@InputType('DeletePushSubscriptionInput', 'Which browser is to get no more pushes.')
export class DeletePushSubscriptionInput {
  @PushEndpoint
  readonly endpoint!: string;
}
