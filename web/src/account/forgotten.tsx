import type { JSX } from 'preact';
import { useResource } from '../shell/cache.js';
import { useAction } from '../shell/hooks.js';
import { SERVICE } from '../shell/resources.js';
import { api, type Identity } from '../shell/session.js';
import { Alert, Field, Form, Result } from '../shell/widgets.js';
import { say } from '../words/say.js';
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
    action.run(() => visitor.requestPasswordReset({ address }), say('account.forgotten.mailed'));
  const recover = async (code: string): Promise<void> =>
    onRecovered(await visitor.recoverAccount({ code, label: deviceName() }));
  return (
    <details>
      <summary>{say('account.forgotten')}</summary>
      <div class="stack">
        {service.value?.features.email && (
          <Form onSubmit={(field) => ask(field('address'))}>
            <Field
              label={say('account.forgotten.address')}
              name="address"
              type="email"
              autocomplete="email"
              required
            />
            <button>{say('account.forgotten.mail')}</button>
          </Form>
        )}

        <Form onSubmit={(field) => action.run(() => recover(field('code')))}>
          <Field label={say('account.forgotten.code')} name="code" autocomplete="off" required />
          <p class="muted">{say('account.forgotten.aboutCode')}</p>
          <button>{say('account.forgotten.useCode')}</button>
        </Form>
        <Result of={action} />
        <Alert text={service.error} retry={service.reload} />
      </div>
    </details>
  );
}
