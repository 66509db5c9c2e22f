import type { Me } from 'marbled/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useAction } from '../shell/hooks.js';
import { api } from '../shell/session.js';
import { Alert, Check, Field, Form } from '../shell/widgets.js';

/** Gives a guest a login, or changes the password. */
export function Login({ me, onSaved }: { me: Me; onSaved: () => void }): JSX.Element {
  const { error, run } = useAction();
  const [done, setDone] = useState('');
  const [signOutOthers, setSignOutOthers] = useState(true);
  const save = async (login: string, password: string): Promise<void> => {
    setDone('');
    await api().setCredentials({ login, password, signOutOthers });
    const others = me.login && signOutOthers ? ' Your other devices are signed out.' : '';
    setDone(`You can now sign in as ${login} on any device.${others}`);
    onSaved();
  };
  return (
    <section class="panel" aria-label="Your login">
      <h2>{me.login ? `Signed in as ${me.login}` : 'Play from other devices'}</h2>
      <Form onSubmit={(field) => run(() => save(field('login'), field('password')))}>
        <Credentials password="new-password" login={me.login ?? ''} />
        {me.login && (
          <Check checked={signOutOthers} onChange={setSignOutOthers}>
            Sign out my other devices
          </Check>
        )}
        <button class="primary">Save login and password</button>
      </Form>
      {done && <p role="status">{done}</p>}
      <Alert text={error} />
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
