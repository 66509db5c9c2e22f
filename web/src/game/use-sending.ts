import { type LegalMove, randomKey } from 'marbled/client';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { isPassing, reported } from '../shell/failures.js';
import { useEffectEvent } from '../shell/hooks.js';
import { sleep } from '../shell/network.js';
import { keep, recall } from '../shell/storage.js';
import { sentences } from '../text/joining.js';
import { say } from '../words/say.js';
import { type Attempt, fateOf } from './attempt.js';
import type { Decision } from './decision.js';
import type { Scene } from './scene.js';
import type { Link } from './use-live-game.js';

const RESEND_MS = 1000;

export interface Sending {
  /** A move that is under way cannot be called back, so nothing else may be picked. */
  readonly isUnderWay: boolean;
  /** Whether it has been sent without an answer, and is being sent again. */
  readonly isDelayed: boolean;
  readonly error: string | null;
  readonly send: (move: LegalMove) => void;
}

/** The move that was under way when a game's page was closed. */
export function keptAttempt(gameId: string): Attempt | null {
  return recall<Attempt>(`move.${gameId}`);
}

/** Sends a move until the service refuses it or the log settles it, even after the page was closed. */
export function useSending(scene: Scene, decision: Decision, link: Link): Sending {
  const { id, you, version } = scene.game;
  const [attempt, setAttempt] = useState(
    () => [keptAttempt(id)].find((it) => it?.seat === you) ?? null,
  );
  const [delayed, setDelayed] = useState<Attempt | null>(null);
  const [failure, setFailure] = useState<{ text: string; decision: string } | null>(null);
  const fate = attempt && fateOf(attempt, scene);
  const move = useEffectEvent(link.move);
  const settle = useEffectEvent((text: string | null) => {
    keep(`move.${id}`, undefined);
    setAttempt(null);
    setFailure(text === null ? null : { text, decision: decision.key });
  });

  useEffect(() => {
    if (!attempt || fate !== 'open') return undefined;
    const stop = new AbortController();
    const deliver = async (): Promise<void> => {
      try {
        await move(attempt, attempt.version, attempt.idempotencyKey, stop.signal);
      } catch (fault) {
        if (stop.signal.aborted) return;
        if (!isPassing(fault))
          return settle(sentences(say('game.sending.refused'), reported(fault)));
        setDelayed(attempt);
        await sleep(RESEND_MS, stop.signal);
        return deliver();
      }
    };
    void deliver();
    return () => stop.abort();
  }, [attempt, fate]);

  useLayoutEffect(() => {
    if (fate === 'made' || fate === 'overtaken')
      settle(fate === 'made' ? null : say('game.sending.tooLate'));
  }, [fate]);

  // A failure stays until the player's next turn.
  const isPast = decision.isMine && failure !== null && failure.decision !== decision.key;
  useLayoutEffect(() => {
    if (isPast) setFailure(null);
  }, [isPast]);

  return {
    isUnderWay: fate === 'open',
    isDelayed: delayed === attempt || !link.isConnected,
    error: failure?.text ?? null,
    send({ move: chosen }): void {
      if (fate === 'open') return;
      const next = { move: chosen, seat: you, version, idempotencyKey: randomKey() };
      keep(`move.${id}`, next);
      setAttempt(next);
      setFailure(null);
    },
  };
}
