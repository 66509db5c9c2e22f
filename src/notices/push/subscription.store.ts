import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Not, Repository } from 'typeorm';
import { ApiError } from '../../platform/errors.js';
import { lockPlayer } from '../../players/lock-player.js';
import { PushSubscriptionRow } from './push.entity.js';

const MOST_SUBSCRIPTIONS = 10;

const IS_SIGNED_IN = `(token_id IS NULL
  OR token_id IN (SELECT id FROM tokens WHERE tokens.player_id = :playerId))`;

/** Push subscriptions. One ends with the token that made it, so a signed-out browser hears no more. */
@Injectable()
export class SubscriptionStore {
  constructor(
    @InjectRepository(PushSubscriptionRow) private readonly rows: Repository<PushSubscriptionRow>,
  ) {}

  /** Oldest first. */
  of(playerId: string): Promise<PushSubscriptionRow[]> {
    return this.rows
      .createQueryBuilder()
      .where({ playerId })
      .andWhere(IS_SIGNED_IN, { playerId })
      .orderBy({ created_at: 'ASC', endpoint: 'ASC' })
      .getMany();
  }

  /** It replaces the player's subscription with the same endpoint, and clears away those that have ended. */
  async save(row: PushSubscriptionRow): Promise<void> {
    const { playerId, endpoint } = row;
    await this.rows.manager.transaction(async (manager) => {
      // Requests that race for the last place take turns here.
      await lockPlayer(manager, playerId);
      await manager
        .createQueryBuilder()
        .delete()
        .from(PushSubscriptionRow)
        .where({ playerId })
        .andWhere(`NOT ${IS_SIGNED_IN}`, { playerId })
        .execute();
      const others = await manager.countBy(PushSubscriptionRow, {
        playerId,
        endpoint: Not(endpoint),
      });
      if (others >= MOST_SUBSCRIPTIONS)
        throw new ApiError(
          'LIMIT_REACHED',
          `You have ${others} push subscriptions. Delete one first.`,
        );
      await manager.upsert(PushSubscriptionRow, row, ['playerId', 'endpoint']);
    });
  }

  async delete(which: { playerId: string; endpoint?: string }): Promise<void> {
    await this.rows.delete(which);
  }
}
