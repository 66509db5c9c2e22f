/** Where a game stands, in the few words that a list has room for. */
import type { Game } from 'marbled/client';
import { playerName } from '../text/names.js';
import { say } from '../words/say.js';

/** What the game wants of the player. */
export function callOf(game: Game, playerId: string | undefined): string | null {
  const mine = game.seats.find(({ seat }) => seat === game.you);
  if (game.result || mine?.resigned) return null;
  if (mine?.away)
    return game.expiresAt || game.paused ? say('lobby.row.stopped') : say('lobby.row.botPlays');
  if (game.waitingFor.some(({ seat }) => seat === game.you)) return say('game.yourTurn');
  return game.invited.some(({ player }) => player.id === playerId)
    ? say('lobby.row.invited')
    : null;
}

export function stateOf(game: Game): string {
  if (game.result)
    return !game.startedAt
      ? say('lobby.row.closed')
      : game.unreadMessages
        ? say('lobby.row.over')
        : say('replay.title');
  if (game.status === 'waiting')
    return say('lobby.row.toFill', {
      count: game.seats.filter(({ player, bot }) => !player && !bot).length,
    });
  if (game.expiresAt) return say('game.everyoneAway');
  const awaited = game.waitingFor.map(({ seat }) => playerName(game, seat));
  return awaited.length > 0 ? say('game.toPlay', { names: awaited }) : say('game.paused');
}
