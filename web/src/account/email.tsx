import type { Schemas } from 'marbled/client';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useAction, useLoad } from '../shell/hooks.js';
import { api } from '../shell/session.js';
import { Alert, Check, Field, Form } from '../shell/widgets.js';

export function Email({ hasLogin }: { hasLogin: boolean }): JSX.Element {
  const { value, error, reload } = useLoad((signal) => api().myEmail({ signal }), []);
  const isUnverified = Boolean(value?.address && !value.verified);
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
      {value && <Address key={value.address} saved={value} onChanged={reload} />}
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
  const [address, setAddress] = useState(saved.address ?? '');
  const [notices, setNotices] = useState(saved.address === null || saved.notices);
  const [reminders, setReminders] = useState(saved.reminders);
  const { busy, error, run } = useAction();
  const isSaved =
    address === saved.address && notices === saved.notices && reminders === saved.reminders;
  const isVerified = saved.verified && address === saved.address;
  return (
    <Form
      onSubmit={() => run(() => api().setEmail({ address, notices, reminders }).then(onChanged))}
    >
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
        Mail me again when a deadline is near
      </Check>
      <div class="row">
        <button aria-disabled={busy}>
          {isVerified ? 'Save these choices' : 'Send me a link to verify it'}
        </button>
        {saved.address && (
          <button type="button" onClick={() => run(() => api().deleteEmail().then(onChanged))}>
            Remove the address
          </button>
        )}
      </div>
      {isSaved && (
        <p role="status">
          {saved.verified
            ? 'This address is verified, and your choices are saved.'
            : 'Not verified yet: open the link that was mailed to it.'}
        </p>
      )}
      <Alert text={error} />
    </Form>
  );
}
