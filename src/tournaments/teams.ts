import { Injectable } from '@nestjs/common';
import type { Caller } from '../identity/caller.js';
import { firstRepeat } from '../lib/lists.js';
import { ApiError, invalidInput } from '../platform/errors.js';
import { message } from '../platform/words/message.js';
import { BlocksService } from '../players/blocks/blocks.service.js';
import { PlayersService } from '../players/players.service.js';
import { teamSizeOf } from './model/games.js';
import { ownEntrant, type Visit } from './model/rights.js';
import type { EnterTournamentInput } from './views/inputs.dto.js';

/** The players whom a request to enter names. */
export interface Team {
  readonly playerIds: readonly string[];
  /** Those whom it enters. The others must ask for themselves. */
  readonly enteringIds: readonly string[];
}

/** Finds the team in a request, and refuses one that cannot play together. */
@Injectable()
export class Teams {
  constructor(
    private readonly players: PlayersService,
    private readonly blocks: BlocksService,
  ) {}

  async of(caller: Caller, visit: Visit, input: EnterTournamentInput): Promise<Team> {
    const isKey = caller.kind === 'application';
    const playerIds = await (isKey
      ? this.ofKey(caller, visit, input)
      : this.ofPlayer(caller, visit, input));
    if (await this.blocks.isAnyAmong(playerIds)) {
      const field = isKey ? 'externalIds' : 'partnerIds';
      throw new ApiError('FORBIDDEN', message('queue.blocked'), { field });
    }
    return { playerIds, enteringIds: isKey ? playerIds : [caller.playerId] };
  }

  private async ofKey(
    key: Caller,
    { tournament }: Visit,
    { externalIds, partnerIds }: EnterTournamentInput,
  ): Promise<string[]> {
    if (partnerIds) throw invalidInput('partnerIds', 'a key names the whole team in externalIds.');
    const size = teamSizeOf(tournament.terms);
    if (externalIds?.length !== size || firstRepeat(externalIds) !== undefined)
      throw invalidInput('externalIds', `must name a whole team of ${size}, each player once.`);
    const ids = await this.players.idsOf(key, externalIds);
    return externalIds.map((externalId, index) => {
      const id = ids.get(externalId);
      if (id) return id;
      throw invalidInput(`externalIds[${index}]`, 'no player has it, or they are banned.');
    });
  }

  private async ofPlayer(
    caller: Caller,
    visit: Visit,
    input: EnterTournamentInput,
  ): Promise<string[]> {
    if (input.externalIds)
      throw new ApiError('FORBIDDEN', 'Only a key by itself enters others.', {
        field: 'externalIds',
      });
    const { terms, organiserId, status } = visit.tournament;
    const withdrawn = ownEntrant(visit);
    if (withdrawn && !input.partnerIds) return withdrawn.playerIds;

    const [partnerIds, count] = [input.partnerIds ?? [], teamSizeOf(terms) - 1];
    if (partnerIds.includes(caller.playerId))
      throw invalidInput('partnerIds', message('player.notYourself'));
    if (partnerIds.length !== count || firstRepeat(partnerIds) !== undefined)
      throw invalidInput('partnerIds', message('entrant.partners', { count }));
    if ((await this.players.available(caller, partnerIds)).length < count)
      throw invalidInput('partnerIds', message('player.unknownId'));
    if (status === 'waiting' && (await this.blocks.blockersOf(caller.playerId)).has(organiserId))
      throw new ApiError('FORBIDDEN', message('entrant.unwelcome'));
    return [caller.playerId, ...partnerIds];
  }
}
