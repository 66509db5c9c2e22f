import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { In, Repository } from 'typeorm';
import type { Identity } from '../../identity/principal.js';
import { ApiError, invalidInput } from '../../platform/errors.js';
import { isId } from '../../platform/ids.js';
import { PersonalData } from '../../platform/personal-data.js';
import { WallClock } from '../../platform/wall-clock.js';
import { message } from '../../platform/words/message.js';
import { lockPlayer } from '../lock-player.js';
import { Names, playerIn } from '../names.js';
import { PlayersService } from '../players.service.js';
import { BlockRow } from './block.entity.js';
import type { BlockDto } from './blocks.dto.js';

const MOST_BLOCKS = 1000;

/** Who wants nothing to do with whom. Each feature asks here before it brings people together. */
@Injectable()
export class BlocksService {
  constructor(
    @InjectRepository(BlockRow) private readonly rows: Repository<BlockRow>,
    private readonly players: PlayersService,
    private readonly names: Names,
    private readonly clock: WallClock,
    personalData: PersonalData,
  ) {
    personalData.register({
      table: 'blocks',
      columns: ['player_id', 'blocked_id'],
      exported: async (playerId) => ({ blocks: await this.list(playerId) }),
      onReset: 'keep',
    });
  }

  async block(caller: Identity, blockedId: string): Promise<void> {
    const { playerId } = caller;
    if (blockedId === playerId || blockedId === caller.application?.id)
      throw invalidInput('playerId', message('player.notYourself'));
    await this.players.player(caller, blockedId);
    await this.rows.manager.transaction(async (manager) => {
      // Requests that race for the last place take turns here.
      await lockPlayer(manager, playerId);
      if (await manager.existsBy(BlockRow, { playerId, blockedId })) return;
      if ((await manager.countBy(BlockRow, { playerId })) >= MOST_BLOCKS)
        throw new ApiError('LIMIT_REACHED', message('blocks.tooMany', { most: MOST_BLOCKS }));
      await manager.insert(BlockRow, { playerId, blockedId, createdAt: this.clock.date() });
    });
  }

  async unblock(playerId: string, blockedId: string): Promise<void> {
    if (isId(blockedId)) await this.rows.delete({ playerId, blockedId });
  }

  async list(playerId: string): Promise<BlockDto[]> {
    const order = { createdAt: 'ASC', blockedId: 'ASC' } as const;
    const rows = await this.rows.find({ where: { playerId }, order });
    const names = await this.names.of(rows.map(({ blockedId }) => blockedId));
    return rows.map(({ blockedId: id, createdAt }) => ({
      player: playerIn(names, id),
      createdAt,
    }));
  }

  /** The ids of all who have blocked a player. */
  async blockersOf(blockedId: string): Promise<ReadonlySet<string>> {
    return new Set((await this.rows.findBy({ blockedId })).map(({ playerId }) => playerId));
  }

  /** The ids of all who have blocked a player, or whom that player has. */
  async atOddsWith(id: string): Promise<string[]> {
    const rows = await this.rows.findBy([{ blockedId: id }, { playerId: id }]);
    return rows.map(({ playerId, blockedId }) => (playerId === id ? blockedId : playerId));
  }

  /** Whether any of these players has blocked another of them. */
  async isAnyAmong(ids: readonly string[]): Promise<boolean> {
    return ids.length > 1 && this.rows.existsBy({ playerId: In(ids), blockedId: In(ids) });
  }
}
