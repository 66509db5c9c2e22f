import {
  type EventDeclarations,
  type EventsOf,
  field,
  type FieldsOf,
  forEveryone,
  forItsSeat,
  forNobody,
  type SeenFieldsOf,
} from './event-declaration.js';

export const END_REASONS: readonly string[] = [
  'home',
  'resignation',
  'abandoned',
  'expired',
  'cancelled',
  'stalemate',
  'host',
  'operator',
  'time',
];

const nullable = true;
const optional = true;

export const SEAT = field('int', 'The seat.', { example: 0 });
export const DEALER = field('int', 'The dealer’s seat, if it is given rather than drawn.', {
  nullable,
});
const CARD = field('string', 'The card.', { example: '5H' });
const CARDS = field(['string'], 'The cards. Null where the view hides them.', {
  concealable: true,
  example: ['5H'],
});
const GIFT = field('string', 'The card. Null where the view hides it.', { example: '5H' });
const COUNT = field('int', 'How many cards.', { example: 1 });
const DICE = field(['int'], 'The pips of each die.', { example: [6] });
const DIE = field('int', 'The die’s pips.', { example: 6 });
const EARNED_ROLL = field('boolean', 'Whether the seat rolls again after these dice.');
const MARBLE = field('int', 'The marble’s index in its seat.', { example: 0 });
const FROM = field('string', 'The hole that the marble left.', { example: 't3' });
const TO = field('string', 'The hole where the marble ended.', { example: 't8' });

/** The events of play. They record outcomes, so replay needs no chance. `evolve` folds them. */
// prettier-ignore
export const PLAY_EVENTS = {
  PositionSet: {
    about: 'A fork or a set-up game begins from this position. `cards` are each hand in turn, and then the stack.',
    fields: {
      marbles: forEveryone(field([['string']], 'Each marble’s hole: by seat, then by marble.')),
      turn: forEveryone(field('int', 'The seat on turn.', { example: 0 })),
      dealer: forEveryone(DEALER),
      dice: forEveryone(DICE),
      earnedRoll: forEveryone(EARNED_ROLL),
      bonus: forEveryone(field('string', 'An extra card, still to be played.', { nullable })),
      discards: forEveryone(field(['string'], 'The cards that lie face up, oldest first.', { example: [] })),
      handSizes: forEveryone(field(['int'], 'How many cards each seat holds.', { example: [1, 1, 1, 1] })),
      cards: forNobody(CARDS),
      fresh: forEveryone(field(['string'], 'With house rules: the holes of fresh marbles.', { optional, example: [] })),
      mustDiscard: forEveryone(field('boolean', 'With house rules: whether the seat on turn may only discard.', { optional })),
      handsDealt: forEveryone(field('int', 'With house rules: how many hands have been dealt.', { optional, example: 1 })),
      streak: forEveryone(field('int', 'With house rules: the rolls running that earned another.', { optional, example: 0 })),
      exchange: forEveryone(field('boolean', 'With house rules: whether play begins with an exchange.', { optional })),
      toDeal: forEveryone(field(['int'], 'In a set-up game: how many cards each seat is dealt from the shuffled stack.', { optional, example: [0, 1, 1, 1] })),
    },
  },
  DealerDrawn: {
    about: 'The seat deals first. `cards` went face up round the table; a lot has none.',
    fields: { seat: forEveryone(SEAT), cards: forEveryone(CARDS) },
  },
  FirstTurnRolled: {
    about: 'The seat rolled for the first turn.',
    fields: { seat: forEveryone(SEAT), die: forEveryone(DIE) },
  },
  DeckShuffled: {
    about: 'The dealer shuffled a new stack. `cards` are that stack from its top.',
    fields: {
      seat: forEveryone(SEAT),
      source: forEveryone(field('string', 'What was shuffled.', { known: ['deck', 'discards', 'stack'] })),
      count: forEveryone(COUNT),
      cards: forNobody(CARDS),
    },
  },
  CardsDealt: {
    about: 'The seat was dealt cards.',
    storedAs: 5,
    fields: { seat: forEveryone(SEAT), count: forEveryone(COUNT), cards: forItsSeat(CARDS) },
  },
  DealPassed: {
    about: 'The seat deals the next hand.',
    fields: { seat: forEveryone(SEAT) },
  },
  ExchangeBegan: { about: 'Every seat is to choose a card for its next teammate.', fields: {} },
  GiftChosen: {
    about: 'The seat chose its card to give. It holds the card until all have chosen.',
    fields: { seat: forEveryone(SEAT), gift: forItsSeat(GIFT) },
  },
  GiftReceived: {
    about: 'The seat got the card that a teammate chose for it.',
    fields: {
      seat: forEveryone(SEAT),
      fromSeat: forEveryone(field('int', 'The seat that gave it.', { example: 2 })),
      gift: forItsSeat(GIFT),
    },
  },
  TurnStarted: {
    about: 'The turn passed to the seat.',
    storedAs: 0,
    fields: { seat: forEveryone(SEAT) },
  },
  DiceRolled: {
    about: 'The dice were rolled for the seat.',
    storedAs: 6,
    fields: { seat: forEveryone(SEAT), dice: forEveryone(DICE), earnedRoll: forEveryone(EARNED_ROLL) },
  },
  DiePlayed: {
    about: 'The seat used a die.',
    storedAs: 7,
    fields: { seat: forEveryone(SEAT), die: forEveryone(DIE) },
  },
  DiceLost: {
    about: 'The seat could not use these dice, or passed.',
    storedAs: 8,
    fields: { seat: forEveryone(SEAT), dice: forEveryone(DICE) },
  },
  TurnSkipped: {
    about: 'The seat’s roll had no play, so its turn is over.',
    storedAs: 9,
    fields: { seat: forEveryone(SEAT) },
  },
  RollVoided: {
    about: 'The seat’s roll was the third running to earn another, so it is void and the turn is over.',
    fields: { seat: forEveryone(SEAT) },
  },
  CardPlayed: {
    about: 'The seat played a card.',
    storedAs: 3,
    fields: { seat: forEveryone(SEAT), card: forEveryone(CARD) },
  },
  CardDiscarded: {
    about: 'The seat discarded a card.',
    storedAs: 4,
    fields: { seat: forEveryone(SEAT), card: forEveryone(CARD) },
  },
  HandFolded: {
    about: 'The seat had no play, and gave up all its cards face up.',
    fields: { seat: forEveryone(SEAT), cards: forEveryone(CARDS) },
  },
  DiscardForced: {
    about: 'The last card played leaves the seat only a discard.',
    fields: { seat: forEveryone(SEAT) },
  },
  BonusCardDrawn: {
    about: 'The seat drew this extra card, face up, to be played at once.',
    fields: { seat: forEveryone(SEAT), card: forEveryone(CARD) },
  },
  MarbleMoved: {
    about: 'A marble of the seat moved.',
    storedAs: 1,
    fields: {
      seat: forEveryone(SEAT),
      marble: forEveryone(MARBLE),
      from: forEveryone(FROM),
      to: forEveryone(TO),
      path: forEveryone(field(['string'], 'The holes that the marble visited, ending with `to`.', { example: ['t4', 't5', 't6', 't7', 't8'] })),
      manner: forEveryone(field('string', 'How it came to move, if not by a start or a move of its own.', { optional, known: ['push', 'bump', 'promotion'] })),
    },
  },
  MarbleCaptured: {
    about: 'A marble of the seat was sent to its base.',
    storedAs: 2,
    fields: {
      seat: forEveryone(SEAT),
      marble: forEveryone(MARBLE),
      hole: forEveryone(field('string', 'Where the marble stood.', { example: 't8' })),
      bySeat: forEveryone(field('int', 'The seat whose move captured it.', { example: 0 })),
    },
  },
  MarblesSwapped: {
    about: 'A marble of the seat traded places with another.',
    fields: {
      seat: forEveryone(SEAT),
      marble: forEveryone(MARBLE),
      from: forEveryone(FROM),
      to: forEveryone(TO),
      otherSeat: forEveryone(field('int', 'The other marble’s seat.', { example: 1 })),
      otherMarble: forEveryone(field('int', 'The other marble’s index. It went from `to` to `from`.', { example: 1 })),
    },
  },
  TeamConceded: {
    about: 'All the team’s people have resigned, so it cannot win.',
    fields: { team: forEveryone(field('int', 'The team.', { example: 1 })) },
  },
  GameEnded: {
    about: 'The game is over. Only a correction of its result can follow.',
    fields: {
      winner: forEveryone(field('int', 'The team that won.', { nullable, example: 0 })),
      reason: forEveryone(field('string', 'Why the game ended.', { known: END_REASONS })),
    },
  },
} satisfies EventDeclarations;

export type PlayEventFields = FieldsOf<typeof PLAY_EVENTS>;
export type PlayEvent = EventsOf<PlayEventFields>;
export type SeenPlayEvent = EventsOf<SeenFieldsOf<typeof PLAY_EVENTS>>;

/** A position to play on from, in place of a fresh deal. */
export type Setup = Readonly<PlayEventFields['PositionSet']>;
