/** Brings what games came to into their pairings. The service and `marbled rebuild` both do it here. */
import { type GameState, hasEnded, isVoid } from '../../games/model/game.js';
import type { StoredGame } from '../../games/store/stored-game.js';
import { nth } from '../../lib/lists.js';
import { winnerByRule } from '../pairing/knockout.js';
import type { Edit } from './edit.js';
import { PairingRow } from './entrant.entity.js';

/** The SQL condition that one of an entrant's players is banned or deleted. */
export const HAS_LOST_PLAYER = `EXISTS (
  SELECT FROM players WHERE id = ANY (player_ids) AND (banned OR name IS NULL))`;

const BY_SEED = `
  SELECT id, status = 'withdrawn' OR ${HAS_LOST_PLAYER} AS "isWithdrawn" FROM entrants
  WHERE id = ANY ($1) ORDER BY seed`;

type Result = Pick<PairingRow, 'outcome' | 'winnerId'>;

/** Tells whether the pairing has changed, and so whether the entrants must be ranked again. */
export async function recordResult(
  edit: Edit,
  { id: gameId, state }: StoredGame,
): Promise<boolean> {
  if (!hasEnded(state)) return false;
  const pairing = await edit.manager.findOneBy(PairingRow, { ...edit.own, gameId });
  // Another instance may have read the game later, and written sooner.
  if (!pairing || pairing.gameVersion > state.version) return false;
  const result = await resultFor(edit, pairing, state);
  await edit.manager.update(PairingRow, { gameId }, { ...result, gameVersion: state.version });
  if (result.outcome === pairing.outcome && result.winnerId === pairing.winnerId) return false;
  edit.record('result', { round: pairing.round, gameId, entrantId: result.winnerId });
  return true;
}

/** Who goes on from a knockout's pairing that no game has decided. */
export async function advancerOf(edit: Edit, { firstId, secondId }: PairingRow): Promise<string> {
  type Entrant = { id: string; isWithdrawn: boolean };
  const entrants = await edit.manager.query<Entrant[]>(BY_SEED, [[firstId, secondId]]);
  return winnerByRule(nth(entrants, 0), nth(entrants, 1)).id;
}

async function resultFor(edit: Edit, pairing: PairingRow, game: GameState): Promise<Result> {
  const { format, status } = edit.tournament;
  const team = game.play.result?.winner ?? null;
  const outcome = team !== null ? 'won' : isVoid(game) ? 'void' : 'no-winner';
  const winnerId = team === null ? null : nth([pairing.firstId, pairing.secondId], team);
  if (format !== 'knockout') return { outcome, winnerId };

  // An annulment can still void a game whose winner has played on, and cannot undo that.
  const isBuiltOn = await edit.manager.existsBy(PairingRow, {
    ...edit.own,
    round: pairing.round + 1,
  });
  const wasRuledOn = team === null && outcome === pairing.outcome;
  if (pairing.winnerId && (isBuiltOn || wasRuledOn)) return { outcome, winnerId: pairing.winnerId };
  if (winnerId || status === 'cancelled') return { outcome, winnerId };
  return { outcome, winnerId: await advancerOf(edit, pairing) };
}
