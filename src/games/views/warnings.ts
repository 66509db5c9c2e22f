/** What a person should know about a game before they sit down at it. */
import { rulesOf } from '../../engine/index.js';
import { message, type Words } from '../../platform/words/message.js';
import type { GameState } from '../model/game.js';

export const WARNINGS = [
  'CHOSEN_SEED',
  'KNOWN_HANDS',
  'CHOSEN_POSITION',
  'UNRATED_REPEAT',
  'UNRATED_LINE_UP',
] as const;

export interface Warning {
  readonly code: (typeof WARNINGS)[number];
  readonly detail: string;
}

export function warningsOf({ settings, play }: GameState, words: Words): Warning[] {
  const codes: Warning['code'][] = [];
  if (settings.origin === 'seeded') codes.push('CHOSEN_SEED');
  if (settings.forkOf !== null && rulesOf(play).deck) codes.push('KNOWN_HANDS');
  if (settings.origin === 'setup' && rulesOf(play).deck) codes.push('CHOSEN_POSITION');
  if (settings.whyUnrated)
    codes.push(settings.whyUnrated === 'repeat' ? 'UNRATED_REPEAT' : 'UNRATED_LINE_UP');
  return codes.map((code) => ({ code, detail: words.say(message(`warning.${code}`)) }));
}
