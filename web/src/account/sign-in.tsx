import type { JSX } from 'preact';
import { useAction } from '../shell/hooks.js';
import { go } from '../shell/routes.js';
import { api, type Identity } from '../shell/session.js';
import { Alert, Form } from '../shell/widgets.js';
import { deviceName } from './devices.js';
import { Forgotten } from './forgotten.js';
import { switchTo } from './guests.js';
import { Credentials } from './login.js';

interface Props {
  readonly then: string;
  /** Who this browser has been playing as. */
  readonly guest?: Identity;
}

export function SignIn({ then, guest }: Props): JSX.Element {
  const { error, run } = useAction();
  const signIn = async (login: string, password: string): Promise<void> => {
    const input = { login, password, label: deviceName(), evenIfBanned: true };
    await switchTo(await api().withToken(null).signIn(input));
    go(then);
  };
  return (
    <section class="panel" aria-label="Sign in">
      {guest ? <h2>Already have a login?</h2> : <h1>Sign in</h1>}
      <p class="muted">
        {guest
          ? `The games that you played as ${guest.name} stay with that guest. This browser keeps it, and you can go back to it from this page.`
          : 'You need no account to play. Begin a game as a guest, and set a login here later to go on from another device.'}
      </p>
      <Form onSubmit={(field) => run(() => signIn(field('login'), field('password')))}>
        <Credentials password="current-password" />
        <button class={guest ? '' : 'primary'}>Sign in</button>
        <Alert text={error} />
      </Form>
      <Forgotten onRecovered={(player) => switchTo(player).then(() => go('#/account'))} />
    </section>
  );
}
