/** Sentences for the service's events about who sits at a table. */
import type { SeatNames } from './seat-names.js';
import { counted } from './phrases.js';

/** Any event of a log. The service declares those about the table; these are the fields that are told. */
export interface ToldEvent {
  readonly type: string;
  readonly seat?: number | null;
  readonly playerId?: string;
  readonly hostId?: string;
  readonly heldSeat?: number | null;
  readonly level?: string;
  readonly cause?: string;
  readonly seconds?: number;
  readonly autoPlay?: boolean;
}

/** `who` is the name of the event's player, or else of its seat. */
type Sentence = (who: string, event: ToldEvent) => string;

const RESIGNATIONS: Readonly<Record<string, string>> = {
  timeout: 'is out of the game',
  deleted: 'has left for good',
  banned: 'is removed by the operator',
};

export const TABLE_SENTENCES: Readonly<Record<string, Sentence>> = {
  GameCreated: (who) => `${who} opens the table.`,
  PlayerJoined: (who, { seat }) => `${who} takes seat ${seat}.`,
  PlayerLeft: (who, { seat }) => `${who} leaves seat ${seat}.`,
  PlayerInvited: (who, { heldSeat }) =>
    `${who} is invited${typeof heldSeat === 'number' ? ` to seat ${heldSeat}` : ''}.`,
  InvitationDeclined: (who) => `${who} declines the invitation.`,
  BotSeated: (_, { seat, level }) => `A bot (${level}) takes seat ${seat}.`,
  GameStarted: () => 'The game begins.',
  TurnTimedOut: (who) => `${who} runs out of time.`,
  DeadlineExtended: (who, { seconds = 0 }) =>
    `${who} gets ${duration(seconds)} back, since the service was down.`,
  SeatHandedOver: (who) => `A bot takes over until ${who} returns.`,
  SeatReclaimed: (who) => `${who} is back.`,
  AutoPlayChanged: (who, { autoPlay }) => `${who} turns auto-play ${autoPlay ? 'on' : 'off'}.`,
  PauseRequested: (who) => `${who} asks for a pause.`,
  PauseWithdrawn: (who) => `${who} no longer asks for a pause.`,
  GamePaused: () => 'The game is paused.',
  GameResumed: (who) => `${who} resumes the game.`,
  PlayerResigned: (who, { cause = '' }) => `${who} ${RESIGNATIONS[cause] ?? 'resigns'}.`,
  SeatHeld: (who, { seat }) => `Seat ${seat} is held for ${who}.`,
  InvitationWithdrawn: (who) => `The host withdraws the invitation to ${who}.`,
  SeatFreed: (_, { seat }) => `The host frees seat ${seat}.`,
  TimeAdded: (who, { seconds = 0 }) => `The host gives ${who} ${duration(seconds)} more.`,
  GameResumedByHost: () => 'The host resumes the game.',
  ClockStarted: () => '',
  ClockStopped: () => '',
  NobodyReturned: () => 'Nobody has come back.',
};

/** An event of a later service gets a headline: `NoteAdded` reads "Note added." */
export function tableSentence(event: ToldEvent, names: SeatNames): string {
  const { type, seat, playerId, hostId } = event;
  const id = playerId ?? hostId;
  const who = id === undefined && typeof seat === 'number' ? names.seat(seat) : names.person(id);
  const sentence = Object.hasOwn(TABLE_SENTENCES, type) && TABLE_SENTENCES[type];
  if (sentence) return sentence(who, event);
  return `${type.replace(/(?!^)[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)}.`;
}

/** In the largest unit that counts it exactly. */
export function duration(seconds: number): string {
  const units = [
    ['day', 86_400],
    ['hour', 3600],
    ['minute', 60],
  ] as const;
  const [unit, length] = units.find(([, size]) => seconds % size === 0) ?? ['second', 1];
  return counted(seconds / length, unit);
}
