import { isDeepStrictEqual } from 'node:util';
import { commitmentTo } from '../../decks/fair-chance.js';
import { readHouse } from '../../engine/house/read-house.js';
import { spellRuleset } from '../../engine/house/read-ruleset.js';
import { canComeTo } from '../../engine/house/resolve.js';
import {
  hasHouseRules,
  isRulesVersion,
  RulesetError,
  rulesOf,
  takesChosenDealer,
} from '../../engine/index.js';
import type { GameCreated } from '../../games/model/events.js';
import { METADATA_BYTES } from '../../games/model/table-events.js';
import { LONGEST_TAG, MOST_TAGS, TAG_PATTERN } from '../../games/model/tags.js';
import { isStorableJson } from '../../lib/text.js';
import { InvalidRecord } from './record.js';

/** Throws unless a game could have been made with these settings. */
export function checkCreation(created: GameCreated): void {
  const fail = (detail: string): never => {
    throw new InvalidRecord(1, 'IMPOSSIBLE_EVENT', detail);
  };
  const { ruleset, rulesVersion, dealer, metadata, seed, commitment } = created;
  if (!isRulesVersion(rulesVersion))
    fail(`This release does not know rules version ${rulesVersion}.`);
  const flaw = flawInRules(created);
  if (flaw) fail(flaw);
  if (dealer !== null && (dealer >= ruleset.seats || !takesChosenDealer(rulesOf(created)))) {
    fail('That dealer cannot be chosen in this game.');
  }
  if (
    !isStorableJson(metadata, 8) ||
    Buffer.byteLength(JSON.stringify(metadata)) > METADATA_BYTES
  ) {
    fail('The metadata is too large or deep, or holds a NUL.');
  }
  const { tags = [] } = created;
  if (tags.length > MOST_TAGS || !tags.every((tag) => TAG_PATTERN.regex.test(tag)))
    fail(
      `A game has at most ${MOST_TAGS} tags, each of 1 to ${LONGEST_TAG} characters, with no control character.`,
    );
  if (!seed)
    throw new InvalidRecord(
      1,
      'NOT_ENDED',
      'The seed is missing. Export the game once it has ended.',
    );
  if (commitmentTo(seed) !== commitment) {
    throw new InvalidRecord(1, 'COMMITMENT_MISMATCH', 'The seed does not hash to the commitment.');
  }
}

function flawInRules({ ruleset, options }: GameCreated): string | null {
  try {
    if (!isDeepStrictEqual(spellRuleset(ruleset), ruleset)) return 'There is no such ruleset.';
    const fits = hasHouseRules(ruleset) ? options && canComeTo(ruleset, options) : !options;
    // The log is served as it is stored, so it may hold no other spelling, such as a null.
    return fits && isDeepStrictEqual(readHouse(options ?? {}), options ?? {})
      ? null
      : 'The options are not those of the ruleset.';
  } catch (error) {
    if (error instanceof RulesetError) return `These rules cannot be played. ${error.message}`;
    throw error;
  }
}
