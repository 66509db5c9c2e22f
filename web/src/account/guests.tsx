import type { Me } from 'marbled/client';
import type { JSX } from 'preact';
import { useAction } from '../shell/hooks.js';
import { go } from '../shell/routes.js';
import {
  api,
  checkPlayer,
  currentPlayer,
  endSession,
  guestsAside,
  type Identity,
  setPlayer,
  usePlayer,
} from '../shell/session.js';
import { useShared } from '../shell/shared.js';
import { Alert } from '../shell/widgets.js';
import { say } from '../words/say.js';

/** A guest has nothing to sign in with on another device. */
export function isGuest({ login, oidc }: Me): boolean {
  return login === null && oidc === null;
}

export async function switchTo(next: Identity): Promise<void> {
  const leaving = currentPlayer();
  // If that cannot be found out, keeping a token too many is the lesser harm.
  const me =
    leaving &&
    (await api()
      .me()
      .catch(() => null));
  const canReturn = me !== null && !isGuest(me);
  const aside = [...guestsAside.value, ...(leaving && !canReturn ? [leaving] : [])];
  guestsAside.set(aside.filter(({ id }) => id !== next.id));
  // Or it would stay among that player's devices for ever. Failing that is no reason to stop.
  if (canReturn) await endSession().catch(() => undefined);
  setPlayer(next);
  void checkPlayer();
}

export function Guests(): JSX.Element | null {
  const { error, run } = useAction(usePlayer());
  const guests = useShared(guestsAside);
  if (guests.length === 0) return null;
  return (
    <section class="panel" aria-label={say('account.guests')}>
      <h2>{say('account.guests.title')}</h2>
      <p class="muted">{say('account.guests.about')}</p>
      {guests.map((guest) => (
        <button key={guest.id} onClick={() => run(() => switchTo(guest).then(() => go('#/')))}>
          {say('account.guests.goOn', { name: guest.name })}
        </button>
      ))}
      <Alert text={error} />
    </section>
  );
}
