import { type ApiError, ConnectionError, isApiError } from 'marbled/client';
import { duration } from '../text/times.js';
import { say, sayIfKnown } from '../words/say.js';

/** A failure of the client's own, whose message is a sentence for the player. */
export class PlainError extends Error {}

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
  if (isUnanswered(error)) return say('shell.noAnswer');
  if (isApiError(error)) return refusalText(error) ?? withoutField(error);
  return error instanceof PlainError ? error.message : say('shell.wentWrong');
}

function refusalText({ code, field, retryAfter }: ApiError): string | undefined {
  switch (code) {
    case 'STALE_VERSION':
      return say('shell.movedOn');
    case 'RATE_LIMITED':
      return say('shell.tooOften', { wait: duration(roundedUp(retryAfter ?? 1)) });
    case 'INVALID_INPUT':
      // The service's own words for what a field must hold are for programmers.
      return sayIfKnown(`shell.field.${field?.split('.')[0]}`);
    default:
      return undefined;
  }
}

/** The service begins its sentence with the name of the field at fault, which is for programmers. */
function withoutField({ field, message }: ApiError): string {
  return field && message.startsWith(`${field}: `) ? message.slice(field.length + 2) : message;
}

/** To a whole minute or hour where the wait is longer than one, so that the next try is not early. */
function roundedUp(seconds: number): number {
  const unit = [3600, 60].find((it) => seconds > it) ?? 1;
  return Math.ceil(seconds / unit) * unit;
}
