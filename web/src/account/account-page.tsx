import { isApiError } from 'marbled/client';
import type { JSX } from 'preact';
import { useResource } from '../shell/cache.js';
import { useAction, useTitle } from '../shell/hooks.js';
import { ME, SERVICE, statsOf } from '../shell/resources.js';
import { linkTo } from '../shell/routes.js';
import { type Identity, api, endSession, setPlayer, usePlayer } from '../shell/session.js';
import { ThemeField } from '../shell/theme.js';
import { Alert, Field, Form, Result, Risky } from '../shell/widgets.js';
import { TipsSwitch } from '../teach/coach.js';
import { counted } from '../text/words.js';
import { Blocks } from './blocks.js';
import { Devices } from './devices.js';
import { Email } from './email.js';
import { Guests } from './guests.js';
import { Login } from './login.js';
import { MyData } from './my-data.js';
import { Push } from './push.js';
import { Schedule } from './schedule.js';
import { SignIn } from './sign-in.js';

/** `then` is where signing in leads. */
export function AccountPage({ then }: { then: string }): JSX.Element {
  const player = usePlayer();
  useTitle(player ? 'Your account' : 'Sign in');
  return (
    <div class="narrow sheets">
      {player ? <Account key={player.id} player={player} then={then} /> : <SignIn then={then} />}
      <Guests />
      <section class="panel" aria-label="This browser">
        <h2>This browser</h2>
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
        <h1>Your account</h1>
        {stats && (
          <p class="muted">
            {counted(stats.games, 'game')} · {counted(stats.wins, 'win')} ·{' '}
            {counted(stats.captures, 'capture')} ·{' '}
            <a href={linkTo('players', player.id)}>Profile and ratings</a>
          </p>
        )}
        <Form onSubmit={(field) => action.run(() => rename(field('name')), 'Your name is saved.')}>
          <div class="share">
            <Field label="Your name" name="name" defaultValue={player.name} required />
            <button>Save the name</button>
          </div>
        </Form>
        <Result of={action} />
        <Alert text={me.error} retry={me.reload} />
      </section>
      {me.value && (
        <>
          <Login me={me.value} />
          {me.value.login === null && <SignIn then={then} guest={player} />}
          <Devices />
          <Alert text={service.error} retry={service.reload} />
          {features?.email && <Email hasLogin={me.value.login !== null} />}
          {pushPublicKey && <Push publicKey={pushPublicKey} />}
          <Schedule />
          <Blocks />
          <MyData />
          <Leaving hasLogin={me.value.login !== null} />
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
        <h1>Your account is banned</h1>
        <p>
          Whoever runs this site has banned this account from playing. You can still download your
          data, and delete the account.
        </p>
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
        <button onClick={() => run(signOut)}>Sign out</button>
      ) : (
        <Risky
          label="Sign out"
          warning={
            hasLogin === null
              ? 'Without a login, you could not get back to this page.'
              : 'You have no login, so you could not get back to your games.'
          }
          onConfirm={() => run(signOut)}
        />
      )}
      <Risky
        label="Delete my account"
        warning="Your games are resigned and your name is removed for good."
        onConfirm={() => run(remove)}
      />
      <Alert text={error} />
    </div>
  );
}
