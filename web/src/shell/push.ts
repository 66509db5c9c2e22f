/** This browser's side of Web Push. */
import { say } from '../words/say.js';
import { PlainError } from './failures.js';

/** Not so on plain http, nor on an iPhone until the page is on its home screen. */
export const canPush = 'serviceWorker' in navigator && 'PushManager' in window;

export async function currentSubscription(): Promise<PushSubscription | null> {
  const registration = canPush ? await navigator.serviceWorker.getRegistration() : undefined;
  return (await registration?.pushManager.getSubscription()) ?? null;
}

export async function subscribe(applicationServerKey: string): Promise<PushSubscription> {
  if ((await Notification.requestPermission()) !== 'granted')
    throw new PlainError(say('shell.pushRefused'));

  const { pushManager } = await navigator.serviceWorker.ready;
  // One that is left over may be another player's, or for another key.
  await dropSubscription();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** The service forgets a subscription by itself, once its push service says that it is gone. */
export async function dropSubscription(): Promise<void> {
  await currentSubscription()
    .then((subscription) => subscription?.unsubscribe())
    .catch(() => undefined);
}
