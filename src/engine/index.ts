/** The rules of Tock and Marbles: pure, with no I/O, clock or randomness of its own. */
export { baseOf, isHome, MARBLES_PER_SEAT } from './board.js';
export type { Board, Camp, Hole, HoleId, HoleKind, Route } from './board.js';
export { DECKS, inDeckOrder, isCard, rankOf } from './cards.js';
export type { Card, Deck, Token } from './cards.js';
export { chanceFrom } from './chance.js';
export type { Chance, Uniform } from './chance.js';
export { takesChosenDealer } from './dealing.js';
export { decide, legalMoves, play, start } from './decide.js';
export type { MoveOutcome, Outcome } from './decide.js';
export type { EventsOf, PlayEvent, PlayEventFields, Setup } from './events.js';
export { layoutOf } from './layout.js';
export type { HoleLayout, Layout, Point, SeatLayout } from './layout.js';
export { judge, movesIn } from './legal-moves.js';
export { marblesAfter, MOVE_KINDS } from './move.js';
export type { Capture, LegalMove, MoveKind, Part } from './move.js';
export { formatMove, parseMove } from './notation.js';
export type { Leg, WrittenMove } from './notation.js';
export { faultIn, isTeamHome } from './position.js';
export type { Marbles, Position, PositionFault } from './position.js';
export { isRefusal, REFUSAL_REASONS } from './refusal.js';
export type { Refusal, RefusalReason } from './refusal.js';
export { isRulesVersion, powerOf, RULES_VERSION, rulesFor } from './rules.js';
export type { Rules } from './rules.js';
export {
  findRuleset,
  GAMES,
  matchingRulesets,
  MODES,
  rulesetKey,
  RULESETS,
  seatsOfTeam,
  teamOf,
} from './ruleset.js';
export type { GameName, Mode, Ruleset, RulesetFilter } from './ruleset.js';
export { faultInSetup, setupOf } from './setup.js';
export { evolve, initialState, positionOf, rulesOf } from './state.js';
export type { PlayOptions, PlayState } from './state.js';
export { unplayableIn } from './unplayable.js';
export type { Unplayable } from './unplayable.js';
export type { Power, Supply, Variant } from './variant.js';
export { eventFor, viewFor } from './view.js';
export type { PlayView, SeenPlayEvent, Viewer } from './view.js';
