import type { JSX } from 'preact';
import { useTitle } from '../shell/hooks.js';
import { accountLink } from '../shell/routes.js';
import { usePlayer, wasSignedOut } from '../shell/session.js';
import { useShared } from '../shell/shared.js';
import { sitterIn } from '../shell/sightings.js';
import { say } from '../words/say.js';

type Reason = 'signedOutElsewhere' | 'signedOut' | 'lostSeat' | 'otherPlayer' | 'unknown';

/** The reason comes only from what this browser has seen, so a stranger learns nothing of the game. */
export function NoGame({ id }: { id: string }): JSX.Element {
  const reason = reasonFor(usePlayer()?.id, sitterIn(id), useShared(wasSignedOut));
  const [title, text] = [say(`game.none.${reason}.title`), say(`game.none.${reason}`)];
  useTitle(title);
  return (
    <section class="panel narrow">
      <h1>{title}</h1>
      <p>{text}</p>
      <div class="row">
        {reason === 'lostSeat' ? (
          <a class="button primary" href="#/new">
            {say('game.none.newTable')}
          </a>
        ) : (
          <a class="button primary" href={accountLink()}>
            {say('game.none.signIn')}
          </a>
        )}
        <a class="button" href="#/">
          {say('shell.toLobby')}
        </a>
      </div>
    </section>
  );
}

function reasonFor(
  playerId: string | undefined,
  sitterId: string | null,
  isPutOut: boolean,
): Reason {
  if (!playerId) return isPutOut ? 'signedOutElsewhere' : 'signedOut';
  if (!sitterId) return 'unknown';
  return sitterId === playerId ? 'lostSeat' : 'otherPlayer';
}
