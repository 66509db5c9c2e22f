/** What each option means at a table, in words. One that means nothing there has no sentence. */
import type { OptionName } from '../rules/options.js';
import type { Rules } from '../rules/rules.js';
import { counted, listed } from './phrases.js';

type OptionText = (rules: Rules) => string;

export function hasPartners({ ruleset }: Rules): boolean {
  return ruleset.teams < ruleset.seats;
}

export function hasAction({ options }: Rules, kind: string): boolean {
  return options.faces.some(({ actions }) => actions.some((action) => action.kind === kind));
}

const NO_PLAY_FOR_OWN = `If no card in your hand can move one of your own marbles, you may spend a card on a teammate's marble that is out of its base, or discard one.`;

export const OPTION_TEXTS: Readonly<Record<Exclude<OptionName, 'faces'>, OptionText>> = {
  holesPerSide: ({ board, options }) =>
    `The track has ${board.track.length} holes, ${options.holesPerSide} on each side.`,
  entranceBeforeStart: ({ options: { entranceBeforeStart: before } }) =>
    before === 0
      ? 'Your start is also your entrance, where your marbles turn into your home. A marble that has not moved since it started cannot turn in.'
      : `Your entrance, where your marbles turn into your home, is ${counted(before, 'hole')} before your start.`,
  marblesPerSeat: ({ options: { marblesPerSeat } }) =>
    `Each player has ${marblesPerSeat} marbles, and a home of ${marblesPerSeat} holes.`,
  centre: ({ options, ruleset }) =>
    ({
      none: ruleset.game === 'marbles' ? 'There is no centre.' : '',
      'any-corner':
        'A forward move whose last step would leave a corner may end in the centre instead. From there a marble goes out to any corner.',
      'own-corner':
        'A forward move whose last step would leave the first corner after your start may end in the centre instead. From there a marble goes out to the last corner before your home.',
    })[options.centre],
  headStart: ({ options }) =>
    options.headStart
      ? 'One marble of each player begins on its start, and the others in their base.'
      : 'All marbles begin in their bases.',

  blockers: (rules) =>
    ({
      none: `On the track, marbles pass each other freely${rules.options.startGuard === 'none' ? '' : ', but for guards'}.`,
      own: 'On the track, a marble cannot pass another of its own colour, in either direction.',
      team: `On the track, a marble cannot pass another of its own ${hasPartners(rules) ? 'team' : 'colour'}, in either direction.`,
      all: 'On the track, no marble can be passed, in either direction.',
    })[rules.options.blockers],
  startGuard: ({ options }) =>
    ({
      none: 'A marble on its own start is no safer than any other.',
      others:
        'A marble on its own start guards it: no marble of another colour may pass it or land on it.',
      all: 'A marble on its own start guards it: no marble, not even one of its own colour, may pass it or land on it.',
    })[options.startGuard],
  guardOnlyWhenFresh: (rules) =>
    rules.options.guardOnlyWhenFresh &&
    (rules.options.startGuard !== 'none' || hasAction(rules, 'swap'))
      ? 'A marble guards its start only from when it is started until it first moves.'
      : '',
  landingOnFriend(rules) {
    const neverOwn = 'A marble may not land on one of its own colour';
    if (!hasPartners(rules)) {
      return rules.options.landingOnFriend === 'capture'
        ? 'Landing on a marble of your own captures it too.'
        : `${neverOwn}.`;
    }
    return {
      refuse: `${neverOwn} or a teammate's.`,
      'capture-partner': `${neverOwn}, but landing on a teammate's captures it.`,
      capture: "Landing on a marble of your own or a teammate's captures it too.",
      'promote-partner': `${neverOwn}. Landing on a teammate's sends that marble on to its own entrance, where it captures an opponent; if a marble of your team would stand there, the move is not allowed.`,
    }[rules.options.landingOnFriend];
  },
  homeEntry: ({ options }) =>
    ({
      forced: 'At its entrance a marble must turn into its home: it never goes round again.',
      'if-it-fits':
        'At its entrance a marble must turn into its home if the count fits there. If not, it goes on round the track.',
      optional: 'At its entrance a marble may turn into its home, or go on round the track.',
    })[options.homeEntry],
  jumpInHome: ({ options }) =>
    options.jumpInHome
      ? 'In a home a marble may jump over others, but not land on one.'
      : 'In a home a marble can neither pass nor land on another.',

  swap(rules) {
    if (!hasAction(rules, 'swap')) return '';
    const where = rules.board.centre ? 'on the track or in the centre' : 'on the track';
    return rules.options.swap === 'any-two'
      ? `A swap takes any two marbles ${where}, whoever owns them.`
      : `A swap takes a marble that you play and one of another colour, both ${where}.`;
  },
  swapFromStart(rules) {
    if (!hasAction(rules, 'swap')) return '';
    const guard = rules.options.guardOnlyWhenFresh
      ? 'A marble that has not moved since it started'
      : 'A marble on its own start';
    return {
      neither: `${guard} cannot be swapped.`,
      mine: `${guard} can be swapped only by the one who plays it.`,
      both: `${guard} can be swapped like any other.`,
    }[rules.options.swapFromStart];
  },
  whenStuck: (rules) =>
    ({
      'help-or-discard': hasPartners(rules)
        ? NO_PLAY_FOR_OWN
        : 'If no card in your hand can move one of your own marbles, you may discard one.',
      discard:
        'If you have a play, you must make one, however unwelcome. If not, discard any one card.',
      fold: 'If you have a play, you must make one, however unwelcome. If not, fold: your whole hand goes face up to the discards, and you sit out until the next deal.',
    })[rules.options.whenStuck],
  suits: ({ options, deck }) =>
    `The deck has ${deck?.cards.length} cards, with ${options.suits} of each rank.`,
  jokers: ({ options: { jokers } }) =>
    `There ${jokers === 1 ? 'is' : 'are'} ${jokers === 0 ? 'no jokers' : counted(jokers, 'joker')}.`,
  deals: ({ options: { deals } }) =>
    deals.length === 1
      ? `Everyone is dealt ${counted(deals[0] ?? 0, 'card')}.`
      : `Hands of ${listed(deals.map(String))} cards are dealt in turn.`,
  refill: ({ options }) =>
    ({
      never: `There is a new deal when nobody holds a card. All the cards are shuffled ${options.deals.length === 1 ? 'for each deal' : 'when the list of hands begins again, or the stack is too short for the next'}.`,
      'when-empty':
        'When your hand is empty, you draw a new one at once. When the stack runs out, the discards are shuffled into a new one.',
      'after-play':
        'As your turn ends, you draw until your hand is full. When the stack runs out, the discards are shuffled into a new one.',
    })[options.refill],
  dealerMoves({ options: { refill, dealerMoves, deals } }) {
    if (refill !== 'never') return '';
    return dealerMoves === 'each-hand' || deals.length === 1
      ? 'The deal passes to the next seat after every hand.'
      : 'The deal passes to the next seat when the list of hands begins again.';
  },
  exchange: ({ options, ruleset }) =>
    options.exchange
      ? `After each deal, everyone chooses a card in secret for ${ruleset.seats / ruleset.teams === 2 ? 'their partner' : 'their next teammate clockwise'}. The cards change hands once all have chosen.`
      : '',

  mustStart: ({ options }) =>
    options.mustStart
      ? 'While a marble that you play is in its base, you must start one if you can, or else move the one on its start if you can.'
      : '',
  mustCapture: ({ options: { mustCapture, mustStart } }) =>
    mustCapture
      ? `${mustStart ? 'That aside, if' : 'If'} you can land on an opponent, you must.`
      : '',
  tries: ({ options: { tries } }) =>
    tries > 1
      ? `While every marble that you play is in its base or packed at the end of its home, you have ${tries} rolls to find a play.`
      : '',
  thirdSixEndsTurn: ({ options }) =>
    options.thirdSixEndsTurn
      ? 'The third roll running that would earn another is void, and ends your turn.'
      : '',
};
