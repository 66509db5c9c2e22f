import type { Game } from 'marbled/client';
import { keep, recall } from './storage.js';

export interface Sighting {
  readonly commitment: string;
  readonly version: number;
}

/** Only the first sighting counts, and only before the end: a later one proves nothing. */
export function noteCommitment({ id, result, commitment, version }: Game): void {
  if (!result && !sightingOf(id)) keep(`commitment.${id}`, { commitment, version });
}

export function sightingOf(gameId: string): Sighting | null {
  return recall<Sighting>(`commitment.${gameId}`);
}
