/** Where a game stands, in the few words that a list has room for. */
import type { Game } from 'marbled/client';
import { counted, listed, playerName } from '../text/words.js';

/** What the game wants of the player. */
export function callOf(game: Game, playerId: string | undefined): string | null {
  const mine = game.seats.find(({ seat }) => seat === game.you);
  if (game.result || mine?.resigned) return null;
  if (mine?.away)
    return game.expiresAt || game.paused ? 'Stopped: take your seat back' : 'A bot plays for you';
  if (game.waitingFor.some(({ seat }) => seat === game.you)) return 'Your turn';
  return game.invited.some(({ player }) => player.id === playerId) ? 'You are invited' : null;
}

export function stateOf(game: Game): string {
  if (game.result) return !game.startedAt ? 'Closed' : game.unreadMessages ? 'Ended' : 'Replay';
  if (game.status === 'waiting')
    return `${counted(game.seats.filter(({ player, bot }) => !player && !bot).length, 'seat')} to fill`;
  if (game.expiresAt) return 'Everyone is away';
  const awaited = game.waitingFor.map(({ seat }) => playerName(game, seat));
  return awaited.length > 0 ? `${listed(awaited)} to play` : 'Paused';
}
