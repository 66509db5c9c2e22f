import type { Plan } from 'marbled/client';

export function isCalledOff({ disturbed, evenIfDisturbed }: Plan): boolean {
  return disturbed && !evenIfDisturbed;
}

/**
 * What to send for a change to a plan, or null to drop it. The service arms whatever it is sent, so a
 * plan that is called off counts as none, and a change that calls one off drops it.
 */
export function revised(plan: Plan | null, changes: Partial<Plan>): Omit<Plan, 'disturbed'> | null {
  const standing =
    plan && !isCalledOff(plan) ? plan : { moves: [], evenIfDisturbed: false, disturbed: false };
  const next = { ...standing, ...changes };
  const { moves, evenIfDisturbed } = next;
  return moves.length > 0 && !isCalledOff(next) ? { moves, evenIfDisturbed } : null;
}
