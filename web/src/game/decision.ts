import type { Entry, Game } from 'marbled/client';
import type { Planner } from './plans/use-planner.js';
import type { Scene } from './use-live-game.js';

export interface Decision {
  /** Whether the viewer has a move to choose, now and in the game as it is shown. */
  readonly isMine: boolean;
  /** The game whose moves can be picked: this one, or the draft of a plan. */
  readonly among: Game | null;
  /** Stays the same through what is no move, such as a vote to pause, so half-made picks do too. */
  readonly key: string;
  /** Whether it is the rest of a turn that the viewer has begun, such as a second die. */
  readonly isSameTurn: boolean;
}

export function decisionIn({ game, entries, ahead }: Scene, { isDue, draft }: Planner): Decision {
  const isOvertaken = ahead.some((entry) => entry.move !== null || !waitsForViewer(entry.game));
  const isMine = waitsForViewer(game) && !isOvertaken && !isDue;
  const among = isMine ? game : (draft?.game ?? null);
  const moves = entries.filter(({ move }) => move !== null);
  const last = moves.at(-1);
  const isSameTurn = last?.seat === game.you && !last.events.some(beginsTurn);
  return { isMine, among, key: `${moves.length} ${isMine}`, isSameTurn };
}

function beginsTurn({ type }: Entry['events'][number]): boolean {
  return type === 'TurnStarted';
}

/** A game lists a seat's moves also while a bot, or auto-play, is about to make one. */
function waitsForViewer({ legalMoves, seats, you }: Game): boolean {
  const mine = seats.find(({ seat }) => seat === you);
  return mine !== undefined && !mine.bot && legalMoves.length > (mine.autoPlay ? 1 : 0);
}
