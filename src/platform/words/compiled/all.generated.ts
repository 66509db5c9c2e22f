// Written by `npm run words` from the catalogues. Edit those.
import { PATTERNS as P0 } from './en.generated.js';
export const ALL = { "en": P0 };
