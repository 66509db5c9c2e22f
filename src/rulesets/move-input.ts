/** Reads a move as a caller wrote it, and words the engine's refusal of one. */
import { parseMove, type Refusal, type WrittenMove } from '../engine/index.js';
import { ApiError, invalidInput } from '../platform/errors.js';

export function readMove(text: string): WrittenMove {
  const written = parseMove(text);
  if (written) return written;
  throw invalidInput(
    'move',
    'is not in move notation, such as 5H:t3-t8, JS:t3=t40, 9C:discard or d6:b0-t0.',
  );
}

export function illegalMove({ reason, detail, hole, params }: Refusal): ApiError {
  return new ApiError('ILLEGAL_MOVE', detail, { reason, hole, params });
}
