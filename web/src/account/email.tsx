import type { Schemas } from 'marbled/client';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { refresh, useResource } from '../shell/cache.js';
import { type Action, useAction } from '../shell/hooks.js';
import { api } from '../shell/session.js';
import { Alert, Check, Field, Form, Result } from '../shell/widgets.js';
import { say } from '../words/say.js';

export function Email({ hasLogin }: { hasLogin: boolean }): JSX.Element {
  const { value, error, reload } = useResource({
    key: ['email'],
    gcTime: 0,
    read: (signal) => api().myEmail({ signal }),
  });
  // The link is opened in another window or app, from which the player comes back here.
  useEffect(() => {
    const readAgain = (): void => refresh('email');
    addEventListener('focus', readAgain);
    return () => removeEventListener('focus', readAgain);
  }, []);
  // It outlasts the form, which begins anew with each address, but not the address's being verified.
  const action = useAction(value?.verified && value.address);
  return (
    <section class="panel" aria-label={say('account.email')}>
      <h2>{say('account.email')}</h2>
      <p class="muted">{say(hasLogin ? 'account.email.about' : 'account.email.aboutForGuest')}</p>
      {value && (
        <Address key={value.pendingAddress ?? value.address} saved={value} action={action} />
      )}
      <Result of={action} />
      <Alert text={error} retry={reload} />
    </section>
  );
}

function Address({
  saved,
  action: { busy, run },
}: {
  saved: Schemas['Email'];
  action: Action;
}): JSX.Element {
  const latest = saved.pendingAddress ?? saved.address;
  const [address, setAddress] = useState(latest ?? '');
  const [notices, setNotices] = useState(saved.address === null || saved.notices);
  const [reminders, setReminders] = useState(saved.reminders);

  const isSaved = address === latest && notices === saved.notices && reminders === saved.reminders;
  const isVerified = saved.verified && address === saved.address;
  const save = (wanted: string): void =>
    run(
      () => api().setEmail({ address: wanted, notices, reminders }),
      saved.verified && wanted === saved.address
        ? undefined
        : say('account.email.mailing', { address: wanted }),
    );
  return (
    <Form onSubmit={() => save(address)}>
      <Field
        label={say('account.email.address')}
        type="email"
        autocomplete="email"
        required
        value={address}
        onInput={({ currentTarget }) => setAddress(currentTarget.value)}
      />
      <Check checked={notices} onChange={setNotices}>
        {say('account.email.notices')}
      </Check>
      <Check checked={reminders} onChange={setReminders}>
        {say('account.email.reminders')}
      </Check>
      <div class="row">
        <button aria-disabled={busy}>
          {say(isVerified ? 'account.email.save' : 'account.email.verify')}
        </button>
        {saved.pendingAddress && (
          <button type="button" onClick={() => save(saved.address ?? '')}>
            {say('account.email.keepOld')}
          </button>
        )}
        {saved.address && (
          <button type="button" onClick={() => run(() => api().deleteEmail())}>
            {say('account.email.remove')}
          </button>
        )}
      </div>
      {isSaved && <p role="status">{statusOf(saved)}</p>}
    </Form>
  );
}

function statusOf({ address, verified, pendingAddress }: Schemas['Email']): string {
  if (verified && !pendingAddress) return say('account.email.verified');
  return pendingAddress
    ? say('account.email.pending', { address })
    : say('account.email.unverified');
}
