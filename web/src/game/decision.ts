import type { Entry, Game } from 'marbled/client';
import type { Planner } from './plans/use-planner.js';
import type { Scene } from './scene.js';

export interface Decision {
  /** Whether the viewer has a move to choose, now and in the game as it is shown. */
  readonly isMine: boolean;
  /** The game whose moves can be picked: this one, or the draft of a plan. */
  readonly among: Game | null;
  /** Stays the same through what is no move, such as a vote to pause, so half-made picks do too. */
  readonly key: string;
  /** Whether its only move could be seen before the viewer's last one, as with a second die. */
  readonly wasForeseen: boolean;
}

export function decisionIn(
  { game, entries, ahead }: Scene,
  { isDue, draft }: Pick<Planner, 'isDue' | 'draft'>,
): Decision {
  const isOvertaken = ahead.some((entry) => entry.move !== null || !waitsForViewer(entry.game));
  const isMine = waitsForViewer(game) && !isOvertaken && !isDue;
  const among = isMine ? game : (draft?.game ?? null);
  const moves = entries.filter(({ move }) => move !== null);
  const last = moves.at(-1);
  const wasForeseen =
    game.legalMoves.length === 1 && last?.seat === game.you && !last.events.some(bringsNews);
  return { isMine, among, key: `${moves.length} ${isMine}`, wasForeseen };
}

function bringsNews({ type }: Entry['events'][number]): boolean {
  return ['TurnStarted', 'BonusCardDrawn', 'DiceRolled', 'CardsDealt'].includes(type);
}

/** A game lists a seat's moves also while a bot, or auto-play, is about to make one. */
function waitsForViewer({ legalMoves, seats, you }: Game): boolean {
  const mine = seats.find(({ seat }) => seat === you);
  return mine !== undefined && !mine.bot && legalMoves.length > (mine.autoPlay ? 1 : 0);
}
