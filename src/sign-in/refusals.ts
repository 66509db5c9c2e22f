import { ApiError } from '../platform/errors.js';
import { message } from '../platform/words/message.js';

/** A player is told the same for each of these. The `reason` is for whoever sets the provider up. */
export type TokenFlaw =
  | 'NO_PROVIDER'
  | 'NOT_AN_ID_TOKEN'
  | 'BAD_ALGORITHM'
  | 'BAD_SIGNATURE'
  | 'WRONG_ISSUER'
  | 'WRONG_AUDIENCE'
  | 'EXPIRED'
  | 'NOT_YET_VALID'
  | 'BAD_SUBJECT'
  | 'ACCOUNT_CHANGED'
  | 'FLOW_FAILED';

export function refusedToken(reason: TokenFlaw): ApiError {
  return new ApiError('UNAUTHENTICATED', message('oidc.refused'), { reason });
}

export function providerDown(retryAfter: number): ApiError {
  return new ApiError('UNAVAILABLE', message('oidc.down'), { retryAfter });
}
