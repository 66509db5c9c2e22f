import type { Tournament } from 'marbled/client';
import { say } from '../words/say.js';

export function formatName(format: string): string {
  return say('tournaments.format', { format: format.replace('-', '') });
}

/** How far it has come, in a few words. */
export function progressText({ status, round, rounds, entrantCount, winner }: Tournament): string {
  if (status === 'waiting') return say('tournaments.entered', { count: entrantCount });
  if (status === 'cancelled') return say('tournaments.cancelled');
  if (status === 'playing') return say('tournaments.roundOf', { round: round || 1, rounds });
  return winner ? say('tournaments.wonBy', { name: winner.name }) : say('tournaments.shared');
}
