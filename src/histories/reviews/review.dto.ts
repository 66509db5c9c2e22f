import { Out, OutputType } from '../../platform/api/index.js';

@OutputType('Standing', 'How the teams stood after an entry.')
class StandingDto {
  @Out('int', 'The entry.', { example: 12 })
  readonly version!: number;

  @Out(['float'], 'Each team’s estimated chance of winning. They add up to 1.', {
    example: [0.56, 0.44],
  })
  readonly teams!: readonly number[];
}

@OutputType('TurningPoint', 'A move that changed the standings most.')
class TurningPointDto {
  @Out('int', 'Its entry.', { example: 87 })
  readonly version!: number;

  @Out('int', 'The seat that made it.', { example: 1 })
  readonly seat!: number;

  @Out('string', 'The move in notation.', { example: 'JS:t3=t40' })
  readonly move!: string;

  @Out('int', 'The team that gained most.', { example: 1 })
  readonly team!: number;

  @Out('float', 'By how much that team’s chance rose.', { example: 0.18 })
  readonly swing!: number;
}

@OutputType(
  'BetterMove',
  'A decision in which a bot, seeing only what the seat saw, would have done clearly better.',
)
class BetterMoveDto {
  @Out('int', 'The entry of the move that was played.', { example: 54 })
  readonly version!: number;

  @Out('int', 'The seat.', { example: 0 })
  readonly seat!: number;

  @Out('string', 'The move that was played.', { example: '5H:t3-t8' })
  readonly played!: string;

  @Out('string', 'The bot’s move.', { example: '4C:t0-t68' })
  readonly better!: string;

  @Out('float', 'By how much it would have raised the team’s estimated chance.', { example: 0.09 })
  readonly gain!: number;
}

@OutputType('SeatReview', 'One seat’s game in numbers.')
class SeatReviewDto {
  @Out('int', 'The seat.', { example: 0 })
  readonly seat!: number;

  @Out('int', 'Moves made.', { example: 52 })
  readonly moves!: number;

  @Out('int', 'Marbles that it captured.', { example: 5 })
  readonly captures!: number;

  @Out('int', 'Marbles that it lost to captures.', { example: 3 })
  readonly timesCaptured!: number;

  @Out('int', 'Cards discarded.', { example: 9 })
  readonly discards!: number;

  @Out(
    'float',
    'How many turns more its cards or dice were worth than average ones. Below 0 is unlucky.',
    { example: -2.5 },
  )
  readonly luck!: number;
}

@OutputType('Review', 'How an ended game went.')
export class ReviewDto {
  @Out([StandingDto], 'Move by move.')
  readonly standings!: readonly StandingDto[];

  @Out([TurningPointDto], 'The five largest swings before the last move, and every large mistake.')
  readonly turningPoints!: readonly TurningPointDto[];

  @Out([BetterMoveDto], 'The clearest mistakes.')
  readonly betterMoves!: readonly BetterMoveDto[];

  @Out([SeatReviewDto], 'By seat.')
  readonly seats!: readonly SeatReviewDto[];
}
