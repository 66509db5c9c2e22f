/** House rules can make a game that nobody can win. These bounds end it. */
import type { Recorder } from './recorder.js';

export const STALEMATE = {
  /** With no marble moved between them. */
  rolls: 1000,
  discards: 500,
  /** In all, for the games in which marbles move but get nowhere. */
  turns: 10_000,
} as const;

/** Ends the game if it has reached a bound, and says whether it did. */
export function endsInStalemate(recorder: Recorder): boolean {
  const { rules, state } = recorder;
  if (rules.isPlain || !state.tally) return false;
  const { idle, turns } = state.tally;
  if (idle < (rules.deck ? STALEMATE.discards : STALEMATE.rolls) && turns < STALEMATE.turns)
    return false;
  recorder.record({ type: 'GameEnded', winner: null, reason: 'stalemate' });
  return true;
}
