import { isApiError, type SignedInPlayer } from 'marbled/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useAction, useLoad, useTitle } from '../shell/hooks.js';
import { linkTo } from '../shell/routes.js';
import { api, endSession, setPlayer, usePlayer } from '../shell/session.js';
import { Alert, Field, Form, Risky } from '../shell/widgets.js';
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
    </div>
  );
}

function Account({ player, then }: { player: SignedInPlayer; then: string }): JSX.Element {
  const { error, run } = useAction();
  const [done, setDone] = useState('');
  const me = useLoad((signal) => api().me({ signal }).catch(unlessBanned), []);
  const service = useLoad((signal) => api().service({ signal }), []);
  const { features, pushPublicKey } = service.value ?? {};
  const stats = useLoad((signal) => api().playerStats(player.id, { signal }), []).value;

  const rename = async (wanted: string): Promise<void> => {
    const { name } = await api().renameMe({ name: wanted });
    setPlayer({ ...player, name });
    setDone('Your name is saved.');
  };
  if (me.value === 'banned') return <Banned />;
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
        <Form onSubmit={(field) => run(() => rename(field('name')))}>
          <div class="share">
            <Field label="Your name" name="name" defaultValue={player.name} required />
            <button>Save the name</button>
          </div>
        </Form>
        {done && <p role="status">{done}</p>}
        <Alert text={error} />
        <Alert text={me.error} retry={me.reload} />
      </section>
      {me.value && (
        <>
          <Login me={me.value} onSaved={me.reload} />
          {me.value.login === null && <SignIn then={then} guest={player} />}
          <Devices me={me.value} />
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

function unlessBanned(error: unknown): 'banned' {
  if (isApiError(error, 'BANNED')) return 'banned';
  throw error;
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
