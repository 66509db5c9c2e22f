import type { JSX } from 'preact';
import { useResource } from '../shell/cache.js';
import { useTitle } from '../shell/hooks.js';
import { SERVICE } from '../shell/resources.js';
import type { Route } from '../shell/routes.js';
import { usePlayer } from '../shell/session.js';
import { SignedOutNote } from '../lobby/signed-out-note.js';
import { say } from '../words/say.js';
import { SignIn } from './sign-in.js';

/** The pages that need the service, where no code opens them. */
const FOR_PLAYERS = ['', 'new', 'rules', 'queue', 'leaders', 'players', 'tournaments'];

/** Whether the reader must sign in to have any use of a page, since registration is not open. */
export function useIsShutOut({ page, query }: Pick<Route, 'page' | 'query'>): boolean {
  const isStranger = usePlayer() === null;
  const isInvited = page === 'join' || (page === 'tournaments' && query.has('invite'));
  const isWatching = page === 'tournaments' && query.has('watch');
  const needsPlayer = FOR_PLAYERS.includes(page) && !isInvited && !isWatching;
  const enabled = isStranger && (needsPlayer || isInvited);
  const { registration = 'open' } = useResource({ ...SERVICE, enabled }).value ?? {};
  return enabled && registration !== 'open' && (needsPlayer || registration !== 'invite');
}

/** Stands in for such a page, and leads on to it. */
export function PrivateService(): JSX.Element {
  useTitle(say('shell.signIn'));
  return (
    <div class="narrow sheets">
      <SignedOutNote />
      <SignIn then={location.hash || '#/'} />
      <div class="row centred">
        <a class="button" href="#/course">
          {say('lobby.course')}
        </a>
        <a class="button" href="#/local">
          {say('lobby.offline')}
        </a>
      </div>
    </div>
  );
}
