import { type Card, type Colour, colourOf, COLOURS, rankOf, RANKS } from './cards.js';

export const CARD_FACES: readonly string[] = [
  ...RANKS,
  'X',
  ...RANKS.flatMap((rank) => COLOURS.map((colour) => colourFace(rank, colour))),
];
export const DIE_FACES: readonly string[] = ['d1', 'd2', 'd3', 'd4', 'd5', 'd6'];
export const SEQUELS = ['again', 'next-discards'] as const;

export const MOST_ACTIONS = 4;

/* eslint-disable @typescript-eslint/no-empty-object-type -- The modules in `actions/` fill these in. */

/** Each kind of action, by its name. A module in `actions/` adds its own, so no list here can miss one. */
export interface Actions {}

/** The words with which plays that move nothing are written, as in `10H:force`. They are added likewise. */
export interface WordPlays {}

/* eslint-enable @typescript-eslint/no-empty-object-type */

/** One thing that a card or die lets a player do. */
export type Action = Actions[keyof Actions];

export type Sequel = (typeof SEQUELS)[number];

/** What a rank of card, or a side of a die, does. */
export interface Face {
  /** `A`, `2` to `10`, `J`, `Q`, `K`, `X` for the jokers, `d1` to `d6`, or a rank and a colour, as `J-red`. */
  readonly face: string;
  /** The player picks one. */
  readonly actions: readonly Action[];
  /** What follows a play of it. */
  readonly then?: Sequel;
}

export const START: Action = { kind: 'start' };
export const LEAVE_CENTRE: Action = { kind: 'leave-centre' };
export const SWAP: Action = { kind: 'swap' };

/** The name of the face that one colour of a rank has, in place of the rank's. */
export function colourFace(rank: string, colour: Colour): string {
  return `${rank}-${colour}`;
}

/** `J-red` gives `J` and `red`. Any other face has no colour. */
export function rankAndColourOf(face: string): [rank: string, colour: string | null] {
  const [rank = face, colour = null] = face.split('-');
  return [rank, colour];
}

/** The name of the face that a card plays by, among those that a game has. */
export function faceOfCard(card: Card, faces: readonly Face[]): string {
  const [rank, colour] = [rankOf(card), colourOf(card)];
  return colour && faces.every(({ face }) => face !== rank) ? colourFace(rank, colour) : rank;
}

export function move(steps: number): Action {
  return { kind: 'move', steps };
}

export function face(name: string, ...actions: Action[]): Face {
  return { face: name, actions };
}

/** Whether an action captures what it passes, too. */
export function sweepsBy(action: Action): boolean {
  return 'sweeps' in action && action.sweeps === true;
}

/** Whether neither `blockers` nor `passLimit` stops an action. */
export function ignoresBlockers(action: Action): boolean {
  return 'ignoresBlockers' in action && action.ignoresBlockers === true;
}
