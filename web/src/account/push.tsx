import type { Schemas } from 'marbled/client';
import type { JSX } from 'preact';
import { useResource } from '../shell/cache.js';
import { useAction } from '../shell/hooks.js';
import { canPush, currentSubscription, dropSubscription, subscribe } from '../shell/push.js';
import { api } from '../shell/session.js';
import { Alert, Check } from '../shell/widgets.js';
import { moment } from '../text/times.js';
import { say } from '../words/say.js';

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
    <section class="panel" aria-label={say('account.push')}>
      <h2>{say('account.push')}</h2>
      <p class="muted">{say(canPush ? 'account.push.about' : 'account.push.impossible')}</p>
      {own && here && (
        <>
          <Check
            checked={here.reminders}
            onChange={(reminders) => change(() => save(own, reminders))}
          >
            {say('account.push.reminders')}
          </Check>
          <button
            onClick={() => change(() => api().deletePushSubscription(own).then(dropSubscription))}
          >
            {say('account.push.stopHere')}
          </button>
        </>
      )}
      {canPush && loaded.value && !here && (
        <button
          aria-disabled={busy}
          onClick={() => change(async () => save(await subscribe(publicKey), false))}
        >
          {say('account.push.start')}
        </button>
      )}
      {all.some((it) => it !== here) && (
        <ul class="items">
          {all
            .filter((it) => it !== here)
            .map((other) => (
              <li key={other.endpoint}>
                <span class="about">
                  <span>{say('account.push.other')}</span>
                  <small>{say('account.since', { when: moment(other.createdAt) })}</small>
                </span>
                <button onClick={() => change(() => api().deletePushSubscription(other))}>
                  {say('account.push.stopOther')}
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
