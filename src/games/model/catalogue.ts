import type { GameEvent } from './events.js';

type FieldOf<Type extends GameEvent['type']> = Exclude<
  keyof Extract<GameEvent, { type: Type }>,
  'type'
>;

type Catalogue = {
  readonly [Type in GameEvent['type']]: {
    readonly about: string;
    readonly fields: readonly FieldOf<Type>[];
  };
};

export type EventField = { [Type in GameEvent['type']]: FieldOf<Type> }[GameEvent['type']];

/**
 * Every event with its fields. Both specs and the schema of a game record are made from this.
 * The log stores an event's values in this order, so a field may be added only at the end.
 */
export const EVENTS: Catalogue = {
  GameCreated: {
    about: 'The game was made, with these settings. It is the first event of every log.',
    fields: [
      'ruleset',
      'rulesVersion',
      'origin',
      'visibility',
      'hostId',
      'metadata',
      'dealer',
      'turnSeconds',
      'onTimeout',
      'hints',
      'forkOf',
      'forkAt',
      'rematchOf',
      'commitment',
      'seed',
      'entropy',
    ],
  },
  PositionSet: {
    about: 'A fork begins from this position. `cards` are each hand in turn, and then the stack.',
    fields: [
      'marbles',
      'turn',
      'dealer',
      'dice',
      'earnedRoll',
      'bonus',
      'discards',
      'handSizes',
      'cards',
    ],
  },
  PlayerJoined: { about: 'A player took a seat.', fields: ['seat', 'playerId', 'entropy'] },
  PlayerLeft: { about: 'A player left a seat before the start.', fields: ['seat', 'playerId'] },
  PlayerInvited: { about: 'A player was invited.', fields: ['playerId', 'heldSeat'] },
  InvitationDeclined: { about: 'An invited player declined.', fields: ['playerId'] },
  BotSeated: { about: 'A bot took a seat.', fields: ['seat', 'level'] },
  GameStarted: { about: 'Every seat is taken, and play begins.', fields: [] },
  DealerDrawn: {
    about: 'The seat deals first. `cards` went face up round the table; a lot has none.',
    fields: ['seat', 'cards'],
  },
  FirstTurnRolled: { about: 'The seat rolled for the first turn.', fields: ['seat', 'die'] },
  DeckShuffled: {
    about: 'The dealer shuffled a new stack. `cards` are that stack from its top.',
    fields: ['seat', 'source', 'count', 'cards'],
  },
  CardsDealt: { about: 'The seat was dealt cards.', fields: ['seat', 'count', 'cards'] },
  TurnStarted: { about: 'The turn passed to the seat.', fields: ['seat'] },
  DiceRolled: {
    about: 'The dice were rolled for the seat.',
    fields: ['seat', 'dice', 'earnedRoll'],
  },
  DiePlayed: { about: 'The seat used a die.', fields: ['seat', 'die'] },
  DiceLost: { about: 'The seat could not use these dice, or passed.', fields: ['seat', 'dice'] },
  TurnSkipped: { about: 'The seat’s roll had no play, so its turn is over.', fields: ['seat'] },
  CardPlayed: { about: 'The seat played a card.', fields: ['seat', 'card'] },
  CardDiscarded: { about: 'The seat discarded a card.', fields: ['seat', 'card'] },
  BonusCardDrawn: {
    about: 'A joker drew this card, face up, to be played at once.',
    fields: ['seat', 'card'],
  },
  MarbleMoved: {
    about: 'A marble of the seat moved.',
    fields: ['seat', 'marble', 'from', 'to', 'path'],
  },
  MarbleCaptured: {
    about: 'A marble of the seat was sent to its base.',
    fields: ['seat', 'marble', 'hole', 'bySeat'],
  },
  MarblesSwapped: {
    about: 'A marble of the seat traded places with another.',
    fields: ['seat', 'marble', 'from', 'to', 'otherSeat', 'otherMarble'],
  },
  TurnTimedOut: { about: 'The seat missed its deadline.', fields: ['seat'] },
  DeadlineExtended: {
    about: 'The seat got back the time for which the service was down.',
    fields: ['seat', 'seconds'],
  },
  SeatHandedOver: {
    about: 'A bot plays the seat until its player takes it back.',
    fields: ['seat', 'level', 'cause'],
  },
  SeatReclaimed: { about: 'The seat’s player took it back from the bot.', fields: ['seat'] },
  AutoPlayChanged: { about: 'The seat turned `autoPlay` on or off.', fields: ['seat', 'autoPlay'] },
  PauseRequested: { about: 'The seat asked for a pause.', fields: ['seat'] },
  PauseWithdrawn: { about: 'The seat no longer asks for a pause.', fields: ['seat'] },
  GamePaused: { about: 'All the people agreed to pause.', fields: [] },
  GameResumed: { about: 'The seat ended the pause.', fields: ['seat'] },
  PlayerResigned: {
    about: 'The seat’s player resigned, and a bot plays it for good.',
    fields: ['seat', 'level', 'cause'],
  },
  TeamConceded: {
    about: 'All the team’s people have resigned, so it cannot win.',
    fields: ['team'],
  },
  GameEnded: {
    about: 'The game is over. It is the last event of every ended game.',
    fields: ['winner', 'reason'],
  },
};
