import type { SignedInPlayer } from 'marbled/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useAction, useLoad } from '../shell/hooks.js';
import { api } from '../shell/session.js';
import { Alert, Field, Form } from '../shell/widgets.js';
import { deviceName } from './devices.js';

/** The ways back in: a mailed link, whose page the service serves, or a code from the operator. */
export function Forgotten({
  onRecovered,
}: {
  onRecovered: (player: SignedInPlayer) => Promise<void>;
}): JSX.Element {
  const service = useLoad((signal) => api().service({ signal }), []);
  const { error, run } = useAction();
  const [isAsked, setAsked] = useState(false);
  const visitor = api().withToken(null);
  const ask = async (address: string): Promise<void> => {
    setAsked(false);
    await visitor.requestPasswordReset({ address });
    setAsked(true);
  };
  const recover = async (code: string): Promise<void> =>
    onRecovered(await visitor.recoverAccount({ code, label: deviceName() }));
  return (
    <details>
      <summary>I cannot sign in</summary>
      <div class="stack">
        {service.value?.features.email && (
          <Form onSubmit={(field) => run(() => ask(field('address')))}>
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
        {isAsked && (
          <p role="status">If an account has verified that address, a link is on its way to it.</p>
        )}
        <Form onSubmit={(field) => run(() => recover(field('code')))}>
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
        <Alert text={error} />
        <Alert text={service.error} retry={service.reload} />
      </div>
    </details>
  );
}
