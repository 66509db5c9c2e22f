import type { Me } from 'marbled/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useAction } from '../shell/hooks.js';
import { api } from '../shell/session.js';
import { Check, Field, Form, Result } from '../shell/widgets.js';
import { sentences } from '../text/joining.js';
import { say } from '../words/say.js';

/** Gives a guest a login, or changes the password. */
export function Login({ me }: { me: Me }): JSX.Element {
  const action = useAction();
  const [signOutOthers, setSignOutOthers] = useState(true);
  const save = (login: string, password: string): void =>
    action.run(
      () => api().setCredentials({ login, password, signOutOthers }),
      sentences(
        say('account.login.saved', { login }),
        me.login && signOutOthers && say('account.login.othersOut'),
      ),
    );
  return (
    <section class="panel" aria-label={say('account.login.yours')}>
      <h2>
        {me.login ? say('account.login.signedIn', { login: me.login }) : say('account.login.offer')}
      </h2>
      <Form onSubmit={(field) => save(field('login'), field('password'))}>
        <Credentials password="new-password" login={me.login ?? ''} />
        {me.login && (
          <Check checked={signOutOthers} onChange={setSignOutOthers}>
            {say('account.login.signOutOthers')}
          </Check>
        )}
        <button class="primary">{say('account.login.save')}</button>
      </Form>
      <Result of={action} />
    </section>
  );
}

interface CredentialsProps {
  readonly password: 'current-password' | 'new-password';
  readonly login?: string;
}

export function Credentials({ password, login }: CredentialsProps): JSX.Element {
  return (
    <div class="fields">
      <Field
        label={say('account.login')}
        name="login"
        defaultValue={login}
        autocomplete="username"
        autocapitalize="none"
        required
      />
      <Field
        label={say('account.password')}
        name="password"
        type="password"
        autocomplete={password}
        required
      />
    </div>
  );
}
