import type { Catalogue } from '../engine/words/catalogue.js';
import { ENGLISH, message, type Message } from './words/message.js';

/** Every error that a caller can get, with what it means. Codes are never renamed. */
export const ERROR_CODES = {
  INVALID_INPUT: 'The request is malformed, or a field is unknown, missing or wrong.',
  QUERY_TOO_COMPLEX: 'The GraphQL operation is past the limit on depth, cost, aliases or size.',
  UNAUTHENTICATED: 'The token, ticket or password is missing, wrong or no longer valid.',
  FORBIDDEN: 'The caller may see this, but may not do or view that.',
  BANNED: 'The operator has banned the player.',
  REGISTRATION_CLOSED: 'The service takes no new players, or only those with an invite code.',
  NOT_FOUND: 'There is no such thing, or none that the caller may know of.',
  NOT_YOUR_TURN: 'The game is waiting for another seat.',
  STALE_VERSION: 'The caller’s decision has changed since the version that it sent.',
  GAME_NOT_RUNNING: 'The game has not begun, is paused or has ended.',
  GAME_NOT_WAITING: 'The game has already begun or ended.',
  GAME_NOT_ENDED: 'This is available only once the game has ended.',
  SEAT_TAKEN: 'The seat is taken, or there is no open one.',
  ALREADY_SEATED: 'The player already has another seat in this game.',
  ALREADY_QUEUED: 'The player already waits for this game, or for another quick one.',
  HOUSE_RULES:
    'The game has a preset or house rules, and the client has not said that it can play them.',
  SEAT_NOT_IDLE: 'The seat has not kept the game waiting long enough to be given to a bot.',
  TOURNAMENT_NOT_WAITING: 'The tournament has already started.',
  TOURNAMENT_ENDED: 'The tournament has finished or was cancelled.',
  ALREADY_ENTERED: 'A player of the team has already entered this tournament.',
  TOO_FEW_ENTRANTS: 'A tournament cannot start with fewer than two entrants.',
  RESULT_FINAL: 'A knockout’s next round has begun, so the game’s result cannot be corrected.',
  LOGIN_TAKEN: 'Another player has that login, or that OpenID account.',
  LIMIT_REACHED: 'The player or the game has as many of these as are allowed.',
  PAYLOAD_TOO_LARGE: 'The body is larger than is allowed.',
  UNSUPPORTED_MEDIA_TYPE: 'The body is not application/json.',
  ILLEGAL_MOVE: 'The rules do not allow the move; `reason` says which rule.',
  INVALID_RECORD: 'The game record does not replay; `entry` and `reason` say where and why.',
  ANSWER_TOO_LARGE: 'The position has more legal moves than an analysis may give.',
  IDEMPOTENCY_KEY_REUSED: 'The key was first sent with a different request.',
  RATE_LIMITED: 'Too many requests; try again after `retryAfter` seconds.',
  TOO_MANY_STREAMS: 'The caller has as many open streams as are allowed.',
  INTERNAL: 'The service has a fault. The request may be sent again with the same key.',
  UNAVAILABLE:
    'The database or an OpenID provider is away, or the service is busy. Send it again with the same key.',
} as const;

export type ErrorCode = keyof typeof ERROR_CODES;

export interface ErrorFacts {
  readonly field?: string;
  readonly reason?: string;
  readonly hole?: string | null;
  readonly entry?: number | null;
  readonly retryAfter?: number;
  /** The values that the sentence is made from. */
  readonly params?: Readonly<Record<string, unknown>>;
}

/** A message, for what a player may meet. What only a programmer meets is an English sentence. */
export type Detail = Message | string;

/** An error that is meant for the caller. Its `message` is in English. */
export class ApiError extends Error {
  readonly facts: ErrorFacts;

  /** `prefix` names a field, and is the same in every language. */
  constructor(
    readonly code: ErrorCode,
    readonly why: Detail,
    facts: ErrorFacts = {},
    readonly prefix = '',
  ) {
    super(prefix + (typeof why === 'string' ? why : ENGLISH.say(why)));
    const hasParams = typeof why !== 'string' && Object.keys(why.params).length > 0;
    this.facts = hasParams ? { ...facts, params: why.params } : facts;
  }

  /** The `message` in another language, or in English if those words do not have it. */
  detailIn(words: Catalogue): string {
    const detail = typeof this.why === 'string' ? null : words.sayIfKnown(this.why);
    return detail === null ? this.message : this.prefix + detail;
  }
}

/** The detail reads on from the field's name. */
export function invalidInput(field: string, detail: Detail): ApiError {
  return new ApiError('INVALID_INPUT', detail, { field }, `${field}: `);
}

/** The engine's errors and flaws are messages among other things. This is the message alone. */
export function messageIn({ key, params }: Message): Message {
  return { key, params };
}

export function keyReused(): ApiError {
  return new ApiError(
    'IDEMPOTENCY_KEY_REUSED',
    'This key was first sent with a different request.',
  );
}

/** Ends a stream whose reader has been sent something that the database has since lost. */
export function wentBack(): ApiError {
  return new ApiError('STALE_VERSION', message('error.wentBack'));
}

export function unavailable(detail: Detail): ApiError {
  return new ApiError('UNAVAILABLE', detail, { retryAfter: 1 });
}
