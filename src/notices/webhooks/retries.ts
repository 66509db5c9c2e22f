import type { AttemptOutcome } from './delivery.store.js';
import type { Answer } from './post.js';

/** Waits of 1 to 2 seconds, doubling each time: at least 36 hours in all. */
const MOST_RETRIES = 17;
const LONGEST_PAUSE_SECONDS = 6 * 60 * 60;
const GONE = 410;

/** What follows from an attempt's answer, or from the sentence that says why there was none. */
export function outcomeOf(answer: Answer | string, earlierAttempts: number): AttemptOutcome {
  const responseStatus = typeof answer === 'string' ? null : answer.status;
  const over = {
    responseStatus,
    retryInSeconds: null,
    pauseSeconds: 0,
    disablesHook: responseStatus === GONE,
  };
  if (responseStatus && responseStatus >= 200 && responseStatus < 300)
    return { ...over, status: 'delivered', error: null };

  const error = typeof answer === 'string' ? answer : `The receiver answered ${answer.status}.`;
  const pauseSeconds = typeof answer === 'string' ? 0 : secondsIn(answer.retryAfter);
  if (over.disablesHook || earlierAttempts >= MOST_RETRIES)
    return { ...over, status: 'failed', error };
  const retryInSeconds = 2 ** earlierAttempts * (1 + Math.random());
  return { ...over, status: 'pending', error, retryInSeconds, pauseSeconds };
}

/** `Retry-After` is a number of seconds or a date. Anything else asks for nothing. */
function secondsIn(retryAfter = ''): number {
  const seconds = /^\d+$/.test(retryAfter)
    ? Number(retryAfter)
    : (Date.parse(retryAfter) - Date.now()) / 1000;
  return seconds > 0 ? Math.min(seconds, LONGEST_PAUSE_SECONDS) : 0;
}
