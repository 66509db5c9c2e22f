/** Who is in a tournament: dropping, withdrawing and seeding its entrants. */
import { IsNull } from 'typeorm';
import { poolOf } from '../../results/ratings/pools.js';
import { NEWCOMER } from '../../results/ratings/skill.js';
import { roundsFor, seeded } from '../pairing/seeding.js';
import type { Edit } from './edit.js';
import { EntrantRow, PairingRow } from './entrant.entity.js';
import { HAS_LOST_PLAYER } from './results.js';

/** While a game is on, a teammate or the organiser may still bring in a substitute. */
const UNFIT = `
  SELECT id, status FROM entrants WHERE tournament_id = $1 AND status <> 'withdrawn' AND ${HAS_LOST_PLAYER}
    AND NOT EXISTS (SELECT FROM pairings WHERE tournament_id = $1 AND round >= $2
      AND entrants.id IN (first_id, second_id) AND game_id IS NOT NULL AND outcome IS NULL)`;

const RATED = `
  SELECT id, player_ids AS "playerIds", (
    SELECT avg(coalesce(rating, $3)) FROM unnest(player_ids) AS member (id)
    LEFT JOIN ratings ON (player_id, pool) = (member.id, $2)
  ) AS rating FROM entrants WHERE tournament_id = $1`;

const SEED = `
  UPDATE entrants SET seed = drawn.seed FROM unnest($1::uuid[]) WITH ORDINALITY AS drawn (id, seed)
  WHERE entrants.id = drawn.id`;

type Leaver = Pick<EntrantRow, 'id' | 'status'>;

/** Before the start it leaves no trace. Afterwards it keeps its place in the standings. */
export async function withdraw(
  edit: Edit,
  { id, status }: Leaver,
  isRemoved: boolean,
): Promise<void> {
  const { manager, tournament } = edit;
  if (tournament.status === 'waiting') {
    await manager.delete(EntrantRow, id);
    if (status === 'entered') edit.set({ entrants: tournament.entrants - 1 });
  } else await manager.update(EntrantRow, id, { status: 'withdrawn', isRemoved });
  edit.record('withdrawn', { entrantId: id });
}

/** Withdraws the entrants that have lost a player to a ban or a deletion. */
export async function withdrawUnfit(edit: Edit): Promise<void> {
  const { id, round } = edit.tournament;
  for (const entrant of await edit.manager.query<Leaver[]>(UNFIT, [id, round]))
    await withdraw(edit, entrant, true);
}

export function runningPairingOf(edit: Edit, entrantId: string): Promise<PairingRow | null> {
  const open = { ...edit.own, outcome: IsNull() };
  return edit.manager.findOneBy(PairingRow, [
    { ...open, firstId: entrantId },
    { ...open, secondId: entrantId },
  ]);
}

/** Closes entry and seeds those who are in. The first round is then due. */
export async function start(edit: Edit): Promise<void> {
  const { manager, now, tournament } = edit;
  const { id, format, terms, secret, entrants, rounds } = tournament;
  await manager.delete(EntrantRow, { ...edit.own, status: 'incomplete' });
  type Rated = Pick<EntrantRow, 'id' | 'playerIds'> & { rating: number };
  const rated = await manager.query<Rated[]>(RATED, [id, poolOf(terms.ruleset), NEWCOMER.rating]);
  await manager.query(SEED, [seeded(rated, secret).map((it) => it.id)]);
  edit.set({ status: 'playing', startedAt: now, nextRoundAt: now });
  edit.set({ rounds: rounds ?? roundsFor(format, entrants) });
  edit.record('started');
}
