import { botNumbersOf } from '../decks/fair-chance.js';
import type { LegalMove, PlayView } from '../engine/index.js';
import type { BotLevel } from '../games/model/bot-levels.js';
import { chooseMove } from './strategy/index.js';

/** All that a bot is given. It crosses to a worker thread, so it is plain data. */
export interface Question {
  readonly level: BotLevel;
  readonly view: PlayView;
  /** Random bytes, in hex, for the bot's own choices. */
  readonly seed: string;
}

export function think({ level, view, seed }: Question): LegalMove {
  return chooseMove(level, view, botNumbersOf(seed));
}
