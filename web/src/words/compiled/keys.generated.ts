// Written by `npm run words` from the catalogues. Edit those.
import type { Pattern } from '../../../../src/engine/words/compiled/../pattern.js';
import type { ParamNames as Engine } from '../../../../src/engine/words/compiled/keys.generated.js';
export type Patterns = Readonly<Record<keyof ParamNames, Pattern>>;
/** By the key of each message, the values that it needs. */
export interface ParamNames extends Engine {
  "language.label": never;
}
