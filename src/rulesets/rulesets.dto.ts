import {
  GAMES,
  type House,
  MODES,
  MOVE_KINDS,
  type OpenHouse,
  PRESETS,
  REFUSAL_REASONS,
} from '../engine/index.js';
import { In, InputFields, InputType, Out, OutputType, pageOf } from '../platform/api/index.js';
import type { DeferredList } from '../platform/workers/deferred-list.js';
import { HouseDto, HouseInput } from './house.dto.js';

export const MARBLES_EXAMPLE = [
  ['t3', 'b0', 'b0', 'h0.4'],
  ['t18', 'b1', 'b1', 'b1'],
  ['b2', 'b2', 'b2', 'b2'],
  ['t60', 'b3', 'b3', 'b3'],
];
export const MOVE_EXAMPLE = '5H:t3-t8';
export const PATH_EXAMPLE = ['t4', 't5', 't6', 't7', 't8'];
const MARBLES = 'Each marble’s hole: by seat, then by marble. A marble keeps its index.';
const FRESH = 'The starts on which a marble stands that has not moved since it was started.';
const MUST_DISCARD = 'Whether the seat on turn may only discard.';
const PRESET_IDS = PRESETS.map(({ id }) => id);
const UNUSED = { optional: true, nullable: true };

export const ASKS_FOR_TEXT = 'Fills `text` with a plain sentence, in each entry and legal move.';

/** For an operation that has a body, which takes this in its query all the same. */
export const TextBesideBody = In('boolean', ASKS_FOR_TEXT, {
  optional: true,
  only: 'rest',
  query: true,
});

@OutputType('Ruleset', 'Which game is played, by how many, and with what.')
export class RulesetDto {
  @Out('string', 'The game.', { known: GAMES })
  readonly game!: string;

  @Out('int', 'How many seats. They count from 0, clockwise.', { example: 4 })
  readonly seats!: number;

  @Out('int', 'How many teams. A seat’s team is `seat % teams`.', { example: 2 })
  readonly teams!: number;

  @Out('string', 'What moves are paid with.', { known: MODES, example: 'cards' })
  readonly mode!: string;

  @Out('string', 'Its preset. REST leaves it out if there is none.', {
    ...UNUSED,
    known: PRESET_IDS,
  })
  readonly preset?: string;

  @Out(HouseDto, 'Its house rules. REST leaves them out if there are none.', UNUSED)
  readonly house?: House;
}

export const RulesetPage = pageOf(RulesetDto, 'Ruleset');

@OutputType('Position', 'All that decides which moves are legal.')
export class PositionDto {
  @Out([['string']], MARBLES, { example: MARBLES_EXAMPLE })
  readonly marbles!: readonly (readonly string[])[];

  @Out('int', 'The seat on turn. Null outside play, and in an exchange.', {
    nullable: true,
    example: 0,
  })
  readonly turn!: number | null;

  @Out(
    ['string'],
    'The viewing seat’s cards; in the `all` view, those of the first awaited seat.',
    {
      example: ['5H'],
    },
  )
  readonly hand!: readonly string[];

  @Out(['int'], 'The dice that are still to be played.', { example: [] })
  readonly dice!: readonly number[];

  @Out('string', 'An extra card, which must be played first.', {
    nullable: true,
    example: null,
  })
  readonly bonus!: string | null;

  @Out(['string'], `${FRESH} The plain rulesets have no use for it, and list none.`, {
    example: [],
  })
  readonly fresh!: readonly string[];

  @Out('boolean', MUST_DISCARD, { example: false })
  readonly mustDiscard!: boolean;
}

@OutputType('Capture', 'A marble that a move sends to its base.')
class CaptureDto {
  @Out('int', 'Its seat.', { example: 1 })
  readonly seat!: number;

  @Out('int', 'Its index in that seat.', { example: 2 })
  readonly marble!: number;

  @Out('string', 'Where it stands.', { example: 't8' })
  readonly hole!: string;
}

@OutputType('Promotion', 'A teammate’s marble that is landed on, and so sent to its entrance.')
class PromotionDto {
  @Out('int', 'Its seat.', { example: 2 })
  readonly seat!: number;

  @Out('int', 'Its index in that seat.', { example: 1 })
  readonly marble!: number;

  @Out('string', 'Where it stands.', { example: 't8' })
  readonly from!: string;

  @Out('string', 'Its entrance.', { example: 't31' })
  readonly to!: string;
}

@OutputType('MovePart', 'What a move does to one marble.')
class PartDto {
  @Out('int', 'The marble’s seat.', { example: 0 })
  readonly seat!: number;

  @Out('int', 'The marble’s index in that seat.', { example: 0 })
  readonly marble!: number;

  @Out('string', 'The hole that it leaves.', { example: 't3' })
  readonly from!: string;

  @Out('string', 'The hole where it ends.', { example: 't8' })
  readonly to!: string;

  @Out(['string'], 'The holes that it visits, ending with `to`.', { example: PATH_EXAMPLE })
  readonly path!: readonly string[];

  @Out([CaptureDto], 'The marbles that it captures.', { example: [] })
  readonly captures!: readonly CaptureDto[];

  @Out(PromotionDto, 'The marble that it promotes. REST leaves it out if there is none.', UNUSED)
  readonly promotion?: PromotionDto | null;
}

@OutputType('LegalMove', 'A move that may be played, with all that it would do.')
export class LegalMoveDto {
  @Out('string', 'The move in notation. Send this text to play it.', { example: MOVE_EXAMPLE })
  readonly move!: string;

  @Out('string', 'What sort of move it is.', { known: MOVE_KINDS, example: 'move' })
  readonly kind!: string;

  @Out('string', 'The card that pays for it.', { nullable: true, example: '5H' })
  readonly card!: string | null;

  @Out('int', 'The die that pays for it.', { nullable: true, example: null })
  readonly die!: number | null;

  @Out([PartDto], 'One for each marble, in an order in which they can be played.')
  readonly parts!: readonly PartDto[];

  @Out('string', 'The move as a plain sentence. REST gives it with `text=true`.', {
    optional: true,
    example: 'South plays 5♥ and moves 5 to hole 8.',
  })
  readonly text?: string;
}

@OutputType('Unplayable', 'A card or die that has no play now, and why.')
export class UnplayableDto {
  @Out('string', 'The card. It may still be there to discard.', { nullable: true, example: 'QS' })
  readonly card!: string | null;

  @Out('int', 'The die.', { nullable: true, example: null })
  readonly die!: number | null;

  @Out('string', 'The cause, for programs.', {
    known: Object.keys(REFUSAL_REASONS),
    example: 'PATH_BLOCKED',
  })
  readonly reason!: string;

  @Out('string', 'The cause, for people.', {
    example: 'The marble in t18 blocks the way from t10.',
  })
  readonly detail!: string;

  @Out('string', 'The hole at fault.', { nullable: true, example: 't18' })
  readonly hole!: string | null;
}

@OutputType('Analysis', 'What can be done in a position.')
export class AnalysisDto {
  @Out([LegalMoveDto], 'Every move open to the seat on turn.')
  readonly legalMoves!: readonly LegalMoveDto[] | DeferredList<LegalMoveDto>;

  @Out([UnplayableDto], 'Its cards or dice that have no play.', { example: [] })
  readonly unplayable!: readonly UnplayableDto[] | DeferredList<UnplayableDto>;

  @Out([['string']], 'Where the marbles stand after `move`, if one was given.', {
    nullable: true,
    example: null,
  })
  readonly marbles!: readonly (readonly string[])[] | null;
}

@InputFields()
export class RulesetQuery {
  @In('string', 'The game.', { oneOf: GAMES, example: 'tock' })
  readonly game!: string;

  @In('int', 'How many seats; by default, the fewest that the game has.', {
    optional: true,
    example: 4,
  })
  readonly seats?: number | null;

  @In('int', 'How many teams.', { optional: true })
  readonly teams?: number | null;

  @In('string', 'What moves are paid with.', { optional: true, oneOf: MODES })
  readonly mode?: string | null;

  @In('string', 'A well-known form of the game.', { optional: true, oneOf: PRESET_IDS })
  readonly preset?: string | null;
}

@InputType('RulesetInput', 'A ruleset. What is left out takes its default.')
export class RulesetInput extends RulesetQuery {
  @In(HouseInput, 'Changes to the game’s sheet, or to the preset.', { optional: true })
  readonly house?: OpenHouse | null;
}

@InputType('PositionInput', 'A position. A game’s own `position` can be sent as it is.')
class PositionInput {
  @In([['string']], MARBLES, { example: MARBLES_EXAMPLE })
  readonly marbles!: string[][];

  @In('int', 'The seat on turn.', { example: 0 })
  readonly turn!: number;

  @In(['string'], 'That seat’s cards.', { optional: true, example: ['5H'] })
  readonly hand?: string[] | null;

  @In(['int'], 'The dice that are still to be played.', { optional: true })
  readonly dice?: number[] | null;

  @In('string', 'An extra card.', { optional: true })
  readonly bonus?: string | null;

  @In(['string'], FRESH, { optional: true })
  readonly fresh?: string[] | null;

  @In('boolean', MUST_DISCARD, { optional: true })
  readonly mustDiscard?: boolean | null;
}

@InputType('AnalysisInput', 'A position to look at.')
export class AnalysisInput {
  @In(RulesetInput, 'The rules to apply.')
  readonly ruleset!: RulesetInput;

  @In(PositionInput, 'The position.')
  readonly position!: PositionInput;

  @In('string', 'A move to try, in notation.', { optional: true })
  readonly move?: string | null;

  @TextBesideBody
  readonly text?: boolean | null;
}
