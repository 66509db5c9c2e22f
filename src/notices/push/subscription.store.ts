import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { type EntityManager, Repository } from 'typeorm';
import { ApiError } from '../../platform/errors.js';
import { PushSubscriptionRow } from './push.entity.js';

const MOST_SUBSCRIPTIONS = 10;

const DROP_SIGNED_OUT = `
  DELETE FROM push_subscriptions WHERE player_id = $1 AND token_id IS NOT NULL
    AND NOT EXISTS (SELECT FROM tokens WHERE player_id = $1 AND id = token_id)`;

/** Push subscriptions. One ends with the token that made it, so a signed-out browser hears no more. */
@Injectable()
export class SubscriptionStore {
  constructor(
    @InjectRepository(PushSubscriptionRow) private readonly rows: Repository<PushSubscriptionRow>,
  ) {}

  /** Oldest first. */
  async of(
    playerId: string,
    manager: EntityManager = this.rows.manager,
  ): Promise<PushSubscriptionRow[]> {
    await manager.query(DROP_SIGNED_OUT, [playerId]);
    return manager.find(PushSubscriptionRow, {
      where: { playerId },
      order: { createdAt: 'ASC', endpoint: 'ASC' },
    });
  }

  /** It replaces the player's subscription with the same endpoint. */
  async save(row: PushSubscriptionRow): Promise<void> {
    await this.rows.manager.transaction(async (manager) => {
      // Requests that race for the last place take turns here.
      await manager.query('SELECT FROM players WHERE id = $1 FOR UPDATE', [row.playerId]);
      const all = await this.of(row.playerId, manager);
      const others = all.filter(({ endpoint }) => endpoint !== row.endpoint).length;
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
