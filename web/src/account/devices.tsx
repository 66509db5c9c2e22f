import type { JSX } from 'preact';
import { useResource } from '../shell/cache.js';
import { useAction } from '../shell/hooks.js';
import { api } from '../shell/session.js';
import { Alert } from '../shell/widgets.js';
import { moment } from '../text/times.js';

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

/** Enough for a player to tell their devices apart, such as "Firefox on Android". */
export function deviceName(): string {
  const among = (names: Record<string, string>): string | undefined =>
    Object.entries(names).find(([mark]) => navigator.userAgent.includes(mark))?.[1];
  return [among(BROWSERS) ?? 'A browser', among(SYSTEMS)].filter(Boolean).join(' on ');
}

export function Devices(): JSX.Element {
  const { error, run } = useAction();
  const tokens = useResource({
    key: ['tokens'],
    read: (signal) => api().myTokens({}, { signal }).all(),
  });
  return (
    <section class="panel" aria-label="Devices">
      <h2>Devices</h2>
      <ul class="items">
        {tokens.value?.map(({ id, label, current, createdAt }) => (
          <li key={id}>
            <span class="about">
              <bdi>{label ?? 'Where you first played'}</bdi>
              <small>since {moment(createdAt)}</small>
            </span>
            {current ? (
              <small>This device</small>
            ) : (
              <button onClick={() => run(() => api().revokeToken(id))}>Sign it out</button>
            )}
          </li>
        ))}
      </ul>
      {tokens.value && tokens.value.length > 2 && (
        <button onClick={() => run(() => api().revokeOtherTokens())}>
          Sign out all the others
        </button>
      )}
      <Alert text={error} />
      <Alert text={tokens.error} retry={tokens.reload} />
    </section>
  );
}
