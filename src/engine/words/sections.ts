/** The sections of a rule book, in order, and what each says at a table. */
import { ACTION_MODULES } from '../actions/index.js';
import { takesChosenDealer } from '../flow/dealing.js';
import { STALEMATE } from '../flow/stalemate.js';
import type { Action } from '../rules/faces.js';
import { hasAction, type Rules } from '../rules/rules.js';
import { hasPartners } from '../rules/ruleset.js';
import { type Message, message, type MessageKey } from './message.js';
import { OPTION_WORDS, type WordedOption } from './option-words.js';

export interface SectionMessages {
  readonly title: Message;
  readonly sentences: readonly Message[];
}

/** An option's name stands for its message. What does not hold at a table is false. */
type Lines = readonly (Message | WordedOption | false)[];

const SECTIONS: Readonly<Record<MessageKey & `section.${string}`, (rules: Rules) => Lines>> = {
  'section.aim': ({ ruleset }) => [
    message('book.aim'),
    'marblesPerSeat',
    hasPartners(ruleset)
      ? message('book.teams', { teams: ruleset.teams, size: ruleset.seats / ruleset.teams })
      : message('book.noTeams'),
  ],
  'section.board': () => ['holesPerSide', 'headStart', 'entranceBeforeStart'],
  'section.deal': (rules) =>
    rules.deck
      ? [
          'suits',
          'jokers',
          message(takesChosenDealer(rules) ? 'book.chosenDealer' : 'book.drawnDealer'),
          'deals',
          message('book.lead'),
          'refill',
          'dealerMoves',
          'exchange',
        ]
      : [],
  'section.turn': (rules) => [
    ...(rules.deck ? turnWithCards(rules) : turnWithDice(rules)),
    message('book.starters', facesThat('start', rules)),
    message('book.exactCounts'),
    ...(rules.deck
      ? (['swap', 'swapFromStart'] as const)
      : (['tries', 'thirdSixEndsTurn', 'mustStart', 'mustCapture'] as const)),
  ],
  'section.meeting': () => [
    message('book.capture'),
    'landingOnFriend',
    'blockers',
    'passLimit',
    'startGuard',
    'guardOnlyWhenFresh',
  ],
  'section.centre': (rules) =>
    rules.board.centre
      ? [
          'centre',
          message('book.centreLeavers', facesThat('leave-centre', rules)),
          message('book.centreIsOptional'),
          'stars',
        ]
      : [],
  'section.home': (rules) => [
    'homeEntry',
    message('book.home'),
    'jumpInHome',
    movesBackward(rules) && message('book.backward'),
  ],
  'section.stuck'({ deck, options }) {
    if (!deck) return [message('book.lostRoll')];
    const helps = options.whenStuck === 'help-or-discard';
    return [
      'whenStuck',
      helps && message('book.discardOntoFriend'),
      helps && hasAction(options, 'swap') && message('book.discardSwap'),
    ];
  },
  'section.stalemate': ({ isPlain, deck }) => [
    !isPlain && message(deck ? 'book.stalemateWithCards' : 'book.stalemateWithDice', STALEMATE),
  ],
};

/** A section that has nothing to say at this table is left out. */
export function sectionsOf(rules: Rules): SectionMessages[] {
  return (Object.keys(SECTIONS) as (keyof typeof SECTIONS)[]).flatMap((key) => {
    const sentences = SECTIONS[key](rules).flatMap(
      (line) => (typeof line === 'string' ? OPTION_WORDS[line](rules) : line) || [],
    );
    return sentences.length > 0 ? { title: message(key), sentences } : [];
  });
}

function turnWithCards(rules: Rules): Lines {
  const inPlay = ACTION_MODULES.filter(({ kind }) => hasAction(rules.options, kind));
  return [message('book.turnWithCards'), ...inPlay.flatMap((it) => it.notes?.(rules) ?? [])];
}

function turnWithDice({ dice, options }: Rules): Lines {
  const faces = options.faces.filter(({ then }) => then === 'again').map(({ face }) => face);
  return [
    message('book.turnWithDice'),
    message(dice === 2 ? 'book.twoDice' : 'book.oneDie'),
    dice === 1 && faces.length > 0 && message('book.earnsRoll', { faces }),
  ];
}

/** `first` lets a language choose the article that goes before the list. */
function facesThat(
  kind: Action['kind'],
  { abilities }: Rules,
): { faces: string[]; first: string | null } {
  const able = [...new Set(abilities.values())].filter(({ actions }) =>
    actions.some((action) => action.kind === kind),
  );
  const faces = able.map(({ face }) => face);
  return { faces, first: faces[0] ?? null };
}

function movesBackward({ options }: Rules): boolean {
  return options.faces.some(({ actions }) => actions.some((it) => 'steps' in it && it.steps < 0));
}
