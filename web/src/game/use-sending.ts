import { type EntryWithGame, type Game, type LegalMove, randomKey } from 'marbled/client';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { isUnanswered, reported } from '../shell/failures.js';
import { api } from '../shell/session.js';
import { plainly } from '../text/words.js';
import type { Decision } from './decision.js';
import type { Scene } from './use-live-game.js';

const TOO_LATE = 'The game moved on before your move arrived, so it was not played.';

interface Attempt {
  readonly game: Game;
  readonly move: LegalMove;
  readonly decision: string;
}

export interface Sending {
  /** The move that is under way. It cannot be called back, so nothing else may be picked. */
  readonly move: LegalMove | null;
  readonly error: string | null;
  readonly send: (move: LegalMove) => void;
}

/** Sends a move until it is answered or the log settles it, so that it never has to guess its fate. */
export function useSending(
  { game, entries, ahead }: Scene,
  decision: Decision,
  take: (entry: EntryWithGame) => void,
): Sending {
  const [attempt, setAttempt] = useState<Attempt | null>(null);
  const [error, setError] = useState<string | null>(null);

  useEffect(() => {
    if (!attempt) return undefined;
    const stop = new AbortController();
    deliver(attempt, stop.signal).then(take, (fault) => {
      if (stop.signal.aborted) return;
      setAttempt(null);
      setError(`Your move was not played. ${plainly(reported(fault))}`);
    });
    return () => stop.abort();
  }, [attempt]);

  useLayoutEffect(() => {
    const later = attempt ? [...entries, ...ahead].slice(attempt.game.version) : [];
    const wasMade = later.some(
      ({ seat, move, by }) => seat === game.you && move === attempt?.move.move && by === 'player',
    );
    if (attempt && !wasMade) setError(TOO_LATE);
    else if (decision.isMine) setError(null);
    setAttempt(null);
  }, [decision.key]);

  return {
    move: attempt?.decision === decision.key ? attempt.move : null,
    error,
    send(move): void {
      setError(null);
      setAttempt((old) => old ?? { game, move, decision: decision.key });
    },
  };
}

async function deliver({ game, move }: Attempt, signal: AbortSignal): Promise<EntryWithGame> {
  const options = { text: true, idempotencyKey: randomKey(), signal };
  for (;;) {
    try {
      const answer = await api().makeMove(game, move, options);
      return { ...answer.entry, game: answer.game };
    } catch (error) {
      if (!isUnanswered(error)) throw error;
    }
  }
}
