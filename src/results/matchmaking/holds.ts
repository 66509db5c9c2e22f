/** What keeps a waiting ticket from being matched. Each is SQL about the ticket with the name given. */

/** Anyone may be called away once or twice. */
const FREE_EARLY_LEAVES = 2;
const LONGEST_HOLD_MINUTES = 60;

/** Until when a player who keeps leaving games early must wait: a minute, doubled for each further one in a day. */
export function heldUntil(ticket: string): string {
  const minutes = `least(2 ^ least(count(*) - ${FREE_EARLY_LEAVES + 1}, 10), ${LONGEST_HOLD_MINUTES})`;
  return `(
    SELECT until FROM (
      SELECT max(ended_at) + ${minutes} * interval '1 minute' AS until FROM members
      WHERE player_id = ${ticket}.player_id AND left_early AND ended_at > now() - interval '1 day'
      HAVING count(*) > ${FREE_EARLY_LEAVES}
    ) AS hold WHERE until > now())`;
}

/** For a quick ticket, the live game that its player has to finish first. */
export function heldByGame(ticket: string): string {
  return `(
    SELECT members.game_id FROM members
    WHERE ${ticket}.quick AND player_id = ${ticket}.player_id AND members.status = 'playing' AND live
    LIMIT 1)`;
}

export function isFree(ticket: string): string {
  return `${heldByGame(ticket)} IS NULL AND ${heldUntil(ticket)} IS NULL`;
}
