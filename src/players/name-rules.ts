import { message } from '../platform/words/message.js';

/** No control characters or line breaks, and something to see. */
export const NAME_PATTERN = {
  regex: /^(?=.*[\p{L}\p{N}\p{P}\p{S}])[^\p{Cc}\p{Zl}\p{Zp}]+$/u,
  why: message('playerName.oneLine'),
};
export const LONGEST_NAME = 64;
