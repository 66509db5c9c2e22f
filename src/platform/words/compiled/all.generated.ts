// Written by `npm run words` from the catalogues. Edit those.
import { PATTERNS as P0 } from './en.generated.js';
import { PATTERNS as P1 } from './fr.generated.js';
import { PATTERNS as P2 } from './de.generated.js';
import { PATTERNS as P3 } from './nl.generated.js';
import { PATTERNS as P4 } from './ar.generated.js';
export const ALL = { "en": P0, "fr": P1, "de": P2, "nl": P3, "ar": P4 };
