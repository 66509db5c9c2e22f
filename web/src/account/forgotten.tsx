import type { JSX } from 'preact';
import { useResource } from '../shell/cache.js';
import { useAction } from '../shell/hooks.js';
import { SERVICE } from '../shell/resources.js';
import { api, type Identity } from '../shell/session.js';
import { Alert, Field, Form, Result } from '../shell/widgets.js';
import { deviceName } from './devices.js';

/** The ways back in: a mailed link, whose page the service serves, or a code from the operator. */
export function Forgotten({
  onRecovered,
}: {
  onRecovered: (player: Identity) => Promise<void>;
}): JSX.Element {
  const service = useResource(SERVICE);
  const action = useAction();
  const visitor = api().withToken(null);
  const ask = (address: string): void =>
    action.run(
      () => visitor.requestPasswordReset({ address }),
      'If an account has verified that address, a link is on its way to it.',
    );
  const recover = async (code: string): Promise<void> =>
    onRecovered(await visitor.recoverAccount({ code, label: deviceName() }));
  return (
    <details>
      <summary>I cannot sign in</summary>
      <div class="stack">
        {service.value?.features.email && (
          <Form onSubmit={(field) => ask(field('address'))}>
            <Field
              label="Your verified email"
              name="address"
              type="email"
              autocomplete="email"
              required
            />
            <button>Mail a reset link</button>
          </Form>
        )}

        <Form onSubmit={(field) => action.run(() => recover(field('code')))}>
          <Field
            label="A recovery code from whoever runs this site"
            name="code"
            autocomplete="off"
            required
          />
          <p class="muted">
            It signs out every other device, and you then set your password and email address again.
          </p>
          <button>Use the code</button>
        </Form>
        <Result of={action} />
        <Alert text={service.error} retry={service.reload} />
      </div>
    </details>
  );
}
