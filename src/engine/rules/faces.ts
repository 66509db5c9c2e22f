import { RANKS } from './cards.js';

export const CARD_FACES: readonly string[] = [...RANKS, 'X'];
export const DIE_FACES: readonly string[] = ['d1', 'd2', 'd3', 'd4', 'd5', 'd6'];
export const ACTION_KINDS = [
  'start',
  'leave-centre',
  'move',
  'split',
  'swap',
  'push',
  'bump',
  'wild',
] as const;
export const SEQUELS = ['again', 'next-discards'] as const;

export const MOST_ACTIONS = 4;
export const MOST_STEPS = 19;

export interface MoveAction {
  readonly kind: 'move';
  /** Backward if negative. */
  readonly steps: number;
  /** It captures what it passes, too. */
  readonly sweeps?: boolean;
}

export interface SplitAction {
  readonly kind: 'split';
  readonly steps: number;
  /** The most marbles that may share the steps. */
  readonly parts?: number;
  readonly sweeps?: boolean;
}

/** One thing that a card or die lets a player do. */
export type Action =
  | MoveAction
  | SplitAction
  | { readonly kind: 'push'; readonly steps: number }
  | { readonly kind: 'start' }
  | { readonly kind: 'leave-centre' }
  | { readonly kind: 'swap' }
  | { readonly kind: 'bump' }
  | { readonly kind: 'wild' };

/** What a rank of card, or a side of a die, does. */
export interface Face {
  /** `A`, `2` to `10`, `J`, `Q`, `K`, `X` for the jokers, or `d1` to `d6`. */
  readonly face: string;
  /** The player picks one. */
  readonly actions: readonly Action[];
  /** What follows a play of it. */
  readonly then?: (typeof SEQUELS)[number];
}

export const START: Action = { kind: 'start' };
export const LEAVE_CENTRE: Action = { kind: 'leave-centre' };
export const SWAP: Action = { kind: 'swap' };

export function move(steps: number): Action {
  return { kind: 'move', steps };
}

export function face(name: string, ...actions: Action[]): Face {
  return { face: name, actions };
}

/** A face's actions, each once, with a wild one replaced by all that it stands for. */
export function actionsOf({ actions }: Face, faces: readonly Face[]): Action[] {
  const borrowed = faces.flatMap((other) => (other.face === 'X' ? [] : other.actions));
  const all = actions.flatMap((action) => (action.kind === 'wild' ? borrowed : action));
  return [...new Map(all.map((action) => [JSON.stringify(action), action])).values()];
}
