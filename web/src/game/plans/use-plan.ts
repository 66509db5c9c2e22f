import { type Game, type Plan } from 'marbled/client';
import { useState } from 'preact/hooks';
import { cache, keyOf, useResource } from '../../shell/cache.js';
import { unlessMissing } from '../../shell/failures.js';
import { useAction } from '../../shell/hooks.js';
import { may } from '../../shell/rights.js';
import { api } from '../../shell/session.js';
import { isCalledOff, revised } from './revision.js';

export interface StoredPlan {
  readonly plan: Plan | null;
  /** Whether the service is about to make the viewer's move from it. */
  readonly isDue: boolean;
  readonly error: string | null;
  readonly change: (changes: Partial<Plan>) => void;
}

/** The viewer's plan. No entry tells of it, so while there is one it is read again after each. */
export function usePlan(game: Game): StoredPlan {
  const { id, version, legalMoves } = game;
  const [hasSaved, setSaved] = useState(false);
  const { error, run } = useAction(legalMoves.length > 0);
  const enabled = may(game, 'plan') || (hasSaved && may(game, 'setPlan'));
  const key = ['plans', id, version];
  const { value, fault } = useResource({
    key,
    enabled,
    keepsLast: true,
    gcTime: 0,
    read: async (signal) => ({
      version,
      plan: await api().plan(id, { signal }).catch(unlessMissing),
    }),
  });
  const plan = (enabled && value?.plan) || null;

  const save = async (changes: Partial<Plan>): Promise<void> => {
    const next = revised(plan, changes);
    // Sending a plan arms it anew, so the service must refuse if a marble was hit since it was read.
    const saved = next
      ? await api().setPlan(id, { ...next, version: plan && value ? value.version : version })
      : await api()
          .deletePlan(id)
          .then(() => null);
    cache.setQueryData(keyOf(key), { version, plan: saved });
    setSaved(true);
  };
  const holds = plan !== null && !fault && !isCalledOff(plan);
  return {
    plan,
    isDue: holds && legalMoves.some(({ move }) => plan.moves.includes(move)),
    error,
    change: (changes) => run(() => save(changes)),
  };
}
