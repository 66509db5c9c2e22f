import type { Schemas } from 'marbled/client';
import type { JSX } from 'preact';
import { useResource } from '../shell/cache.js';
import { useAction } from '../shell/hooks.js';
import { canPush, currentSubscription, dropSubscription, subscribe } from '../shell/push.js';
import { api } from '../shell/session.js';
import { Alert, Check } from '../shell/widgets.js';
import { moment } from '../text/times.js';

export function Push({ publicKey }: { publicKey: string }): JSX.Element {
  const { busy, error, run: change } = useAction();
  const loaded = useResource({
    key: ['push subscriptions'],
    read: (signal) =>
      Promise.all([currentSubscription(), api().myPushSubscriptions({}, { signal }).all()]),
  });
  const [own, all = []] = loaded.value ?? [];
  const here = all.find(({ endpoint }) => endpoint === own?.endpoint);

  const save = (subscription: PushSubscription, reminders: boolean): Promise<unknown> =>
    api().createPushSubscription({
      ...(subscription.toJSON() as Schemas['CreatePushSubscriptionInput']),
      reminders,
    });
  return (
    <section class="panel" aria-label="Notifications">
      <h2>Notifications</h2>
      <p class="muted">
        {canPush
          ? 'Hear of your turns and invitations, even while this page is closed.'
          : 'This browser cannot show them here. They need https and, on an iPhone, this page on the home screen.'}
      </p>
      {own && here && (
        <>
          <Check
            checked={here.reminders}
            onChange={(reminders) => change(() => save(own, reminders))}
          >
            Notify me again when a deadline is near
          </Check>
          <button
            onClick={() => change(() => api().deletePushSubscription(own).then(dropSubscription))}
          >
            Stop notifying this device
          </button>
        </>
      )}
      {canPush && loaded.value && !here && (
        <button
          aria-disabled={busy}
          onClick={() => change(async () => save(await subscribe(publicKey), false))}
        >
          Notify this device
        </button>
      )}
      {all.some((it) => it !== here) && (
        <ul class="items">
          {all
            .filter((it) => it !== here)
            .map((other) => (
              <li key={other.endpoint}>
                <span class="about">
                  <span>Another browser</span>
                  <small>since {moment(other.createdAt)}</small>
                </span>
                <button onClick={() => change(() => api().deletePushSubscription(other))}>
                  Stop notifying it
                </button>
              </li>
            ))}
        </ul>
      )}
      <Alert text={error} />
      <Alert text={loaded.error} retry={loaded.reload} />
    </section>
  );
}
