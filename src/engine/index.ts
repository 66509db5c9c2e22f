/** The rules of Tock and Marbles: pure, with no I/O, clock or randomness of its own. */
export { baseOf, isHome, MARBLES_PER_SEAT } from './board/board.js';
export type { Board, Camp, Hole, HoleId, HoleKind, Route } from './board/board.js';
export { DECKS, inDeckOrder, isCard, rankOf } from './rules/cards.js';
export type { Card, Deck, Token } from './rules/cards.js';
export { chanceFrom } from './flow/chance.js';
export type { Chance, Uniform } from './flow/chance.js';
export { takesChosenDealer } from './flow/dealing.js';
export { decide, legalMoves, play, start } from './flow/decide.js';
export type { MoveOutcome, Outcome } from './flow/decide.js';
export type { EventsOf, Viewer } from './flow/event-declaration.js';
export type { PlayEvent, PlayEventFields, SeenPlayEvent, Setup } from './flow/events.js';
export { layoutOf } from './board/layout.js';
export type { HoleLayout, Layout, Point, SeatLayout } from './board/layout.js';
export { judge, movesIn } from './moves/legal-moves.js';
export { marblesAfter, MOVE_KINDS } from './moves/move.js';
export type { Capture, LegalMove, MoveKind, OpenMove, Part } from './moves/move.js';
export { formatMove, parseMove } from './moves/notation.js';
export type { Leg, WrittenMove } from './moves/notation.js';
export { flawIn, flawIn as faultIn, hasTurn, isTeamHome } from './board/position.js';
export type {
  Marbles,
  OpenPosition,
  Position,
  PositionFlaw,
  PositionFlaw as PositionFault,
} from './board/position.js';
export { isRefusal, REFUSAL_REASONS } from './moves/refusal.js';
export type { Refusal, RefusalReason } from './moves/refusal.js';
export { isRulesVersion, powerOf, RULES_VERSION, rulesFor } from './rules/rules.js';
export type { Rules } from './rules/rules.js';
export {
  findRuleset,
  GAMES,
  matchingRulesets,
  MODES,
  rulesetKey,
  RULESETS,
  seatsOfTeam,
  teamOf,
} from './rules/ruleset.js';
export type { GameName, Mode, OpenRuleset, Ruleset, RulesetFilter } from './rules/ruleset.js';
export { flawInSetup, flawInSetup as faultInSetup, setupOf } from './flow/setup.js';
export { evolve, initialState, positionOf, rulesOf } from './flow/state.js';
export type { PlayOptions, PlayState } from './flow/state.js';
export { unplayableIn } from './moves/unplayable.js';
export type { Unplayable } from './moves/unplayable.js';
export type { Power, Supply, Variant } from './rules/variant.js';
export { eventFor, viewFor } from './flow/view.js';
export type { PlayView } from './flow/view.js';
