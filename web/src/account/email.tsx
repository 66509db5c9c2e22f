import type { Schemas } from 'marbled/client';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { refresh, useResource } from '../shell/cache.js';
import { type Action, useAction } from '../shell/hooks.js';
import { api } from '../shell/session.js';
import { Alert, Check, Field, Form, Result } from '../shell/widgets.js';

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
  // It outlasts the form, which begins anew with each address.
  const action = useAction();
  return (
    <section class="panel" aria-label="Email">
      <h2>Email</h2>
      <p class="muted">
        A verified address hears of your games and{hasLogin ? '' : ', once you have a login,'} can
        reset your password.
      </p>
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
        : `A link is being mailed to ${wanted}. If none comes, check the address and send it again.`,
    );
  return (
    <Form onSubmit={() => save(address)}>
      <Field
        label="Address"
        type="email"
        autocomplete="email"
        required
        value={address}
        onInput={({ currentTarget }) => setAddress(currentTarget.value)}
      />
      <Check checked={notices} onChange={setNotices}>
        Mail me news of my games
      </Check>
      <Check checked={reminders} onChange={setReminders}>
        Remind me when a deadline is near
      </Check>
      <div class="row">
        <button aria-disabled={busy}>
          {isVerified ? 'Save these choices' : 'Send me a link to verify it'}
        </button>
        {saved.pendingAddress && (
          <button type="button" onClick={() => save(saved.address ?? '')}>
            Keep my old address
          </button>
        )}
        {saved.address && (
          <button type="button" onClick={() => run(() => api().deleteEmail())}>
            Remove the address
          </button>
        )}
      </div>
      {isSaved && <p role="status">{statusOf(saved)}</p>}
    </Form>
  );
}

function statusOf({ address, verified, pendingAddress }: Schemas['Email']): string {
  if (verified && !pendingAddress) return 'This address is verified, and your choices are saved.';
  return pendingAddress
    ? `Not verified yet. Until it is, your mail still goes to ${address}.`
    : 'Not verified yet, so no news of your games is sent to it.';
}
