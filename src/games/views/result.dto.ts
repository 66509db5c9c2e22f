import { Out, OutputType } from '../../platform/api/index.js';
import { PlayerDto } from '../../players/players.dto.js';
import { RESULT_REASONS } from '../model/game.js';
import { OUTCOMES } from '../model/rated-games.js';

const NONE = { nullable: true, example: null };

@OutputType('RatingChange', 'What one game did to a rating.')
export class RatingChangeDto {
  @Out('time', 'When the game ended.')
  readonly at!: Date;

  @Out(
    'string',
    'How it counted for the player. `uncredited` changes nothing, and is for a substitute, a deserted partner, or a seat that a bot mostly played.',
    { known: OUTCOMES },
  )
  readonly outcome!: string;

  @Out('float', 'The rating after it.', { example: 27.6 })
  readonly rating!: number;

  @Out('float', 'The uncertainty after it.', { example: 8.1 })
  readonly uncertainty!: number;

  @Out('float', 'How much the rating rose. A fall is negative.', { example: 2.6 })
  readonly change!: number;
}

@OutputType('Result', 'How a game ended.')
export class ResultDto {
  @Out('int', 'The team that won.', { nullable: true, example: 0 })
  readonly winner!: number | null;

  @Out('string', 'Why it ended.', { known: RESULT_REASONS })
  readonly reason!: string;
}

@OutputType('Correction', 'A change to a game’s result.')
export class CorrectionDto {
  @Out('int', 'The team that it names as the winner.', { nullable: true, example: 0 })
  readonly winner!: number | null;

  @Out('boolean', 'Whether it makes the game count for nobody.', { example: false })
  readonly void!: boolean;

  @Out('string', 'Why. It is a person’s own text, so escape it where you show it.', {
    example: 'North resigned the wrong game.',
  })
  readonly reason!: string;

  @Out(PlayerDto, 'The host or application that made it. Null for the operator.', {
    nullable: true,
  })
  readonly by!: PlayerDto | null;

  @Out('time', 'When.')
  readonly at!: Date;
}

@OutputType('Substitution', 'A seat that changed hands during a game.')
export class SubstitutionDto {
  @Out('int', 'The seat.', { example: 1 })
  readonly seat!: number;

  @Out('int', 'The entry with which it did.', { example: 12 })
  readonly version!: number;

  @Out('time', 'When.')
  readonly at!: Date;

  @Out(PlayerDto, 'Who took it.')
  readonly player!: PlayerDto;

  @Out(PlayerDto, 'Who had it. Null if it was a bot’s own.', { nullable: true })
  readonly formerPlayer!: PlayerDto | null;

  @Out('string', 'The bot that was playing it, if any.', NONE)
  readonly formerBot!: string | null;

  @Out(RatingChangeDto, 'What the game did to the former player’s rating, as for a seat.', NONE)
  readonly formerRatingChange!: RatingChangeDto | null;
}
