import type { Me } from 'marbled/client';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useResource } from '../shell/cache.js';
import { reported } from '../shell/failures.js';
import { useAction, useTitle } from '../shell/hooks.js';
import { SERVICE } from '../shell/resources.js';
import { api } from '../shell/session.js';
import { Alert, Pending, Risky } from '../shell/widgets.js';
import { say } from '../words/say.js';
import { arrive, leaveForProvider } from './provider-flow.js';

/** "Sign in with…", where the service has a provider. */
export function ProviderButton({ then }: { then: string }): JSX.Element | null {
  const oidc = useResource(SERVICE).value?.oidc;
  const { error, run } = useAction();
  if (!oidc) return null;
  return (
    <>
      <button class="primary" onClick={() => run(() => leaveForProvider(then, false))}>
        {say('account.provider.signIn', { provider: oidc.name })}
      </button>
      <Alert text={error} />
    </>
  );
}

/** Links the player to an account at the provider, or unlinks them. */
export function ProviderLink({ me, then }: { me: Me; then: string }): JSX.Element | null {
  const oidc = useResource(SERVICE).value?.oidc;
  const { error, run } = useAction();
  if (!oidc) return null;
  const [provider, isGuest] = [oidc.name, me.login === null];
  // The provider may spell its own address with a slash at the end.
  const isLinked = me.oidc !== null && new URL(me.oidc.issuer).href === new URL(oidc.issuer).href;
  return (
    <section class="panel" aria-label={provider}>
      <h2 dir="auto">{provider}</h2>
      <p class="muted">
        {say(isLinked ? 'account.provider.linked' : 'account.provider.about', { provider })}
      </p>
      {isLinked ? (
        <Risky
          label={say('account.provider.unlink')}
          yes={say('account.provider.unlink.yes')}
          warning={say('account.provider.unlink.warning', { provider })}
          onConfirm={() => run(() => api().unlinkOidc())}
        />
      ) : (
        <button onClick={() => run(() => leaveForProvider(isGuest ? then : '#/account', isGuest))}>
          {say('account.provider.signIn', { provider })}
        </button>
      )}
      <Alert text={error} />
    </section>
  );
}

/** Where the provider sends the browser back to. */
export function ArrivalPage(): JSX.Element {
  const [error, setError] = useState<string | null>(null);
  useTitle(say('shell.signIn'));
  useEffect(() => {
    arrive().then(
      // It comes from an address, and must not lead out of this client.
      (then) => location.replace(then.startsWith('#') ? then : '#/'),
      (failure: unknown) => setError(reported(failure)),
    );
  }, []);
  if (error === null) return <Pending error={null} />;
  return (
    <section class="panel narrow">
      <h1>{say('account.provider.failed')}</h1>
      <Alert text={error} />
      <a class="button primary" href="#/account">
        {say('shell.tryAgain')}
      </a>
    </section>
  );
}
