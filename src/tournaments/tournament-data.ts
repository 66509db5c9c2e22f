import { Injectable } from '@nestjs/common';
import { ArrayContains } from 'typeorm';
import { PersonalData } from '../platform/personal-data.js';
import { Director } from './running/director.js';
import { EntrantRow } from './store/entrant.entity.js';
import { TournamentRow } from './store/tournament.entity.js';
import { TournamentStore } from './store/tournament.store.js';
import { TournamentViews } from './views/tournament-views.js';

const OPEN_WITH_PLAYER = `
  SELECT id FROM tournaments WHERE organiser_id = $1 AND status = 'waiting'
  UNION SELECT tournaments.id FROM entrants JOIN tournaments ON tournaments.id = tournament_id
  WHERE player_ids @> ARRAY[$1::uuid] AND tournaments.status IN ('waiting', 'playing')
    AND entrants.status <> 'withdrawn'`;

/** What tournaments hold about a player, and what a ban or a deletion does to them. */
@Injectable()
export class TournamentData {
  constructor(
    private readonly store: TournamentStore,
    private readonly director: Director,
    views: TournamentViews,
    personalData: PersonalData,
  ) {
    personalData.keep(['tournaments', 'entrants', 'pairings', 'tournament_changes']);
    personalData.register({
      table: 'entrants',
      columns: ['named_by'],
      exported: async (id) => {
        const where = { playerIds: ArrayContains([id]) };
        const rows = await store.manager.find(EntrantRow, { where, order: { id: 'ASC' } });
        return { entrants: await Promise.all(rows.map((it) => views.entrant(it, 'en', false))) };
      },
      erase: (namedBy) =>
        store.manager.update(EntrantRow, { namedBy }, { name: null, namedBy: null }),
      isPersonalWhen: 'NEW.name IS NOT NULL',
      onReset: 'keep',
    });
    personalData.register({
      table: 'tournaments',
      columns: ['organiser_id'],
      exported: ['id', 'name', 'format', 'status', 'created_at'],
      erase: (organiserId) => store.manager.update(TournamentRow, { organiserId }, { name: null }),
      onReset: 'keep',
    });
  }

  /** Has the tournaments of a player who is banned or deleted take note of it. */
  async remove(playerId: string): Promise<void> {
    const open = await this.store.manager.query<{ id: string }[]>(OPEN_WITH_PLAYER, [playerId]);
    const jobIds = [];
    for (const { id } of open)
      jobIds.push(await this.store.edit(id, (edit) => this.director.call(edit)));
    await Promise.all(jobIds.map((id) => this.director.waitFor(id)));
  }
}
