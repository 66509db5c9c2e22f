/** Which house rules a table has any use for. The editor offers no others, and sets the rest aside. */
import type { Ruleset, Schemas } from 'marbled/client';

type Table = Pick<Ruleset, 'game' | 'mode' | 'seats' | 'teams'>;
type Face = Schemas['Face'];

const KINDS_FOR_DICE = ['start', 'leave-centre', 'move'];
const LONGEST_SPLIT = 13;
const LONGEST_FREE_SPLIT = 7;

const isDie = (face: string): boolean => face.startsWith('d');

export function hasOption(
  { game, mode, seats, teams }: Table,
  { name, needs }: { name: string; needs?: string },
): boolean {
  if (needs)
    return (needs === 'cards') === (mode === 'cards') && (name !== 'exchange' || teams < seats);
  return !['centre', 'stars'].includes(name) || game !== 'tock';
}

export function takesValue(option: string, value: string | number): boolean {
  return option !== 'tries' || value !== 2;
}

export function hasFace({ mode }: Table, face: string): boolean {
  return isDie(face) !== (mode === 'cards');
}

export function takesKind({ game }: Table, face: string, kind: string): boolean {
  if (kind === 'wild') return face === 'X';
  if (kind === 'leave-centre') return game !== 'tock';
  return !isDie(face) || KINDS_FOR_DICE.includes(kind);
}

export function takesSteps(kind: string, steps: number): boolean {
  if (kind === 'split') return steps >= 2 && steps <= LONGEST_SPLIT;
  return kind === 'move' ? steps !== 0 : steps > 0;
}

/** A longer split has too many ways to list, unless two marbles share it. */
export function needsTwoParts(kind: string, steps: number | null | undefined): boolean {
  return kind === 'split' && (steps ?? 0) > LONGEST_FREE_SPLIT;
}

export function takesSwitch(face: string, name: string): boolean {
  return name !== 'sweeps' || !isDie(face);
}

export function takesSequel({ mode }: Table, face: string, then: string): boolean {
  if (then === 'again') return mode !== 'two-dice' || face === 'd6';
  return !isDie(face);
}

/** The rules without what this table has no use for, and the names of the options that were left out. */
export function fitted(
  ruleset: Ruleset,
  options: readonly { name: string; needs?: string }[],
): { ruleset: Ruleset; setAside: string[] } {
  const { faces, ...others } = ruleset.house ?? {};
  const fits = ({ face, actions }: Face): boolean =>
    hasFace(ruleset, face) && actions.every(({ kind }) => takesKind(ruleset, face, kind));
  const keptFaces = faces?.filter(fits) ?? [];
  const idle = options
    .filter((it) => it.name in others && !hasOption(ruleset, it))
    .map(({ name }) => name);
  const kept = Object.entries({
    ...others,
    faces: keptFaces.length > 0 ? keptFaces : undefined,
  }).filter(([name, value]) => value !== undefined && !idle.includes(name));
  return {
    ruleset: { ...ruleset, house: kept.length > 0 ? Object.fromEntries(kept) : undefined },
    setAside: keptFaces.length < (faces?.length ?? 0) ? [...idle, 'faces'] : idle,
  };
}
