/** What a person should know about a game before they sit down at it. */
import { rulesOf } from '../../engine/index.js';
import type { GameState } from '../model/game.js';

export const WARNINGS = {
  CHOSEN_SEED:
    'The host chose this game’s seed, so every hand and every roll can be known in advance.',
  KNOWN_HANDS:
    'This game goes on from one that has ended, so the hands that it begins with can be known.',
  CHOSEN_POSITION:
    'The host set up this game’s position, and may have chosen the hands that it begins with.',
} as const;

export interface Warning {
  readonly code: keyof typeof WARNINGS;
  readonly detail: string;
}

export function warningsOf({ settings, play }: GameState): Warning[] {
  const codes: Warning['code'][] = [];
  if (settings.origin === 'seeded') codes.push('CHOSEN_SEED');
  if (settings.forkOf !== null && rulesOf(play).deck) codes.push('KNOWN_HANDS');
  if (settings.origin === 'setup' && rulesOf(play).deck) codes.push('CHOSEN_POSITION');
  return codes.map((code) => ({ code, detail: WARNINGS[code] }));
}
