import { type Game, isApiError, type Plan } from 'marbled/client';
import { useEffect, useState } from 'preact/hooks';
import { useAction } from '../../shell/hooks.js';
import { api } from '../../shell/session.js';

export interface StoredPlan {
  readonly plan: Plan | null;
  /** Whether the service is about to make the viewer's move from it. */
  readonly isDue: boolean;
  readonly error: string | null;
  /** With no moves, it drops the plan. */
  readonly save: (moves: readonly string[], evenIfDisturbed?: boolean) => void;
}

/** The viewer's plan. No entry tells of it, so while there is one it is read again after each. */
export function usePlan(game: Game): StoredPlan {
  const { id, version, legalMoves, you } = game;
  const [plan, setPlan] = useState<Plan | null>(null);
  const [isDoubtful, setDoubtful] = useState(false);
  const [saves, setSaves] = useState(0);
  const { error, run } = useAction(legalMoves.length > 0);
  const isSeated = you !== null && !game.result;

  useEffect(() => {
    if (!isSeated) return undefined;
    const stop = new AbortController();
    const settle = (read: Plan | null): void => {
      setPlan(read);
      setDoubtful(false);
    };
    api()
      .plan(id, { signal: stop.signal })
      .then(settle, (fault) => {
        if (isApiError(fault, 'NOT_FOUND')) settle(null);
        else if (!stop.signal.aborted) setDoubtful(true);
      });
    return () => stop.abort();
  }, [isSeated, saves, plan && version]);

  const holds = plan !== null && !isDoubtful && !isCalledOff(plan);
  return {
    plan: isSeated ? plan : null,
    isDue: holds && legalMoves.some(({ move }) => plan.moves.includes(move)),
    error,
    save: (moves, evenIfDisturbed = plan?.evenIfDisturbed) =>
      run(async () => {
        if (moves.length === 0) await api().deletePlan(id);
        const body = { moves: [...moves], evenIfDisturbed, version };
        setPlan(moves.length > 0 ? await api().setPlan(id, body) : null);
        setSaves((count) => count + 1);
      }),
  };
}

export function isCalledOff({ disturbed, evenIfDisturbed }: Plan): boolean {
  return disturbed && !evenIfDisturbed;
}
