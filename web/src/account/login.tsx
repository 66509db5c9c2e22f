import type { Me } from 'marbled/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useAction } from '../shell/hooks.js';
import { api } from '../shell/session.js';
import { Check, Field, Form, Result } from '../shell/widgets.js';

/** Gives a guest a login, or changes the password. */
export function Login({ me }: { me: Me }): JSX.Element {
  const action = useAction();
  const [signOutOthers, setSignOutOthers] = useState(true);
  const save = (login: string, password: string): void =>
    action.run(
      () => api().setCredentials({ login, password, signOutOthers }),
      me.login && signOutOthers
        ? `You can now sign in as ${login} on any device. Your other devices are signed out.`
        : `You can now sign in as ${login} on any device.`,
    );
  return (
    <section class="panel" aria-label="Your login">
      <h2>{me.login ? `Signed in as ${me.login}` : 'Play from other devices'}</h2>
      <Form onSubmit={(field) => save(field('login'), field('password'))}>
        <Credentials password="new-password" login={me.login ?? ''} />
        {me.login && (
          <Check checked={signOutOthers} onChange={setSignOutOthers}>
            Sign out my other devices
          </Check>
        )}
        <button class="primary">Save login and password</button>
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
        label="Login"
        name="login"
        defaultValue={login}
        autocomplete="username"
        autocapitalize="none"
        required
      />
      <Field label="Password" name="password" type="password" autocomplete={password} required />
    </div>
  );
}
