import { In } from '../platform/api/index.js';
import { invalidInput } from '../platform/errors.js';

export function BotIn(more = ''): PropertyDecorator {
  const about = 'Whether a program plays as this player; by default, not. It is set for good.';
  return In('boolean', about + more, { optional: true, example: false });
}

/** A change may repeat what a player was made as, and no more. */
export function requireSameKind(player: { readonly bot: boolean }, wanted?: boolean | null): void {
  if ((wanted ?? player.bot) !== player.bot)
    throw invalidInput('bot', `was set to ${player.bot} when the player was made, for good.`);
}
