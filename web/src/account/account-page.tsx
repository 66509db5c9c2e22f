import { isApiError } from 'marbled/client';
import type { JSX } from 'preact';
import { useResource } from '../shell/cache.js';
import { useAction, useTitle } from '../shell/hooks.js';
import { ME, SERVICE, statsOf } from '../shell/resources.js';
import { linkTo } from '../shell/routes.js';
import { api, endSession, type Identity, setPlayer, usePlayer } from '../shell/session.js';
import { ThemeField } from '../shell/theme.js';
import { Alert, Field, Form, Result, Risky } from '../shell/widgets.js';
import { TipsSwitch } from '../teach/coach.js';
import { dotted } from '../text/joining.js';
import { say } from '../words/say.js';
import { Blocks } from './blocks.js';
import { Devices } from './devices.js';
import { Email } from './email.js';
import { Guests, isGuest } from './guests.js';
import { Login } from './login.js';
import { MyData } from './my-data.js';
import { ProviderLink } from './provider.js';
import { Push } from './push.js';
import { Schedule } from './schedule.js';
import { SignIn } from './sign-in.js';

/** `then` is where signing in leads. */
export function AccountPage({ then }: { then: string }): JSX.Element {
  const player = usePlayer();
  useTitle(say(player ? 'account.title' : 'shell.signIn'));
  return (
    <div class="narrow sheets">
      {player ? <Account key={player.id} player={player} then={then} /> : <SignIn then={then} />}
      <Guests />
      <section class="panel" aria-label={say('account.thisBrowser')}>
        <h2>{say('account.thisBrowser')}</h2>
        <ThemeField />
        <TipsSwitch />
      </section>
    </div>
  );
}

function Account({ player, then }: { player: Identity; then: string }): JSX.Element {
  const action = useAction();
  const me = useResource(ME);
  const service = useResource(SERVICE);
  const { features, pushPublicKey } = service.value ?? {};
  const stats = useResource(statsOf(player.id)).value;

  const rename = async (wanted: string): Promise<void> => {
    const { name } = await api().renameMe({ name: wanted });
    setPlayer({ ...player, name });
  };
  if (isApiError(me.fault, 'BANNED')) return <Banned />;
  return (
    <>
      <section class="panel">
        <h1>{say('account.title')}</h1>
        {stats && (
          <p class="muted">
            {dotted(
              say('account.games', { count: stats.games }),
              say('account.wins', { count: stats.wins }),
              say('account.captures', { count: stats.captures }),
            )}
            {' · '}
            <a href={linkTo('players', player.id)}>{say('account.profile')}</a>
          </p>
        )}
        <Form
          onSubmit={(field) => action.run(() => rename(field('name')), say('account.nameSaved'))}
        >
          <div class="share">
            <Field label={say('shell.yourName')} name="name" defaultValue={player.name} required />
            <button>{say('account.saveName')}</button>
          </div>
        </Form>
        <Result of={action} />
        <Alert text={me.error} retry={me.reload} />
      </section>
      {me.value && (
        <>
          <ProviderLink me={me.value} then={then} />
          <Login me={me.value} />
          {isGuest(me.value) && <SignIn then={then} guest={player} />}
          <Devices />
          <Alert text={service.error} retry={service.reload} />
          {features?.email && <Email hasLogin={me.value.login !== null} />}
          {pushPublicKey && <Push publicKey={pushPublicKey} />}
          <Schedule />
          <Blocks />
          <MyData />
          <Leaving hasLogin={!isGuest(me.value)} />
        </>
      )}
    </>
  );
}

function unlessBanned(error: unknown): void {
  if (!isApiError(error, 'BANNED')) throw error;
}

function Banned(): JSX.Element {
  return (
    <>
      <section class="panel">
        <h1>{say('account.banned')}</h1>
        <p>{say('account.banned.about')}</p>
      </section>
      <MyData />
      <Leaving hasLogin={null} />
    </>
  );
}

/** Whether a banned player has a login cannot be read, and `hasLogin` is then null. */
function Leaving({ hasLogin }: { hasLogin: boolean | null }): JSX.Element {
  const { error, run } = useAction();
  const signOut = async (): Promise<void> => {
    await endSession().catch(unlessBanned);
    setPlayer(null);
  };
  const remove = async (): Promise<void> => {
    await api().deleteMe();
    setPlayer(null);
  };
  return (
    <div class="row">
      {hasLogin ? (
        <button onClick={() => run(signOut)}>{say('account.signOut')}</button>
      ) : (
        <Risky
          label={say('account.signOut')}
          yes={say('account.signOut.yes')}
          warning={say(hasLogin === null ? 'account.signOut.ifNoLogin' : 'account.signOut.noLogin')}
          onConfirm={() => run(signOut)}
        />
      )}
      <Risky
        label={say('account.delete')}
        yes={say('account.delete.yes')}
        warning={say('account.delete.warning')}
        onConfirm={() => run(remove)}
      />
      <Alert text={error} />
    </div>
  );
}
