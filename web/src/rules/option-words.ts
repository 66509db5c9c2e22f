/** What the editor calls the options and their values. A new one goes by its own name until it is added here. */
import type { ApiError, Ruleset } from 'marbled/client';
import { capitalised, faceName } from '../text/words.js';

const LABELS: Readonly<Record<string, string>> = {
  entranceBeforeStart: 'Holes from entrance to start',
  centre: 'Way into the centre',
  stars: 'Step from corner to corner',
  passLimit: 'One move may pass',
  sweeps: 'Captures what it passes',
  headStart: 'Begin with a marble out',
  blockers: 'Marbles that cannot be passed',
  startGuard: 'A marble on its start stops',
  guardOnlyWhenFresh: 'Guard only until the first move',
  landingOnFriend: 'Landing on your own team',
  homeEntry: 'Turning into the home',
  jumpInHome: 'Jump inside the home',
  faces: 'What cards and rolls do',
  swap: 'A swap takes',
  swapFromStart: 'Swapping a marble on its start',
  whenStuck: 'With no play',
  deals: 'Sizes of the hands',
  refill: 'Drawing new cards',
  dealerMoves: 'The deal passes on',
  exchange: 'Give your partner a card',
  mustStart: 'Starting comes first',
  mustCapture: 'Capturing comes first',
  tries: 'Rolls to get a marble out',
  thirdSixEndsTurn: 'A third six ends the turn',
};

const VALUES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  centre: {
    none: 'There is no centre',
    'any-corner': 'From any corner',
    'own-corner': 'From your own corner',
  },
  passLimit: {
    none: 'Any number of marbles',
    one: 'One marble',
    'no-pair': 'No two marbles in a row',
  },
  blockers: { own: 'Your own', team: 'Your team’s' },
  startGuard: { none: 'Nobody', others: 'Other colours', all: 'Every marble' },
  landingOnFriend: {
    refuse: 'Is not allowed',
    'capture-partner': 'Captures a partner’s marble',
    capture: 'Captures any marble',
    'promote-partner': 'Sends a partner to their entrance',
  },
  homeEntry: { forced: 'Always', 'if-it-fits': 'If the count fits', optional: 'As you choose' },
  swap: { 'any-two': 'Any two marbles', 'mine-with-another': 'One of yours and another' },
  swapFromStart: { neither: 'Never', mine: 'Only your own', both: 'Anyone’s' },
  whenStuck: {
    'help-or-discard': 'Help your partner, or discard',
    discard: 'Discard a card',
    fold: 'Fold your hand',
  },
  refill: {
    never: 'Only at a new deal',
    'when-empty': 'When your hand is empty',
    'after-play': 'After each turn',
  },
  dealerMoves: { 'each-deck': 'After each deck', 'each-hand': 'After each hand' },
  kind: {
    start: 'Start a marble',
    'leave-centre': 'Leave the centre',
    split: 'Share steps',
    swap: 'Swap two marbles',
    push: 'Push any marble',
    bump: 'Jump onto a marble',
    'force-discard': 'Force a discard',
    wild: 'Stand for any card',
  },
  then: { again: 'Play again', 'next-discards': 'The next player discards' },
};

const CONFLICTS: Readonly<Record<string, string>> = {
  stars: 'Stepping from corner to corner needs a board with a centre.',
  whenStuck: 'Folding needs new cards to be drawn only at a new deal.',
  exchange: 'Giving your partner a card needs new cards to be drawn only at a new deal.',
  dealerMoves:
    'The deal can pass on after each hand only if new cards are drawn only at a new deal.',
  deals:
    'Give sizes of 1 to 8 cards that the deck has enough for. Hands that are filled up between deals have one size.',
  jokers:
    'Jokers need something to do. Add an action to the Joker, under “Change what a card does”.',
  faces:
    'Some card or roll must start a marble, move it one hole, and leave the centre if there is one. Not all may play again.',
};

export interface Refusal {
  /** The option at fault, if the service names one. */
  readonly option: string | null;
  readonly text: string;
  readonly retry?: () => void;
}

/** `holesPerSide` as "Holes per side", and `any-corner` as "Any corner". */
function spelledOut(name: string): string {
  return capitalised(name.replace(/[A-Z]/g, ' $&').replaceAll('-', ' ').toLowerCase());
}

export function labelOf(option: string): string {
  return LABELS[option] ?? spelledOut(option);
}

export function valueName(option: string, value: string): string {
  return VALUES[option]?.[value] ?? spelledOut(value);
}

/** Why rules cannot be played, from the field that the service names, such as `ruleset.house.faces[0].then`. */
export function refusalOf({ field }: Pick<ApiError, 'field'>, { house }: Ruleset): Refusal {
  const [, part, option, index] = field?.split(/[.[\]]/) ?? [];
  if (part !== 'house' || !option)
    return { option: null, text: 'This game cannot be played at this table.' };
  const face = option === 'faces' && index && house?.faces?.[Number(index)]?.face;
  if (face)
    return {
      option,
      text: `The ${faceName(face)} cannot have these actions together. Change or remove one.`,
    };
  return {
    option,
    text:
      CONFLICTS[option] ??
      `“${labelOf(option)}” does not go with the other rules. Change it, or reset it.`,
  };
}
