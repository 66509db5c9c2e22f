import type { Game } from 'marbled/client';
import { keep, recall } from './storage.js';

export interface Sighting {
  readonly commitment: string;
  readonly version: number;
}

/** Only the first sighting of a commitment counts, and only before the end: a later one proves nothing. */
export function noteSighting({ id, result, commitment, version, you, seats }: Game): void {
  if (!result && !sightingOf(id)) keep(`commitment.${id}`, { commitment, version });
  const sitter = seats.find(({ seat }) => seat === you)?.player;
  if (sitter) keep(`sitter.${id}`, sitter.id);
}

/** The id of the player who last had a seat in a game, as far as this browser saw. */
export function sitterIn(gameId: string): string | null {
  return recall<string>(`sitter.${gameId}`);
}

export function sightingOf(gameId: string): Sighting | null {
  return recall<Sighting>(`commitment.${gameId}`);
}
