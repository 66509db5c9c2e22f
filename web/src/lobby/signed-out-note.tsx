import type { JSX } from 'preact';
import { accountLink } from '../shell/routes.js';
import { wasSignedOut } from '../shell/session.js';
import { useShared } from '../shell/shared.js';
import { say } from '../words/say.js';

export function SignedOutNote(): JSX.Element | null {
  if (!useShared(wasSignedOut)) return null;
  return (
    <p class="warning" role="status">
      {say('lobby.signedOut')} <a href={accountLink()}>{say('lobby.signInAgain')}</a>
    </p>
  );
}
