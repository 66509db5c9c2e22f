import { Injectable } from '@nestjs/common';
import { ArrayContains, type EntityManager, In, IsNull } from 'typeorm';
import { type Keyed, keyOf } from '../games/store/idempotency-key.js';
import type { IdempotencyKey } from '../games/store/stored-game.js';
import type { Identity, Principal } from '../identity/principal.js';
import { tenantOf } from '../identity/tenant.js';
import { nth } from '../lib/lists.js';
import { brokenUnique } from '../platform/database/failures.js';
import { ApiError, keyReused } from '../platform/errors.js';
import { isId } from '../platform/ids.js';
import { Registration } from '../players/registration.js';
import {
  type Action,
  admitted,
  type Codes,
  hasRoom,
  NO_SUCH_TOURNAMENT,
  type Visit,
} from './model/rights.js';
import type { Edit } from './store/edit.js';
import { EntrantRow } from './store/entrant.entity.js';
import { TournamentChangeRow, TournamentRow } from './store/tournament.entity.js';
import { type TournamentFilter, TournamentStore } from './store/tournament.store.js';

/** A request to change a tournament. */
export interface Command extends Keyed, Codes {
  readonly tournamentId: string;
}

/** What a request came to, the first time that it was sent. */
export type Answer = Pick<TournamentChangeRow, 'tournamentId' | 'entrantId'>;

/** The way from a request to a tournament, which holds each caller to their rights. */
@Injectable()
export class TournamentDoor {
  constructor(
    private readonly store: TournamentStore,
    registration: Registration,
  ) {
    registration.acceptCodes(async (invite) => {
      const invited = await store.manager.findOneBy(TournamentRow, {
        invite,
        applicationId: IsNull(),
      });
      return invited !== null && hasRoom(invited);
    });
  }

  async open(
    who: Principal,
    id: string,
    presented: Codes = {},
    action: Action = 'tournament',
  ): Promise<Visit> {
    const { manager } = this.store;
    const tournament = isId(id) && (await manager.findOneBy(TournamentRow, { id }));
    if (!tournament) throw new ApiError(...NO_SUCH_TOURNAMENT);
    return admitted(nth(await visitsOf(manager, who, [tournament], presented), 0), action);
  }

  async list(
    who: Principal,
    filter: Omit<TournamentFilter, 'playerId' | 'applicationId'>,
  ): Promise<Visit[]> {
    const found = await this.store.list({ ...filter, ...tenantOf(who), playerId: who.playerId });
    return visitsOf(this.store.manager, who, found, {});
  }

  /** Changes a tournament. The right is judged under its lock. */
  change<Result>(
    caller: Identity,
    command: Command,
    action: Action,
    key: IdempotencyKey | null,
    work: (edit: Edit, visit: Visit) => Promise<Result>,
  ): Promise<Result> {
    const judged = async (edit: Edit): Promise<Result> => {
      const visits = await visitsOf(edit.manager, caller, [edit.tournament], command);
      return work(edit, admitted(nth(visits, 0), action));
    };
    return this.store.edit(command.tournamentId, judged, key ?? { playerId: caller.playerId });
  }

  /**
   * Runs `work`, which must commit the key with its change. A repeat either is refused or finds its
   * key taken, and then gets the first answer. The `name` is stored, and must never change.
   */
  async once(
    { playerId }: Identity,
    name: string,
    input: Keyed,
    work: (key: IdempotencyKey | null) => Promise<Answer>,
  ): Promise<Answer> {
    const key = keyOf(playerId, name, input);
    try {
      return await work(key);
    } catch (error) {
      if (!key || !(error instanceof ApiError || brokenUnique(error))) throw error;
      const { keyHash, fingerprint } = key;
      const first = await this.store.manager.findOneBy(TournamentChangeRow, { playerId, keyHash });
      if (!first) throw error;
      if (first.fingerprint !== fingerprint) throw keyReused();
      return first;
    }
  }
}

async function visitsOf(
  manager: EntityManager,
  who: Principal,
  tournaments: readonly TournamentRow[],
  presented: Codes,
): Promise<Visit[]> {
  const tournamentId = In(tournaments.map(({ id }) => id));
  const naming = who.playerId
    ? await manager.find(EntrantRow, {
        where: { tournamentId, playerIds: ArrayContains([who.playerId]) },
        order: { id: 'ASC' },
      })
    : [];
  return tournaments.map((tournament) => {
    const own = naming.filter((it) => it.tournamentId === tournament.id);
    return { tournament, who, presented, naming: own };
  });
}
