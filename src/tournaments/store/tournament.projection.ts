import { IsNull, Not } from 'typeorm';
import type { Projection } from '../../games/store/projection.js';
import { WallClock } from '../../platform/wall-clock.js';
import { Edit } from './edit.js';
import { PairingRow } from './entrant.entity.js';
import { recordResult } from './results.js';
import { rankEntrants } from './standings.js';
import { TournamentRow } from './tournament.entity.js';

/** Reads each pairing's outcome from its game's log again, and then works out all standings. */
export const TOURNAMENT_PROJECTION: Projection = {
  async rebuildGame(manager, game) {
    const pairing =
      game.state.settings.tournamentId &&
      (await manager.findOneBy(PairingRow, { gameId: game.id }));
    if (!pairing) return;
    const edit = await Edit.lock(manager, pairing.tournamentId, new WallClock().date());
    // A running instance takes a result that is recorded to have been ranked.
    if (await recordResult(edit, game)) await rankEntrants(edit);
    await edit.save();
  },

  async finish(source) {
    const where = { startedAt: Not(IsNull()) };
    for (const { id } of await source.manager.find(TournamentRow, {
      select: { id: true },
      where,
    })) {
      await source.transaction(async (manager) => {
        const edit = await Edit.lock(manager, id, new WallClock().date());
        await rankEntrants(edit);
        await edit.save();
      });
    }
  },
};
