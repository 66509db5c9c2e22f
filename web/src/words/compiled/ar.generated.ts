// Written by `npm run words` from the catalogues. Edit those.
import type { Patterns } from './keys.generated.js';
import { PATTERNS as ENGINE } from '../../../../src/engine/words/compiled/ar.generated.js';
export const PATTERNS: Patterns = { ...ENGINE,
  "language.label": ["اللغة"],
};
