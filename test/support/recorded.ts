import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

/** A game among bots, as the first release exported it. These files must never be rewritten. */
export function recorded(rulesetKey) {
  return JSON.parse(
    gunzipSync(readFileSync(`test/fixtures/games/${rulesetKey}.json.gz`)).toString(),
  );
}
