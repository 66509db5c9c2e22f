/** How to play, written from a table's options. */
import { takesChosenDealer } from '../flow/dealing.js';
import { STALEMATE } from '../flow/stalemate.js';
import { OPTION_NAMES } from '../rules/options.js';
import { rulesFor } from '../house/compile.js';
import { findPreset } from '../house/presets.js';
import type { Rules } from '../rules/rules.js';
import { type OpenRuleset, withoutHouseRules } from '../rules/ruleset.js';
import { type FaceText, faceTexts } from './face-text.js';
import { hasAction, hasPartners, OPTION_TEXTS } from './option-texts.js';
import { capitalised, faceName, listed } from './phrases.js';

export interface Section {
  readonly title: string;
  readonly text: string;
}

export interface RuleBook {
  readonly title: string;
  readonly faces: readonly FaceText[];
  readonly sections: readonly Section[];
}

/** What does not hold at a table is false or empty. */
type Sentences = readonly (string | false | null)[];

export function ruleBookOf(rules: Rules): RuleBook {
  const sections = Object.entries(SECTIONS).flatMap(([title, write]) => {
    const text = write(rules, (name) => OPTION_TEXTS[name](rules))
      .filter(Boolean)
      .join(' ');
    return text ? { title, text } : [];
  });
  return { title: titleOf(rules.ruleset), faces: faceTexts(rules), sections };
}

/** Such as "Dog with house rules, 4 seats in 2 teams". */
export function titleOf({ game, seats, teams, mode, preset, house }: OpenRuleset): string {
  const named = findPreset(preset)?.name ?? (game === 'tock' ? 'Tock' : null);
  const extras = [!named && mode.replace('-', ' '), house && 'house rules'].filter(Boolean);
  const name = `${named ?? 'Marbles'}${extras.length > 0 ? ` with ${extras.join(' and ')}` : ''}`;
  return `${name}, ${seats} seats${teams < seats ? ` in ${teams} teams` : ''}`;
}

/** How rules differ from their game's sheet, in a sentence or two for each option and face. */
export function differencesOf(rules: Rules): string[] {
  const sheet = rulesFor(withoutHouseRules(rules.ruleset));
  const options = OPTION_NAMES.flatMap((name) =>
    name === 'faces' || String(rules.options[name]) === String(sheet.options[name])
      ? []
      : OPTION_TEXTS[name](rules) || [],
  );
  const usual = faceTexts(sheet);
  const faces = faceTexts(rules).filter(
    ({ face, text }) => !usual.some((it) => it.face === face && it.text === text),
  );
  return [...options, ...faces.map(({ face, text }) => `${faceName(face)}: ${text}`)];
}

type Writer = (rules: Rules, option: (name: keyof typeof OPTION_TEXTS) => string) => Sentences;

const SECTIONS: Readonly<Record<string, Writer>> = {
  'The aim': (rules, option) => [
    'Bring all your marbles from your base, clockwise round the track, into your home.',
    option('marblesPerSeat'),
    hasPartners(rules)
      ? `You play in ${rules.ruleset.teams} teams of ${rules.ruleset.seats / rules.ruleset.teams}, who sit alternately. The first team with all its marbles home wins. Once your own are home, you play your teammates' marbles.`
      : 'The first player with all their marbles home wins.',
  ],
  'The board': (_, option) => [
    option('holesPerSide'),
    option('headStart'),
    option('entranceBeforeStart'),
  ],
  'The deal': (rules, option) =>
    rules.deck
      ? [
          option('suits'),
          option('jokers'),
          takesChosenDealer(rules)
            ? 'The first dealer is chosen by the host, or by lot.'
            : 'Cards go face up round the table, and whoever gets the first Jack deals first.',
          option('deals'),
          'The seat after the dealer leads.',
          option('refill'),
          option('dealerMoves'),
          option('exchange'),
        ]
      : [],
  'Your turn': (rules, option) => [
    ...(rules.deck ? turnWithCards(rules) : turnWithDice(rules)),
    `${capitalised(facesThat('start', rules))} can start a marble, which goes from your base to your start.`,
    'Counts are exact: a marble moves the whole way or not at all.',
    ...(rules.deck
      ? [option('swap'), option('swapFromStart')]
      : [option('tries'), option('thirdSixEndsTurn'), option('mustStart'), option('mustCapture')]),
  ],
  'Meeting other marbles': (_, option) => [
    "Landing on an opponent's marble captures it: it goes back to its base.",
    option('landingOnFriend'),
    option('blockers'),
    option('startGuard'),
    option('guardOnlyWhenFresh'),
  ],
  'The centre': (rules, option) =>
    rules.board.centre
      ? [
          option('centre'),
          `That takes ${facesThat('leave-centre', rules)}.`,
          'A marble in the centre can be captured. You never have to go there: a play into it does not count as having a play.',
        ]
      : [],
  'Coming home': (rules, option) => [
    option('homeEntry'),
    'A marble cannot overshoot the end of its home, and once there it is safe and moves only forward.',
    option('jumpInHome'),
    movesBackward(rules) &&
      'Moving back never enters a home, but may cross your start: that is a short cut.',
  ],
  'With no play': (rules, option) =>
    rules.deck
      ? [
          option('whenStuck'),
          rules.options.whenStuck === 'help-or-discard' &&
            'You may also discard a card whose only play would land on a marble of your team.',
          rules.options.whenStuck === 'help-or-discard' &&
            hasAction(rules, 'swap') &&
            'A card that only swaps may be discarded just when there is no swap.',
        ]
      : [
          'If you have a play, you must make one. A roll with no play is lost, and play goes on by itself.',
        ],
  Stalemate: ({ isPlain, deck }) => [
    !isPlain &&
      `The game ends with no winner after ${deck ? `${STALEMATE.discards} discards and folds` : `${thousands(STALEMATE.rolls)} rolls`} in which no marble moves, or after ${thousands(STALEMATE.turns)} turns in all.`,
  ],
};

function turnWithCards(rules: Rules): Sentences {
  return [
    'Turns go clockwise. On yours, play one card and do one thing that it allows.',
    hasAction(rules, 'split') &&
      'Steps that are shared must all be used, and each marble moves once.',
    hasAction(rules, 'split') &&
      hasPartners(rules) &&
      'If one part brings your last marble home, the rest may go to your teammates.',
    hasAction(rules, 'push') && 'A pushed marble moves as if its owner had moved it.',
  ];
}

function turnWithDice({ dice, options }: Rules): Sentences {
  const earners = options.faces.filter(({ then }) => then === 'again');
  return [
    'The highest roll begins, and turns go clockwise.',
    dice === 2
      ? 'Two dice are rolled for you. Each is a move of its own, in the order that you like. Doubles earn another roll, used or not.'
      : 'One die is rolled for you.',
    dice === 1 &&
      earners.length > 0 &&
      `A ${listed(
        earners.map(({ face }) => faceName(face)),
        'or',
      )} earns another roll, even if it cannot be played.`,
  ];
}

/** Such as "an Ace, King or Joker". */
function facesThat(kind: string, { abilities }: Rules): string {
  const able = [...new Set(abilities.values())].filter(({ actions }) =>
    actions.some((action) => action.kind === kind),
  );
  const names = listed(
    able.map(({ face }) => faceName(face)),
    'or',
  );
  return `${/^[A8]/.test(names) ? 'an' : 'a'} ${names}`;
}

function movesBackward({ options }: Rules): boolean {
  return options.faces.some(({ actions }) => actions.some((it) => 'steps' in it && it.steps < 0));
}

function thousands(count: number): string {
  return count.toLocaleString('en');
}
