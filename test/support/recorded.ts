import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';

/** A game among bots, as the first release exported it. These files must never be rewritten. */
export function recorded(rulesetKey) {
  return JSON.parse(
    gunzipSync(readFileSync(`test/fixtures/games/${rulesetKey}.json.gz`)).toString(),
  );
}

/** The record of a game that was called off at once, with an entry before its end for each event. */
export function withFiller({ entries: [first, last], ...record }, events) {
  const entries = [first, ...events.map((event) => ({ ...last, events: [event] })), last];
  return { ...record, entries: entries.map((entry, index) => ({ ...entry, version: index + 1 })) };
}
