import { ConnectionError, isApiError } from 'marbled/client';
import { go } from './routes.js';
import { refreshPlayer } from './session.js';

/** Whether no verdict came, so that the request may have been carried out, and may work if repeated. */
export function isUnanswered(error: unknown): boolean {
  if (!isApiError(error)) return error instanceof ConnectionError;
  return error.status >= 500 || error.status === 408;
}

/** The sentence to show for a failure. A refused token also has the session checked. */
export function reported(error: unknown): string {
  if (isApiError(error, 'UNAUTHENTICATED')) void refreshPlayer();
  // The account page has all that a banned player can still do.
  if (isApiError(error, 'BANNED')) go('#/account');
  if (isUnanswered(error)) return 'No answer came from the service. Check your connection.';
  if (isApiError(error, 'STALE_VERSION')) return 'The game moved on while you were choosing.';
  if (isApiError(error, 'UNEXPECTED_RESPONSE')) return 'The request did not reach the service.';
  return error instanceof Error ? error.message : 'Something went wrong.';
}
