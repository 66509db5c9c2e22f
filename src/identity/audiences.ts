import type { AccessPolicy } from '../platform/api/access.js';
import { ApiError } from '../platform/errors.js';
import { message } from '../platform/words/message.js';
import { NOBODY } from './principal.js';
import type { Visitor } from './caller.js';

/** Refuses a caller whom a handler is not for. It looks at nothing that the request names. */
export function requireAudience(
  { audience, needsLastingToken, evenIfClosed }: AccessPolicy,
  { kind, credential, needsCode }: Pick<Visitor, 'kind' | 'credential' | 'needsCode'> = NOBODY,
): void {
  if (needsCode && !evenIfClosed) throw new ApiError('UNAUTHENTICATED', message('token.private'));
  if (audience === 'anyone') return;
  if (kind === 'nobody') {
    const detail =
      audience === 'application' ? 'This needs an application’s key.' : message('token.needed');
    throw new ApiError('UNAUTHENTICATED', detail);
  }
  if ((audience === 'operator' || audience === 'monitor') !== (kind === 'operator'))
    throw new ApiError('FORBIDDEN', 'The admin token is for the admin API, and no other is.');
  if (audience === 'application' && kind !== 'application')
    throw new ApiError('FORBIDDEN', 'This needs an application’s key, with no Act-As.');
  if (audience === 'player' && kind !== 'player')
    throw new ApiError('FORBIDDEN', 'This is for players. Send Act-As with the key.');
  if (needsLastingToken && credential?.expiresAt)
    throw new ApiError('FORBIDDEN', message('token.shortLived'));
}
