/** No control characters or line breaks, and something to see. */
export const NAME_PATTERN = {
  regex: /^(?=.*[\p{L}\p{N}\p{P}\p{S}])[^\p{Cc}\p{Zl}\p{Zp}]+$/u,
  meaning: 'visible text on one line, with no control characters',
};
export const LONGEST_NAME = 64;
