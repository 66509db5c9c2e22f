import type { Problem } from './types.js';

export const ERROR_CODES = [
  'INVALID_INPUT',
  'QUERY_TOO_COMPLEX',
  'UNAUTHENTICATED',
  'FORBIDDEN',
  'BANNED',
  'REGISTRATION_CLOSED',
  'NOT_FOUND',
  'NOT_YOUR_TURN',
  'STALE_VERSION',
  'GAME_NOT_RUNNING',
  'GAME_NOT_WAITING',
  'GAME_NOT_ENDED',
  'SEAT_TAKEN',
  'ALREADY_SEATED',
  'ALREADY_QUEUED',
  'HOUSE_RULES',
  'SEAT_NOT_IDLE',
  'TOURNAMENT_NOT_WAITING',
  'TOURNAMENT_ENDED',
  'ALREADY_ENTERED',
  'TOO_FEW_ENTRANTS',
  'RESULT_FINAL',
  'LOGIN_TAKEN',
  'LIMIT_REACHED',
  'PAYLOAD_TOO_LARGE',
  'UNSUPPORTED_MEDIA_TYPE',
  'ILLEGAL_MOVE',
  'INVALID_RECORD',
  'ANSWER_TOO_LARGE',
  'IDEMPOTENCY_KEY_REUSED',
  'RATE_LIMITED',
  'TOO_MANY_STREAMS',
  'INTERNAL',
  'UNAVAILABLE',
] as const;

/** An open set. `UNEXPECTED_RESPONSE` is the SDK's own, for a refusal that the service did not write. */
export type ErrorCode = (typeof ERROR_CODES)[number] | 'UNEXPECTED_RESPONSE' | (string & {});

/** A request was answered with an error. The message is a sentence that a player could read. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly status: number;
  readonly code: ErrorCode;
  /** With `INVALID_INPUT`, the field at fault. */
  readonly field: string | null;
  /** With `ILLEGAL_MOVE` or `INVALID_RECORD`, the coded cause. */
  readonly reason: string | null;
  /** With `ILLEGAL_MOVE`, the hole at fault. */
  readonly hole: string | null;
  /** With `INVALID_RECORD`, the version at fault. */
  readonly entry: number | null;
  /** Seconds to wait before trying again. */
  readonly retryAfter: number | null;
  /** When the rules refuse something: the values that the message is made from. */
  readonly params: Readonly<Record<string, unknown>> | null;

  constructor(response: Response, body: unknown) {
    const problem: Partial<Problem> = isProblem(body) ? body : {};
    super(problem.detail ?? `The request was answered with status ${response.status}.`);
    this.status = response.status;
    this.code = problem.code ?? 'UNEXPECTED_RESPONSE';
    this.field = problem.field ?? null;
    this.reason = problem.reason ?? null;
    this.hole = problem.hole ?? null;
    this.entry = problem.entry ?? null;
    this.params = problem.params ?? null;
    this.retryAfter = secondsIn(response.headers.get('retry-after')) ?? problem.retryAfter ?? null;
  }
}

/** No whole answer came. The request may or may not have been carried out. */
export class ConnectionError extends Error {
  override readonly name = 'ConnectionError';

  constructor(
    readonly code: 'NETWORK' | 'TIMEOUT',
    cause?: unknown,
  ) {
    const isLate = code === 'TIMEOUT';
    super(isLate ? 'The service did not answer in time.' : 'The service cannot be reached.', {
      cause,
    });
  }
}

/** Whether `error` is an `ApiError`, and has one of `codes` if any are given. */
export function isApiError(error: unknown, ...codes: ErrorCode[]): error is ApiError {
  return error instanceof ApiError && (codes.length === 0 || codes.includes(error.code));
}

function isProblem(body: unknown): body is Problem {
  return typeof body === 'object' && body !== null && 'code' in body && 'detail' in body;
}

/** `Retry-After` is a count of seconds or, from some proxies, a date. */
function secondsIn(header: string | null): number | null {
  if (!header) return null;
  const seconds = /^\d+$/.test(header) ? Number(header) : (Date.parse(header) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? null : Math.max(0, seconds);
}
