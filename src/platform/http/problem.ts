import { STATUS_CODES } from 'node:http';
import { Out, OutputType } from '../api/output.js';
import { type ApiError, ERROR_CODES, type ErrorCode } from '../errors.js';
import { wordsIn } from '../words/catalogues.js';
import type { Language } from '../words/message.js';

export const STATUS_OF: Readonly<Record<ErrorCode, number>> = {
  INVALID_INPUT: 400,
  QUERY_TOO_COMPLEX: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  BANNED: 403,
  REGISTRATION_CLOSED: 403,
  NOT_FOUND: 404,
  NOT_YOUR_TURN: 409,
  STALE_VERSION: 409,
  GAME_NOT_RUNNING: 409,
  GAME_NOT_WAITING: 409,
  GAME_NOT_ENDED: 403,
  SEAT_TAKEN: 409,
  ALREADY_SEATED: 409,
  ALREADY_QUEUED: 409,
  HOUSE_RULES: 409,
  SEAT_NOT_IDLE: 409,
  TOURNAMENT_NOT_WAITING: 409,
  TOURNAMENT_ENDED: 409,
  ALREADY_ENTERED: 409,
  TOO_FEW_ENTRANTS: 409,
  RESULT_FINAL: 409,
  LOGIN_TAKEN: 409,
  LIMIT_REACHED: 409,
  PAYLOAD_TOO_LARGE: 413,
  UNSUPPORTED_MEDIA_TYPE: 415,
  ILLEGAL_MOVE: 422,
  INVALID_RECORD: 422,
  ANSWER_TOO_LARGE: 422,
  IDEMPOTENCY_KEY_REUSED: 422,
  RATE_LIMITED: 429,
  TOO_MANY_STREAMS: 429,
  INTERNAL: 500,
  UNAVAILABLE: 503,
};

@OutputType('Problem', 'An error, as RFC 9457 has it.')
export class ProblemDto {
  @Out('string', 'Always `about:blank`: `code` tells problems apart.', { example: 'about:blank' })
  readonly type!: string;

  @Out('string', 'The name of the HTTP status.', { example: 'Bad Request' })
  readonly title!: string;

  @Out('int', 'The HTTP status.', { example: 400 })
  readonly status!: number;

  @Out('string', 'What went wrong, for programs.', { known: Object.keys(ERROR_CODES) })
  readonly code!: string;

  @Out(
    'string',
    'What went wrong, for people. It is translated, unless only a programmer would meet it.',
    { example: 'name: must be a string.' },
  )
  readonly detail!: string;

  @Out('string', 'With `INVALID_INPUT`, the field at fault.', { optional: true })
  readonly field?: string;

  @Out('string', 'With `ILLEGAL_MOVE`, `INVALID_RECORD` or a refused ID token, the coded cause.', {
    optional: true,
  })
  readonly reason?: string;

  @Out('string', 'With `ILLEGAL_MOVE`, the hole at fault.', { optional: true, nullable: true })
  readonly hole?: string | null;

  @Out('int', 'With `INVALID_RECORD`, the version at fault.', { optional: true, nullable: true })
  readonly entry?: number | null;

  @Out('int', 'Seconds to wait, as in the `Retry-After` header.', { optional: true })
  readonly retryAfter?: number;

  @Out(
    'document',
    'For an error that a player may meet: the values that `detail` is made from, if any, so that a client can word it itself.',
    { optional: true, example: { hole: 't18', from: 't15' } },
  )
  readonly params?: Readonly<Record<string, unknown>>;
}

export function problemOf(error: ApiError, language: Language = 'en'): ProblemDto {
  const { code, facts } = error;
  const status = STATUS_OF[code];
  const title = STATUS_CODES[status] ?? '';
  return {
    type: 'about:blank',
    title,
    status,
    code,
    detail: error.detailIn(wordsIn(language)),
    ...facts,
  };
}
