/** Which format a record is in. One that uses nothing new stays in the first, which release 1.0 reads. */
import { hasHouseRules } from '../../engine/index.js';
import type { GameEvent, NewEntry } from '../../games/model/events.js';

export const RECORD_FORMATS = ['marbled.game/1', 'marbled.game/2'] as const;

export type RecordFormat = (typeof RECORD_FORMATS)[number];

/** The events of the first format, with their fields. Those marked `?` may be null. It never changes. */
const FIRST_EVENTS: Readonly<Record<string, string>> = {
  GameCreated:
    'ruleset rulesVersion origin visibility hostId metadata dealer? turnSeconds? onTimeout hints forkOf? forkAt? rematchOf? commitment seed? entropy?',
  PlayerJoined: 'seat playerId entropy?',
  PlayerLeft: 'seat playerId',
  PlayerInvited: 'playerId heldSeat?',
  InvitationDeclined: 'playerId',
  BotSeated: 'seat level',
  GameStarted: '',
  TurnTimedOut: 'seat',
  DeadlineExtended: 'seat seconds',
  SeatHandedOver: 'seat level cause',
  SeatReclaimed: 'seat',
  AutoPlayChanged: 'seat autoPlay',
  PauseRequested: 'seat',
  PauseWithdrawn: 'seat',
  GamePaused: '',
  GameResumed: 'seat',
  PlayerResigned: 'seat level cause',
  PositionSet: 'marbles turn dealer? dice earnedRoll bonus? discards handSizes cards?',
  DealerDrawn: 'seat cards?',
  FirstTurnRolled: 'seat die',
  DeckShuffled: 'seat source count cards?',
  CardsDealt: 'seat count cards?',
  TurnStarted: 'seat',
  DiceRolled: 'seat dice earnedRoll',
  DiePlayed: 'seat die',
  DiceLost: 'seat dice',
  TurnSkipped: 'seat',
  CardPlayed: 'seat card',
  CardDiscarded: 'seat card',
  BonusCardDrawn: 'seat card',
  MarbleMoved: 'seat marble from to path',
  MarbleCaptured: 'seat marble hole bySeat',
  MarblesSwapped: 'seat marble from to otherSeat otherMarble',
  TeamConceded: 'team',
  GameEnded: 'winner? reason',
};

/** The values that the first format allows a field, by the field's name. */
const FIRST_VALUES: Readonly<Record<string, readonly unknown[]>> = {
  by: ['player', 'bot', 'timeout', 'auto', 'system'],
  cause: ['choice', 'timeout', 'idle', 'deleted'],
  level: ['random', 'easy', 'strong'],
  onTimeout: ['bot', 'resign'],
  origin: ['normal', 'seeded', 'fork', 'import'],
  reason: ['home', 'resignation', 'abandoned', 'expired', 'cancelled'],
  source: ['deck', 'discards', 'stack'],
  visibility: ['private', 'public'],
};

const FIRST_FIELDS = new Map(
  Object.entries(FIRST_EVENTS).map(([type, fields]) => [type, ['type', ...fields.split(' ')]]),
);

/** Whatever is added to the log counts as new, with no change here. */
export function formatOf(entries: readonly NewEntry[]): RecordFormat {
  const isOld = entries.every(
    ({ by, events }) => isFirstValue('by', by) && events.every(isFirstEvent),
  );
  return RECORD_FORMATS[isOld ? 0 : 1];
}

function isFirstEvent(event: GameEvent): boolean {
  const fields = FIRST_FIELDS.get(event.type);
  if (!fields || (event.type === 'GameCreated' && hasHouseRules(event.ruleset))) return false;
  return Object.entries(event).every(
    ([name, value]) =>
      fields.includes(`${name}?`) ||
      (fields.includes(name) && value !== null && isFirstValue(name, value)),
  );
}

function isFirstValue(name: string, value: unknown): boolean {
  return FIRST_VALUES[name]?.includes(value) ?? true;
}
