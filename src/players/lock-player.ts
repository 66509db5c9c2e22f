import type { EntityManager } from 'typeorm';
import type { Identity } from '../identity/principal.js';
import { TokenRow } from '../identity/token.entity.js';
import { revoked } from '../identity/tokens.service.js';

/**
 * Has this transaction take turns with the others that lock the same player. `FOR UPDATE` would also
 * hold back every commit and row that names the player, and could deadlock with them.
 */
export async function lockPlayer(manager: EntityManager, playerId: string): Promise<void> {
  await manager.query('SELECT FROM players WHERE id = $1 FOR NO KEY UPDATE', [playerId]);
}

/** Locks the caller as `lockPlayer` does, and refuses one whose token a password reset has just revoked. */
export async function lockCaller(
  manager: EntityManager,
  { playerId, credential: { id, ownerId } }: Identity,
): Promise<void> {
  await lockPlayer(manager, playerId);
  if (!(await manager.existsBy(TokenRow, { playerId: ownerId, id }))) throw revoked();
}
