// Written by `npm run words` from the catalogues. Edit those.
import type { Patterns } from './keys.generated.js';
import { PATTERNS as ENGINE } from '../../../engine/words/compiled/nl.generated.js';
export const PATTERNS: Patterns = { ...ENGINE,
  "error.internal": ["Er ging bij ons iets mis."],
};
