import type { JSX } from 'preact';
import { useAction } from '../shell/hooks.js';
import { go } from '../shell/routes.js';
import { api, type Identity } from '../shell/session.js';
import { Alert, Form } from '../shell/widgets.js';
import { say } from '../words/say.js';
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
    <section class="panel" aria-label={say('shell.signIn')}>
      {guest ? <h2>{say('account.signIn.hasLogin')}</h2> : <h1>{say('shell.signIn')}</h1>}
      <p class="muted">
        {guest
          ? say('account.signIn.guestStays', { name: guest.name })
          : say('account.signIn.notNeeded')}
      </p>
      <Form onSubmit={(field) => run(() => signIn(field('login'), field('password')))}>
        <Credentials password="current-password" />
        <button class={guest ? '' : 'primary'}>{say('shell.signIn')}</button>
        <Alert text={error} />
      </Form>
      <Forgotten onRecovered={(player) => switchTo(player).then(() => go('#/account'))} />
    </section>
  );
}
