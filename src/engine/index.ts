/** The rules of Tock and Marbles: pure, with no I/O, clock or randomness of its own. */
export { baseOf, isHome, parseHole } from './board/holes.js';
export type { Board, Camp, Hole, Route } from './board/board.js';
export type { HoleId, HoleKind, Place } from './board/holes.js';
export { DECKS, inDeckOrder, isCard, rankOf } from './rules/cards.js';
export type { Card, Deck, Token } from './rules/cards.js';
export { chanceFrom } from './flow/chance.js';
export type { Chance, Uniform } from './flow/chance.js';
export type { Clues, DiscardClue, GiftClue } from './flow/clues.js';
export { takesChosenDealer } from './flow/dealing.js';
export { decide, legalMoves, legalMovesOf, legalMovesWithin, play, start } from './flow/decide.js';
export type { MoveOutcome, Outcome } from './flow/decide.js';
export type { EventsOf, Viewer } from './flow/event-declaration.js';
export type { PlayEvent, PlayEventFields, SeenPlayEvent, Setup } from './flow/events.js';
export { layoutOf } from './board/layout.js';
export type { HoleLayout, Layout, SeatLayout } from './board/layout.js';
export type { Point } from './board/points.js';
export { findMove, hasMove, judge, movesIn, movesWithin } from './moves/legal-moves.js';
export { marblesAfter } from './moves/move.js';
export type { Capture, LegalMove, MoveKind, OpenMove, Part, Promotion } from './moves/move.js';
export { formatMove } from './moves/notation.js';
export { parseMove } from './moves/parse-move.js';
export type { Leg, WrittenMove } from './moves/notation.js';
export { flawIn, hasTurn, isTeamHome } from './board/position.js';
export { wayToGo } from './board/way-to-go.js';
export type { Marbles, OpenPosition, Position, PositionFlaw } from './board/position.js';
export { isRefusal, REFUSAL_REASONS } from './moves/refusal.js';
export type { Refusal, RefusalReason } from './moves/refusal.js';
export { rulesFor, rulesOf } from './house/compile.js';
export type { GameRules } from './house/compile.js';
export { findRuleset, readRuleset } from './house/read-ruleset.js';
export { ACTION_KINDS, MOVE_KINDS } from './actions/index.js';
export type { Action, Face } from './rules/faces.js';
export { OPTIONS } from './rules/options.js';
export type { House, OpenHouse, OptionName, Options } from './rules/options.js';
export { findPreset, PRESETS } from './house/presets.js';
export type { Preset } from './house/presets.js';
export { RulesetError } from './house/read-values.js';
export { abilityOf, isRulesVersion, RULES_VERSION } from './rules/rules.js';
export type { Ability, Rules } from './rules/rules.js';
export {
  GAMES,
  hasHouseRules,
  matchingRulesets,
  MODES,
  rulesetKey,
  RULESETS,
  seatsOfTeam,
  teamOf,
} from './rules/ruleset.js';
export type { GameName, Mode, OpenRuleset, Ruleset, RulesetFilter } from './rules/ruleset.js';
export { setupFrom } from './flow/given-position.js';
export type { GivenPosition, SetupFlaw } from './flow/given-position.js';
export { flawInSetup, flawMessageOfSetup, setupOf } from './flow/setup.js';
export { awaitedSeats, evolve, initialState, positionOf } from './flow/state.js';
export type { PlayOptions, PlayState } from './flow/state.js';
export { unplayableIn } from './moves/unplayable.js';
export type { Unplayable } from './moves/unplayable.js';
export { actorOf, eventFor, movesInView, viewFor } from './flow/view.js';
export type { PlayView } from './flow/view.js';
export type { Table } from './words/seat-names.js';
export { Catalogue } from './words/catalogue.js';
export { cardName, ENGLISH, faceName, holeName, playerName } from './words/english.js';
export type { Named } from './words/english.js';
export type { ToldEntry } from './words/entry-words.js';
export { LANGUAGE_CODES, languageOf, LANGUAGES } from './words/languages.js';
export type { Language } from './words/languages.js';
export { loadCatalogue } from './words/load.js';
export { messageMaker } from './words/message.js';
export type { Message, MessageKey, Params, ParamsFor } from './words/message.js';
export { Narrator } from './words/narrator.js';
export {
  descriptionOf,
  differencesOf,
  ruleBookMessages,
  ruleBookOf,
  titleOf,
} from './words/rule-book.js';
export type { FaceText, RuleBook, RuleBookMessages, Section } from './words/rule-book.js';
