/** A guest is nothing but a token, so one that gives way to another player is put aside, not dropped. */
import type { SignedInPlayer } from 'marbled/client';
import type { JSX } from 'preact';
import { useAction } from '../shell/hooks.js';
import { go } from '../shell/routes.js';
import { api, currentPlayer, endSession, setPlayer, usePlayer } from '../shell/session.js';
import { keep, recall } from '../shell/storage.js';
import { Alert } from '../shell/widgets.js';

function guestsAside(): SignedInPlayer[] {
  return recall<SignedInPlayer[]>('guests') ?? [];
}

export async function switchTo(next: SignedInPlayer): Promise<void> {
  const leaving = currentPlayer();
  // If that cannot be found out, keeping a token too many is the lesser harm.
  const me =
    leaving &&
    (await api()
      .me()
      .catch(() => null));
  const aside = [...guestsAside(), ...(leaving && !me?.login ? [leaving] : [])];
  keep(
    'guests',
    aside.filter(({ id }) => id !== next.id),
  );
  // Or it would stay among that player's devices for ever. Failing that is no reason to stop.
  if (me?.login) await endSession().catch(() => undefined);
  setPlayer(next);
}

export function Guests(): JSX.Element | null {
  const { error, run } = useAction(usePlayer());
  const guests = guestsAside();
  if (guests.length === 0) return null;
  return (
    <section class="panel" aria-label="Guests">
      <h2>Guests in this browser</h2>
      <p class="muted">Each has games of its own. To come back from one, sign in again.</p>
      {guests.map((guest) => (
        <button key={guest.id} onClick={() => run(() => switchTo(guest).then(() => go('#/')))}>
          Go on as {guest.name}
        </button>
      ))}
      <Alert text={error} />
    </section>
  );
}
