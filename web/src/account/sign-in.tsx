import type { JSX } from 'preact';
import { useResource } from '../shell/cache.js';
import { useAction } from '../shell/hooks.js';
import { SERVICE } from '../shell/resources.js';
import { go } from '../shell/routes.js';
import { api, type Identity } from '../shell/session.js';
import { Alert, Field, Form } from '../shell/widgets.js';
import { say } from '../words/say.js';
import { deviceName } from './devices.js';
import { Forgotten } from './forgotten.js';
import { switchTo } from './guests.js';
import { Credentials } from './login.js';
import { ProviderButton } from './provider.js';

/** By the service's `registration`. */
const ABOUT: Readonly<Record<string, 'account.signIn.notNeeded' | 'account.signIn.invite'>> = {
  open: 'account.signIn.notNeeded',
  invite: 'account.signIn.invite',
};

interface Props {
  readonly then: string;
  /** Who this browser has been playing as. */
  readonly guest?: Identity;
}

export function SignIn({ then, guest }: Props): JSX.Element {
  const { error, run } = useAction();
  const { registration = 'open', oidc } = useResource(SERVICE).value ?? {};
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
          : say(ABOUT[registration] ?? 'account.signIn.closed')}
      </p>
      {!guest && <ProviderButton then={then} />}
      <Form onSubmit={(field) => run(() => signIn(field('login'), field('password')))}>
        <Credentials password="current-password" />
        <button class={guest || oidc ? '' : 'primary'}>{say('shell.signIn')}</button>
        <Alert text={error} />
      </Form>
      {!guest && registration !== 'open' && <FirstCode then={then} />}
      <Forgotten onRecovered={(player) => switchTo(player).then(() => go('#/account'))} />
    </section>
  );
}

/** For a newcomer whom the operator has made. Unless they were on their way somewhere, they set a login next. */
function FirstCode({ then }: { then: string }): JSX.Element {
  const { error, run } = useAction();
  const redeem = async (code: string): Promise<void> => {
    await switchTo(await api().recoverAccount({ code, label: deviceName() }));
    go(then === '#/' ? '#/account' : then);
  };
  return (
    <Form onSubmit={(field) => run(() => redeem(field('code')))}>
      <Field label={say('account.firstCode')} name="code" autocomplete="off" required />
      <button>{say('account.firstCode.use')}</button>
      <Alert text={error} />
    </Form>
  );
}
