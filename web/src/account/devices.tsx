import type { JSX } from 'preact';
import { useResource } from '../shell/cache.js';
import { useAction } from '../shell/hooks.js';
import { api } from '../shell/session.js';
import { Alert } from '../shell/widgets.js';
import { moment } from '../text/times.js';
import { say } from '../words/say.js';

/* eslint-disable marbled/no-literal-words -- These are names in every language. */
/** Each browser also claims to be those after it, and so does each system. */
const BROWSERS = { Edg: 'Edge', Firefox: 'Firefox', Chrome: 'Chrome', Safari: 'Safari' };
const SYSTEMS = {
  Android: 'Android',
  iPhone: 'iPhone',
  iPad: 'iPad',
  Mac: 'Mac',
  Windows: 'Windows',
  Linux: 'Linux',
};
/* eslint-enable marbled/no-literal-words */

/** Enough for a player to tell their devices apart, such as "Firefox on Android". */
export function deviceName(): string {
  const among = (names: Record<string, string>): string | undefined =>
    Object.entries(names).find(([mark]) => navigator.userAgent.includes(mark))?.[1];
  const [browser, system] = [among(BROWSERS) ?? say('account.device.browser'), among(SYSTEMS)];
  return system ? say('account.device.name', { browser, system }) : browser;
}

export function Devices(): JSX.Element {
  const { error, run } = useAction();
  const tokens = useResource({
    key: ['tokens'],
    read: (signal) => api().myTokens({}, { signal }).all(),
  });
  return (
    <section class="panel" aria-label={say('account.devices')}>
      <h2>{say('account.devices')}</h2>
      <ul class="items">
        {tokens.value?.map(({ id, label, current, createdAt }) => (
          <li key={id}>
            <span class="about">
              <bdi>{label ?? say('account.device.first')}</bdi>
              <small>{say('account.since', { when: moment(createdAt) })}</small>
            </span>
            {current ? (
              <small>{say('account.device.this')}</small>
            ) : (
              <button onClick={() => run(() => api().revokeToken(id))}>
                {say('account.device.signOut')}
              </button>
            )}
          </li>
        ))}
      </ul>
      {tokens.value && tokens.value.length > 2 && (
        <button onClick={() => run(() => api().revokeOtherTokens())}>
          {say('account.device.signOutOthers')}
        </button>
      )}
      <Alert text={error} />
      <Alert text={tokens.error} retry={tokens.reload} />
    </section>
  );
}
