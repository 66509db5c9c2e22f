import { type ApiError, ConnectionError, isApiError } from 'marbled/client';
import { duration } from '../text/times.js';

/** What each field of a form must hold. The service's own words for that are for programmers. */
const FIELD_RULES: Readonly<Record<string, string>> = {
  name: 'That name cannot be used. Choose a short one, with at least one letter or sign that shows.',
  login: 'A login needs at least 3 letters or digits, and no spaces.',
  password: 'A password needs 8 to 256 characters.',
  address: 'That is not an email address that can be written to.',
  code: 'That is not a recovery code.',
  text: 'That message cannot be sent. Use plain text, with something in it that shows.',
  timeZone: 'That time zone is not known here. Choose one near you.',
  quietDays: 'Choose two quiet days at most.',
  quietHours: 'Quiet hours must last from a minute to 12 hours.',
  until: 'Choose a day after today, within the vacation that you have left.',
  playerId: 'That is not the link to another player’s profile.',
  partnerId: 'That player cannot be your partner. Check the link to their profile.',
};

/**
 * Whether no verdict came, so that the request may have been carried out. A refusal that the service
 * did not write is no verdict: a proxy may refuse an answer as well as a request.
 */
export function isUnanswered(error: unknown): boolean {
  if (!isApiError(error)) return error instanceof ConnectionError;
  return error.status >= 500 || error.status === 408 || error.code === 'UNEXPECTED_RESPONSE';
}

/** Whether the same request may work later. */
export function isPassing(error: unknown): boolean {
  return isUnanswered(error) || (isApiError(error) && error.status === 429);
}

/** For a `catch`, where what is asked for may well not exist. */
export function unlessMissing(error: unknown): null {
  if (isApiError(error, 'NOT_FOUND')) return null;
  throw error;
}

/** The sentence to show for a failure. */
export function reported(error: unknown): string {
  if (isUnanswered(error)) return 'No answer came from the service. Check your connection.';
  if (isApiError(error)) return refusalText(error) ?? error.message;
  return error instanceof Error ? error.message : 'Something went wrong.';
}

function refusalText({ code, field, retryAfter }: ApiError): string | undefined {
  switch (code) {
    case 'STALE_VERSION':
      return 'The game moved on while you were choosing.';
    case 'RATE_LIMITED':
      return `That was not done, since it has been asked for too often. Try again in ${duration(roundedUp(retryAfter ?? 1))}.`;
    case 'INVALID_INPUT':
      return FIELD_RULES[field?.split('.')[0] ?? ''];
    default:
      return undefined;
  }
}

/** To a whole minute or hour where the wait is longer than one, so that the next try is not early. */
function roundedUp(seconds: number): number {
  const unit = [3600, 60].find((it) => seconds > it) ?? 1;
  return Math.ceil(seconds / unit) * unit;
}
