import type { SignedInPlayer } from 'marbled/client';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useAction, useLoad, useTitle } from '../shell/hooks.js';
import { go } from '../shell/routes.js';
import { api, setPlayer, usePlayer } from '../shell/session.js';
import { Alert, Form, Risky } from '../shell/widgets.js';
import { counted } from '../text/words.js';

export function AccountPage(): JSX.Element {
  const player = usePlayer();
  useTitle(player ? 'Your account' : 'Sign in');
  return player ? <Account key={player.id} player={player} /> : <SignIn />;
}

function SignIn(): JSX.Element {
  const { error, run } = useAction();
  const signIn = async (login: string, password: string): Promise<void> => {
    setPlayer(await api().signIn({ login, password, label: 'Web client' }));
    go('#/');
  };
  return (
    <section class="panel narrow">
      <h1>Sign in</h1>
      <p class="muted">
        You need no account to play. Begin a game as a guest, and set a login here later to go on
        from another device.
      </p>
      <Form onSubmit={(field) => run(() => signIn(field('login'), field('password')))}>
        <Credentials password="current-password" />
        <button class="primary">Sign in</button>
        <Alert text={error} />
      </Form>
    </section>
  );
}

function Account({ player }: { player: SignedInPlayer }): JSX.Element {
  const { error, run } = useAction();
  const [done, setDone] = useState('');
  const me = useLoad((signal) => api().me({ signal }), [done]).value;
  const stats = useLoad((signal) => api().playerStats(player.id, { signal }), []).value;

  const rename = async (wanted: string): Promise<void> => {
    const { name } = await api().renameMe({ name: wanted });
    setPlayer({ ...player, name });
    setDone('Your name is saved.');
  };
  const secure = async (login: string, password: string): Promise<void> => {
    await api().setCredentials({ login, password });
    setDone(`You can now sign in as ${login} on any device.`);
  };
  const signOut = async (): Promise<void> => {
    for await (const { id, current } of api().myTokens()) {
      if (!current) continue;
      await api().revokeToken(id);
      break;
    }
    setPlayer(null);
  };

  return (
    <section class="panel narrow">
      <h1>Your account</h1>
      {stats && (
        <p class="muted">
          {counted(stats.games, 'game')} · {counted(stats.wins, 'win')} ·{' '}
          {counted(stats.captures, 'capture')}
        </p>
      )}
      <Form onSubmit={(field) => run(() => rename(field('name')))}>
        <div class="share">
          <label class="field">
            <span>Your name</span>
            <input name="name" defaultValue={player.name} required />
          </label>
          <button>Save the name</button>
        </div>
      </Form>
      <h2>{me?.login ? `Signed in as ${me.login}` : 'Play from other devices'}</h2>
      <Form onSubmit={(field) => run(() => secure(field('login'), field('password')))}>
        <Credentials password="new-password" />
        <button class="primary">Save login and password</button>
      </Form>
      <p role="status">{done}</p>
      <Alert text={error} />
      <div class="row">
        {me?.login ? (
          <button onClick={() => run(signOut)}>Sign out</button>
        ) : (
          <Risky
            label="Sign out"
            warning="You have no login, so you could not get back to your games."
            onConfirm={() => run(signOut)}
          />
        )}
        <Risky
          label="Delete my account"
          warning="Your games are resigned and your name is removed for good."
          onConfirm={() =>
            run(() =>
              api()
                .deleteMe()
                .then(() => setPlayer(null)),
            )
          }
        />
      </div>
    </section>
  );
}

function Credentials({ password }: { password: 'current-password' | 'new-password' }): JSX.Element {
  return (
    <div class="fields">
      <label class="field">
        <span>Login</span>
        <input name="login" autocomplete="username" autocapitalize="none" required />
      </label>
      <label class="field">
        <span>Password</span>
        <input name="password" type="password" autocomplete={password} required />
      </label>
    </div>
  );
}
