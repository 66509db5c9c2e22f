import type { JSX } from 'preact';
import { accountLink } from '../shell/routes.js';
import { wasSignedOut } from '../shell/session.js';
import { useShared } from '../shell/shared.js';

export function SignedOutNote(): JSX.Element | null {
  if (!useShared(wasSignedOut)) return null;
  return (
    <p class="warning" role="status">
      This browser was signed out from another device, or by a new password.{' '}
      <a href={accountLink()}>Sign in again</a>
    </p>
  );
}
