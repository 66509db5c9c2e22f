import type { EntityManager } from 'typeorm';

/** Has this transaction take turns with the others that lock the same player. */
export async function lockPlayer(manager: EntityManager, playerId: string): Promise<void> {
  await manager.query('SELECT FROM players WHERE id = $1 FOR UPDATE', [playerId]);
}
