import { hasHouseRules, type Ruleset, rulesetKey } from '../../engine/index.js';

/** Games with a preset or house rules are filed apart, where released clients do not look. */
export function filedUnder(ruleset: Ruleset, isHouse = hasHouseRules(ruleset)): string {
  return `${rulesetKey(ruleset)}${isHouse ? '+house' : ''}`;
}

/** Whether a game is found by its tags, and counts in its host's standings. */
export function isFiled(origin: string): boolean {
  return origin === 'normal' || origin === 'setup';
}

/** SQL: the game with this id is no open table of any of the players in an array. */
export function isClearOf(gameId: string, players: string): string {
  return `${gameId} NOT IN (
    SELECT game_id FROM members
    WHERE player_id = ANY (${players}) AND status IN ('waiting', 'playing') AND role <> 'invited')`;
}
