import { GAMES, type House, MODES, type Options, PRESETS } from '../engine/index.js';
import { In, InputType, Out, OutputType, pageOf } from '../platform/api/index.js';
import { BoardDto } from './board.dto.js';
import { HouseDto, OptionsDto } from './house.dto.js';
import { RulesetDto, RulesetInput } from './rulesets.dto.js';

export const RulesId = Out(
  'id',
  'A hash of the resolved rules. Two rulesets that come to the same options have the same one.',
  { example: '3f1c9a0be27d4c58' },
);

@OutputType('Preset', 'A well-known relative of one of the two games.')
export class PresetDto {
  @Out('id', 'What to send as a ruleset’s `preset`.', { known: PRESETS.map(({ id }) => id) })
  readonly id!: string;

  @Out('string', 'What it is called.', { example: 'Toc' })
  readonly name!: string;

  @Out('string', 'The game that it is a form of.', { known: GAMES })
  readonly game!: string;

  @Out('string', 'What its moves are paid with.', { known: MODES, example: 'cards' })
  readonly mode!: string;

  @Out('string', 'What marks it out, in a sentence.', { example: PRESETS[0]?.description })
  readonly description!: string;

  @Out(['string'], 'Each way in which it differs from the plain game, at four seats.', {
    example: ['There are no jokers.'],
  })
  readonly differences!: readonly string[];

  @Out(HouseDto, 'The same as options.')
  readonly house!: House;
}

export const PresetPage = pageOf(PresetDto, 'Preset');

@OutputType('FaceText', 'What a card or die does, in words.')
class FaceTextDto {
  @Out(
    'string',
    'A rank of card, one colour of a rank such as `J-red`, `X` for the jokers, or a side of the die.',
    { example: '4' },
  )
  readonly face!: string;

  @Out('string', 'Its power.', { example: 'Move 4 back.' })
  readonly text!: string;
}

@OutputType('RulesSection', 'A part of how to play.')
class SectionDto {
  @Out('string', 'Its heading.', { example: 'The aim' })
  readonly title!: string;

  @Out('string', 'A paragraph of plain text.', { example: 'Bring all your marbles home.' })
  readonly text!: string;
}

@OutputType('RuleBook', 'All that is needed to draw a game and to teach it.')
export class RuleBookDto {
  @RulesId
  readonly rulesId!: string;

  @Out(RulesetDto, 'The ruleset, with its defaults filled in.')
  readonly ruleset!: RulesetDto;

  @Out('string', 'What to call it.', { example: 'Tock, 4 seats in 2 teams' })
  readonly title!: string;

  @Out(OptionsDto, 'Every option, resolved. It can be sent back as `house`.')
  readonly options!: Options;

  @Out(BoardDto, 'The board to draw.')
  readonly board!: BoardDto;

  @Out([FaceTextDto], 'Each rank of card, or side of the die, that is in play.')
  readonly faces!: readonly FaceTextDto[];

  @Out([SectionDto], 'How to play, in order.')
  readonly sections!: readonly SectionDto[];
}

@InputType('RulesInput', 'Rules to look at.')
export class RulesInput {
  @In(RulesetInput, 'The ruleset, with any preset and house rules.')
  readonly ruleset!: RulesetInput;
}
