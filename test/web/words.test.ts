import { ApiError, ConnectionError } from '../../src/client/index.js';
import { isPassing, reported } from '../../web/src/shell/failures.js';
import { useEnglish } from './speaking.js';

useEnglish();

const refusal = (status, problem) =>
  new ApiError(
    new Response(null, { status }),
    problem && { detail: 'The service’s own words.', ...problem },
  );
const NO_ANSWER = 'No answer came from the service. Check your connection.';
const tooOften = (wait) =>
  `That was not done, since it has been asked for too often. Try again in ${wait}.`;

test.each([
  [new ConnectionError('TIMEOUT'), NO_ANSWER, true],
  [refusal(403), NO_ANSWER, true],
  [new TypeError('x is not a function'), 'Something went wrong.', false],
  [
    refusal(400, { code: 'INVALID_INPUT', field: 'seat', detail: 'seat: It is taken.' }),
    'It is taken.',
    false,
  ],
  [refusal(403, { code: 'FORBIDDEN' }), 'The service’s own words.', false],
  [refusal(429, { code: 'RATE_LIMITED', retryAfter: 86_397 }), tooOften('1 day'), true],
  [refusal(429, { code: 'RATE_LIMITED', retryAfter: 61 }), tooOften('2 minutes'), true],
  [
    refusal(400, { code: 'INVALID_INPUT', field: 'quietDays' }),
    'Choose two quiet days at most.',
    false,
  ],
  [
    refusal(400, { code: 'INVALID_INPUT', field: 'quietHours.to' }),
    'Quiet hours must last from a minute to 12 hours.',
    false,
  ],
])('failure %# is told in a player’s words', (error, sentence, mayPass) =>
  expect([reported(error), isPassing(error)]).toEqual([sentence, mayPass]),
);
