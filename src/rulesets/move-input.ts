/** Reads a move as a caller wrote it, and words the engine's refusal of one. */
import { parseMove, type Refusal, type WrittenMove } from '../engine/index.js';
import { ApiError, invalidInput } from '../platform/errors.js';
import { message } from '../platform/words/message.js';

const EXAMPLES = ['5H:t3-t8', 'JS:t3=t40', '9C:discard', 'd6:b0-t0'];

export function readMove(text: string): WrittenMove {
  const written = parseMove(text);
  if (written) return written;
  throw invalidInput('move', message('refusal.notNotation', { examples: EXAMPLES }));
}

export function illegalMove({ reason, hole, key, params }: Refusal): ApiError {
  return new ApiError('ILLEGAL_MOVE', { key, params }, { reason, hole, params });
}
