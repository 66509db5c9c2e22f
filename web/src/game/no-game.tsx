import type { JSX } from 'preact';
import { useTitle } from '../shell/hooks.js';
import { accountLink } from '../shell/routes.js';
import { usePlayer, wasSignedOut } from '../shell/session.js';
import { useShared } from '../shell/shared.js';
import { sitterIn } from '../shell/sightings.js';

const REASONS = {
  signedOutElsewhere: [
    'You were signed out',
    'This browser was signed out from another device, or by a new password. Sign in again, and you come back here.',
  ],
  signedOut: [
    'Sign in to go on',
    'If this link is to one of your games, sign in and you come back here. If you played as a guest, open it in the browser that you played in.',
  ],
  lostSeat: [
    'You no longer have a seat here',
    'You left this table, or its host freed your seat. To sit down again, ask the host for its link.',
  ],
  otherPlayer: [
    'You played this game as someone else',
    'Sign in as that player, or go back to that guest, and open this link again.',
  ],
  unknown: [
    'This link shows you no game',
    'It may be cut short or out of date, or meant for another player. Ask whoever sent it for a link to join or to watch, or sign in as the player that it is for.',
  ],
} as const;

/** The reason comes only from what this browser has seen, so a stranger learns nothing of the game. */
export function NoGame({ id }: { id: string }): JSX.Element {
  const reason = reasonFor(usePlayer()?.id, sitterIn(id), useShared(wasSignedOut));
  const [title, text] = REASONS[reason];
  useTitle(title);
  return (
    <section class="panel narrow">
      <h1>{title}</h1>
      <p>{text}</p>
      <div class="row">
        {reason === 'lostSeat' ? (
          <a class="button primary" href="#/new">
            Set up a table of your own
          </a>
        ) : (
          <a class="button primary" href={accountLink()}>
            Go to sign-in
          </a>
        )}
        <a class="button" href="#/">
          Back to the lobby
        </a>
      </div>
    </section>
  );
}

function reasonFor(
  playerId: string | undefined,
  sitterId: string | null,
  isPutOut: boolean,
): keyof typeof REASONS {
  if (!playerId) return isPutOut ? 'signedOutElsewhere' : 'signedOut';
  if (!sitterId) return 'unknown';
  return sitterId === playerId ? 'lostSeat' : 'otherPlayer';
}
