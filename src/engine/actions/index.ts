import { BASIC_MOVE_KINDS, type MoveKind } from '../moves/move.js';
import type { Action, Face } from '../rules/faces.js';
import type { ActionModule, Detail } from './action-module.js';
import { bump } from './bump.js';
import { forceDiscard } from './force-discard.js';
import { leaveCentre } from './leave-centre.js';
import { move } from './move.js';
import { push } from './push.js';
import { split } from './split.js';
import { start } from './start.js';
import { swap } from './swap.js';
import { wild } from './wild.js';

/** Every kind of action. Its type is left to be inferred, so that the declarations import each module. */
export const LISTED = [
  // Rule books give their notes in this order.
  start,
  leaveCentre,
  move,
  split,
  swap,
  push,
  bump,
  wild,
  forceDiscard,
] as const;

export const ACTION_MODULES: readonly ActionModule[] = LISTED;

export const ACTION_KINDS: readonly Action['kind'][] = ACTION_MODULES.map(({ kind }) => kind);

export const ACTION_DETAILS: Readonly<Record<string, Detail>> = Object.fromEntries(
  ACTION_MODULES.flatMap(({ details = {} }) => Object.entries(details)),
);

export const MOVE_KINDS: readonly MoveKind[] = [
  ...BASIC_MOVE_KINDS,
  ...ACTION_MODULES.flatMap(({ word }) => (word ? [word.kind] : [])),
];

/** The modules differ in shape. These do not, and so are quicker to search and read than a Map of them. */
const ENTRIES = ACTION_MODULES.map((module) => ({
  kind: module.kind,
  module,
  trips: module.trips,
}));

function entryOf({ kind }: Pick<Action, 'kind'>): (typeof ENTRIES)[number] {
  for (let at = 0; at < ENTRIES.length; at++) {
    const entry = ENTRIES[at];
    if (entry?.kind === kind) return entry;
  }
  throw new RangeError(`${kind} is not a kind of action`);
}

export function moduleOf(action: Pick<Action, 'kind'>): ActionModule {
  return entryOf(action).module;
}

export function tripsOf(action: Pick<Action, 'kind'>): ActionModule['trips'] {
  return entryOf(action).trips;
}

/** The module whose plays are written with this word, as in `10H:force`. */
export function moduleOfWord(text: string | undefined): ActionModule | undefined {
  return ACTION_MODULES.find(({ word }) => word !== undefined && word.kind === text);
}

/** The module of a face whose actions are all of one kind. */
export function onlyModuleOf({ actions: [first, ...rest] }: Face): ActionModule | undefined {
  return first && rest.every(({ kind }) => kind === first.kind) ? moduleOf(first) : undefined;
}

/** A face's actions, each once, with a wild one replaced by all that it stands for. */
export function actionsOf({ actions }: Face, faces: readonly Face[]): Action[] {
  const all = actions.flatMap((action) => moduleOf(action).standsFor?.(faces) ?? action);
  return [...new Map(all.map((action) => [JSON.stringify(action), action])).values()];
}
