import { Injectable } from '@nestjs/common';
import { ViewsService } from '../games/views/views.service.js';
import type { Visitor } from '../identity/caller.js';
import { ApiError } from '../platform/errors.js';
import { PlayersService } from '../players/players.service.js';
import type { NodeDto } from './nodes.dto.js';

/** Finds a thing by its id alone. It goes through the ordinary reads, and so has their rights. */
@Injectable()
export class NodesService {
  constructor(
    private readonly views: ViewsService,
    private readonly players: PlayersService,
  ) {}

  async find(visitor: Visitor, id: string): Promise<NodeDto> {
    const moment = await this.views.open(visitor, id, 'game', {}).catch(nullIfNotFound);
    if (moment) return { id, type: 'Game', game: await this.views.game(moment), player: null };
    const player = await this.players.player(visitor, id).catch(nullIfNotFound);
    if (player) return { id, type: 'Player', game: null, player };
    throw new ApiError('NOT_FOUND', 'Nothing that you may see has this id.');
  }
}

function nullIfNotFound(error: unknown): null {
  if (error instanceof ApiError && error.code === 'NOT_FOUND') return null;
  throw error;
}
