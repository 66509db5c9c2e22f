import type { Schemas } from 'marbled/client';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useAction, useLoad } from '../shell/hooks.js';
import { api } from '../shell/session.js';
import { Alert, Check, Field, Form } from '../shell/widgets.js';

export function Email({ hasLogin }: { hasLogin: boolean }): JSX.Element {
  const { value, error, reload } = useLoad((signal) => api().myEmail({ signal }), []);
  const isUnverified = Boolean(value?.pendingAddress ?? (value?.address && !value.verified));
  // The link is opened in another tab or app, from which the player comes back here.
  useEffect(() => {
    if (!isUnverified) return undefined;
    addEventListener('focus', reload);
    return () => removeEventListener('focus', reload);
  }, [isUnverified]);
  return (
    <section class="panel" aria-label="Email">
      <h2>Email</h2>
      <p class="muted">
        A verified address hears of your games and{hasLogin ? '' : ', once you have a login,'} can
        reset your password.
      </p>
      {value && (
        <Address key={value.pendingAddress ?? value.address} saved={value} onChanged={reload} />
      )}
      <Alert text={error} retry={reload} />
    </section>
  );
}

function Address({
  saved,
  onChanged,
}: {
  saved: Schemas['Email'];
  onChanged: () => void;
}): JSX.Element {
  const latest = saved.pendingAddress ?? saved.address;
  const [address, setAddress] = useState(latest ?? '');
  const [notices, setNotices] = useState(saved.address === null || saved.notices);
  const [reminders, setReminders] = useState(saved.reminders);
  const { busy, error, run } = useAction();
  const isSaved = address === latest && notices === saved.notices && reminders === saved.reminders;
  const isVerified = saved.verified && address === saved.address;
  const save = (wanted: string): void =>
    run(() => api().setEmail({ address: wanted, notices, reminders }).then(onChanged));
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
          <button type="button" onClick={() => run(() => api().deleteEmail().then(onChanged))}>
            Remove the address
          </button>
        )}
      </div>
      {isSaved && <p role="status">{statusOf(saved)}</p>}
      <Alert text={error} />
    </Form>
  );
}

function statusOf({ address, verified, pendingAddress }: Schemas['Email']): string {
  if (verified && !pendingAddress) return 'This address is verified, and your choices are saved.';
  const meanwhile = pendingAddress ? ` Until then, your mail still goes to ${address}.` : '';
  return `Not verified yet: open the link that was mailed to it.${meanwhile}`;
}
