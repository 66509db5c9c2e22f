import {
  type EventDeclarations,
  field,
  forEveryone,
  forNobody,
} from '../../engine/flow/event-declaration.js';
import { DEALER, SEAT } from '../../engine/flow/events.js';
import { BOT_LEVELS } from './bot-levels.js';

export const ORIGINS = ['normal', 'seeded', 'fork', 'import', 'setup'] as const;
export const VISIBILITIES = ['private', 'public'] as const;
export const TIMEOUT_ACTIONS = ['bot', 'resign'] as const;
export const CAUSES = ['choice', 'timeout', 'idle', 'deleted', 'banned'] as const;
export const BARS_TO_RATING = ['repeat', 'line-up'] as const;

export const LONGEST_TURN_SECONDS = 30 * 24 * 60 * 60;
export const LONGEST_GAME_SECONDS = 365 * 24 * 60 * 60;
export const SHORTEST_QUIET_TURN_SECONDS = 60 * 60;
export const METADATA_BYTES = 2048;

export type Visibility = (typeof VISIBILITIES)[number];
export type TimeoutAction = (typeof TIMEOUT_ACTIONS)[number];
export type Cause = (typeof CAUSES)[number];

const nullable = true;
const HEX_256 = { pattern: '^[0-9a-f]{64}$' };

const CAUSE = field('string', 'What led to it.', { known: CAUSES });
const ENTROPY = field('string', 'What the player added to the seed.', { nullable });
const LEVEL = field('string', 'The bot that plays the seat.', { known: BOT_LEVELS });
const TIME_LEFT = field(
  'milliseconds',
  'The milliseconds on its clock: what is left of the turn’s time, and the bank. A bank is never more than this.',
  { example: 86_400_000 },
);
const PLAYER_ID = field('id', 'The player.');

/** The events about who sits at the table, as against the play on it. `TRANSITIONS` folds them. */
// prettier-ignore
export const TABLE_EVENTS = {
  GameCreated: {
    about: 'The game was made, with these settings. It is the first event of every log.',
    fields: {
      ruleset: forEveryone(field('ruleset', 'What is played.')),
      rulesVersion: forEveryone(field('int', 'The version of the rules that the game keeps.', { example: 1 })),
      origin: forEveryone(field('string', 'How the game came to be.', { known: ORIGINS })),
      visibility: forEveryone(field('string', 'Who may find the game.', { known: VISIBILITIES })),
      hostId: forEveryone(field('id', 'The player who made the game.')),
      metadata: forEveryone(field('metadata', 'What the host stored with the game.', { example: {} })),
      dealer: forEveryone(DEALER),
      turnSeconds: forEveryone(field('int', 'The time for each decision.', { nullable, bounds: { minimum: 1, maximum: LONGEST_TURN_SECONDS } })),
      onTimeout: forEveryone(field('string', 'What a missed deadline leads to.', { known: TIMEOUT_ACTIONS })),
      hints: forEveryone(field('boolean', 'Whether players may ask for hints.')),
      forkOf: forEveryone(field('id', 'The game that this is a fork of.', { nullable })),
      forkAt: forEveryone(field('int', 'The version at which it was forked.', { nullable })),
      rematchOf: forEveryone(field('id', 'The game that this is a rematch of.', { nullable })),
      commitment: forEveryone(field('string', 'The SHA-256 of the seed, in hex.', { bounds: HEX_256 })),
      seed: forNobody(field('string', 'The 256-bit seed, in hex. Null but in the `all` view.', { bounds: HEX_256 })),
      entropy: forEveryone(ENTROPY),
      options: forEveryone(field('options', 'With a preset or house rules: every option that they come to.', { optional: true })),
      bankSeconds: forEveryone(field('int', 'Each seat’s reserve of time, if there is one.', { optional: true, bounds: { minimum: 1, maximum: LONGEST_TURN_SECONDS } })),
      quietTime: forEveryone(field('boolean', 'True if clocks stand still in their players’ quiet time.', { optional: true })),
      tags: forEveryone(field(['string'], 'What its host files the game under.', { optional: true, example: ['season-1'] })),
      rated: forEveryone(field('boolean', 'True if the game changes its players’ ratings.', { optional: true })),
      gameSeconds: forEveryone(field('int', 'The time for the whole game, if it has a limit.', { optional: true, bounds: { minimum: 1, maximum: LONGEST_GAME_SECONDS } })),
      queued: forEveryone(field('boolean', 'True if the queue made the game.', { optional: true })),
      hostless: forEveryone(field('boolean', 'True if being its host gives no powers and no place at the table.', { optional: true })),
      partners: forEveryone(field([['int']], 'The seats of each set of teammates who chose each other.', { optional: true, example: [[0, 2]] })),
      ratingRules: forEveryone(field('int', 'In a rated game, the version of the rules for its outcomes, if not the first.', { optional: true, bounds: { minimum: 2, maximum: 2 } })),
      whyUnrated: forEveryone(field('string', 'Why a game that was wanted as a rated one is not.', { optional: true, known: BARS_TO_RATING })),
      tournamentId: forEveryone(field('id', 'The tournament that made the game, if one did.', { optional: true })),
      round: forEveryone(field('int', 'Its round in that tournament.', { optional: true, example: 1, bounds: { minimum: 1 } })),
    },
  },
  PlayerJoined: {
    about: 'A player took a seat.',
    fields: { seat: forEveryone(SEAT), playerId: forEveryone(PLAYER_ID), entropy: forEveryone(ENTROPY) },
  },
  PlayerLeft: {
    about: 'A player left a seat before the start.',
    fields: { seat: forEveryone(SEAT), playerId: forEveryone(PLAYER_ID) },
  },
  PlayerInvited: {
    about: 'A player was invited.',
    fields: {
      playerId: forEveryone(PLAYER_ID),
      heldSeat: forEveryone(field('int', 'A seat that is held for the player.', { nullable })),
    },
  },
  InvitationDeclined: {
    about: 'An invited player declined.',
    fields: { playerId: forEveryone(PLAYER_ID) },
  },
  BotSeated: {
    about: 'A bot took a seat.',
    fields: { seat: forEveryone(SEAT), level: forEveryone(LEVEL) },
  },
  GameStarted: { about: 'Every seat is taken, and play begins.', fields: {} },
  TurnTimedOut: { about: 'The seat missed its deadline.', fields: { seat: forEveryone(SEAT) } },
  DeadlineExtended: {
    about: 'The seat got back the time for which the service was down.',
    fields: {
      seat: forEveryone(SEAT),
      seconds: forEveryone(field('int', 'How much later the deadline now is.', { example: 90, bounds: { minimum: 1 } })),
    },
  },
  SeatHandedOver: {
    about: 'A bot plays the seat until its player takes it back.',
    fields: { seat: forEveryone(SEAT), level: forEveryone(LEVEL), cause: forEveryone(CAUSE) },
  },
  SeatReclaimed: { about: 'The seat’s player took it back from the bot.', fields: { seat: forEveryone(SEAT) } },
  AutoPlayChanged: {
    about: 'The seat turned `autoPlay` on or off.',
    fields: {
      seat: forEveryone(SEAT),
      autoPlay: forEveryone(field('boolean', 'Whether the seat’s only legal move is now played for it.')),
    },
  },
  PauseRequested: { about: 'The seat asked for a pause.', fields: { seat: forEveryone(SEAT) } },
  PauseWithdrawn: { about: 'The seat no longer asks for a pause.', fields: { seat: forEveryone(SEAT) } },
  GamePaused: { about: 'All the people agreed to pause, or the host paused the game.', fields: {} },
  GameResumed: { about: 'The seat ended the pause.', fields: { seat: forEveryone(SEAT) } },
  PlayerResigned: {
    about: 'The seat’s player resigned, and a bot plays it for good.',
    fields: { seat: forEveryone(SEAT), level: forEveryone(LEVEL), cause: forEveryone(CAUSE) },
  },
  SeatHeld: {
    about: 'A seat is now held for a player who was invited already, in place of any other.',
    fields: { playerId: forEveryone(PLAYER_ID), seat: forEveryone(SEAT) },
  },
  InvitationWithdrawn: { about: 'The host took an invitation back.', fields: { playerId: forEveryone(PLAYER_ID) } },
  SeatFreed: { about: 'The host took a seat from its player or bot, before the start.', fields: { seat: forEveryone(SEAT) } },
  TimeAdded: {
    about: 'The host gave the seat more time for its decision.',
    fields: {
      seat: forEveryone(SEAT),
      seconds: forEveryone(field('int', 'How much later the deadline now is.', { example: 90, bounds: { minimum: 1 } })),
    },
  },
  GameResumedByHost: { about: 'The host, who has no seat, ended the pause.', fields: {} },
  ClockStarted: {
    about: 'In a game with banks or quiet time: the seat’s clock runs from this entry on.',
    storedAs: 10,
    fields: {
      seat: forEveryone(SEAT),
      timeLeft: forEveryone(TIME_LEFT),
      deadlineIn: forEveryone(field('milliseconds', 'The milliseconds from this entry to the deadline, quiet time included.', { example: 122_400_000 })),
      reminderIn: forEveryone(field('milliseconds', 'The same to the reminder.', { example: 100_800_000 })),
    },
  },
  ClockStopped: {
    about: 'The seat’s clock stopped for a pause, or after drawing on its bank.',
    fields: { seat: forEveryone(SEAT), timeLeft: forEveryone(TIME_LEFT) },
  },
  NobodyReturned: { about: 'Every person was away for so long that the game is given up.', fields: {} },
  SubstituteInvited: {
    about: 'A player was asked to take over a seat of the running game, in place of anyone who was asked before.',
    fields: { seat: forEveryone(SEAT), playerId: forEveryone(PLAYER_ID) },
  },
  SubstituteUninvited: { about: 'That invitation was taken back.', fields: { playerId: forEveryone(PLAYER_ID) } },
  PlayerSubstituted: {
    about: 'A player took over a seat of the running game, with its hand and its clock.',
    fields: {
      seat: forEveryone(SEAT),
      playerId: forEveryone(PLAYER_ID),
      formerId: forEveryone(field('id', 'Who had the seat. Null if it was a bot’s own.', { nullable })),
    },
  },
  TimeLimitExtended: {
    about: 'The game’s time limit got back the time for which the service was down.',
    fields: { seconds: forEveryone(field('int', 'How much later the game now ends.', { example: 90, bounds: { minimum: 1 } })) },
  },
  ResultCorrected: {
    about: 'The result of the ended game was changed.',
    fields: {
      winner: forEveryone(field('int', 'The team that wins. Null if the game is void.', { nullable, example: 0 })),
      reason: forEveryone(field('string', 'Why, in the words of whoever changed it.', { example: 'A move was agreed and then not made.' })),
      correctorId: forEveryone(field('id', 'The host or application that changed it. Null for the operator.', { nullable })),
      annulment: forEveryone(field('boolean', 'True if it was voided with all the rated games of a banned player.', { optional: true })),
    },
  },
} satisfies EventDeclarations;
