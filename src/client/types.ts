/** The API's shapes, by the names that the spec gives them. */
import type { components, operations } from './schema.generated.js';

export type Schemas = components['schemas'];
export type OperationId = keyof operations;
export type QueryOf<Id extends OperationId> = NonNullable<operations[Id]['parameters']['query']>;

export type Account = Schemas['Account'];
export type Analysis = Schemas['Analysis'];
export type Application = Schemas['Application'];
export type AppPlayer = Schemas['AppPlayer'];
export type AuditEntry = Schemas['AuditEntry'];
export type Block = Schemas['Block'];
export type Board = Schemas['Board'];
export type BoardSeat = Schemas['BoardSeat'];
export type DealProof = Schemas['DealProof'];
export type DeckKind = Schemas['DeckKind'];
export type Delivery = Schemas['Delivery'];
export type Entrant = Schemas['Entrant'];
export type EntrantStanding = Schemas['EntrantStanding'];
export type Entry = Schemas['Entry'];
export type Game = Schemas['Game'];
export type GameDeck = Schemas['GameDeck'];
export type GameEvent = Schemas['GameEvent'];
export type GameRecord = Schemas['GameRecord'];
export type Hint = Schemas['Hint'];
export type Hole = Schemas['Hole'];
export type HouseRules = Schemas['HouseRules'];
export type Leader = Schemas['Leader'];
export type LegalMove = Schemas['LegalMove'];
export type Me = Schemas['Me'];
export type MovePart = Schemas['MovePart'];
export type MoveResult = Schemas['MoveResult'];
export type NewApplication = Schemas['NewApplication'];
export type NewApplicationKey = Schemas['NewApplicationKey'];
export type NewWebhook = Schemas['NewWebhook'];
export type Pairing = Schemas['Pairing'];
export type Plan = Schemas['Plan'];
export type Player = Schemas['Player'];
export type PlayerData = Schemas['PlayerData'];
export type PlayerStanding = Schemas['PlayerStanding'];
export type PlayerStats = Schemas['PlayerStats'];
export type Point = Schemas['Point'];
export type Position = Schemas['Position'];
export type Preset = Schemas['Preset'];
export type Problem = Schemas['Problem'];
export type QueueTicket = Schemas['QueueTicket'];
export type RatedGame = Schemas['RatedGame'];
export type Rating = Schemas['Rating'];
export type RecoveryCode = Schemas['RecoveryCode'];
export type Review = Schemas['Review'];
export type Round = Schemas['Round'];
export type RuleBook = Schemas['RuleBook'];
export type RuleOptions = Schemas['RuleOptions'];
export type Ruleset = Schemas['Ruleset'];
export type Schedule = Schemas['Schedule'];
export type Seat = Schemas['Seat'];
export type ShortLivedToken = Schemas['ShortLivedToken'];
export type SignedInPlayer = Schemas['SignedInPlayer'];
export type Ticket = Schemas['Ticket'];
export type Token = Schemas['Token'];
export type Tournament = Schemas['Tournament'];
export type TournamentChange = Schemas['TournamentChange'];
export type TurnNotice = Schemas['TurnNotice'];
export type Unplayable = Schemas['Unplayable'];
export type Webhook = Schemas['Webhook'];

export type EventOf<Type extends GameEvent['type']> = Extract<GameEvent, { type: Type }>;

/** An entry that was asked for with `include: 'game'`. */
export type EntryWithGame = Entry & { game: Game };

/** The answer to a move that was made with `minimal`. It lacks the game if that was true. */
export type MinimalMoveResult = Omit<MoveResult, 'game'> & Partial<MoveResult>;

/** An input that also takes a ruleset as the service gave it, whose names are open sets. */
export type WithRuleset<Input> = Omit<Input, 'ruleset'> & {
  ruleset: Schemas['RulesetInput'] | Ruleset;
};
