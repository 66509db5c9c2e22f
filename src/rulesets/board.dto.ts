import { GAMES } from '../engine/index.js';
import { Out, OutputType } from '../platform/api/index.js';

@OutputType('Point', 'A place on the board. Neighbouring holes are 1 apart.')
class PointDto {
  @Out('float', 'Rightward from the middle.', { example: -2 })
  readonly x!: number;

  @Out('float', 'Downward from the middle.', { example: 9 })
  readonly y!: number;
}

@OutputType('Hole', 'A hole, and where to draw it.')
class HoleDto extends PointDto {
  @Out('string', 'The hole in notation.', { example: 't0' })
  readonly id!: string;

  @Out('string', 'What sort of hole it is.', { known: ['track', 'home', 'base', 'centre'] })
  readonly kind!: string;

  @Out('string', 'What is special about a hole of the track.', {
    nullable: true,
    known: ['start', 'entrance', 'corner'],
  })
  readonly role!: string | null;

  @Out('int', 'The seat that it belongs to.', { nullable: true, example: 0 })
  readonly owner!: number | null;
}

@OutputType('BoardSeat', 'The part of a board that belongs to one seat.')
class BoardSeatDto {
  @Out('int', 'The seat.', { example: 0 })
  readonly seat!: number;

  @Out('float', 'Degrees clockwise from the bottom. Turn the board back by it to face this seat.', {
    example: 0,
  })
  readonly angle!: number;

  @Out('string', 'Its base.', { example: 'b0' })
  readonly base!: string;

  @Out('string', 'Its start.', { example: 't0' })
  readonly start!: string;

  @Out('string', 'The last hole of the track before its home.', { example: 't70' })
  readonly entrance!: string;

  @Out(['string'], 'Its home, from the outside in.', { example: ['h0.1', 'h0.2', 'h0.3', 'h0.4'] })
  readonly home!: readonly string[];

  @Out([PointDto], 'Where to draw each marble, by its index, while it is in the base.')
  readonly baseSpots!: readonly PointDto[];
}

@OutputType('Board', 'All that is needed to draw a board.')
export class BoardDto {
  @Out('string', 'The game.', { known: GAMES })
  readonly game!: string;

  @Out('int', 'How many arms it has.', { example: 4 })
  readonly sides!: number;

  @Out('float', 'A circle of this radius about 0, 0 holds the whole board.', { example: 11.2 })
  readonly radius!: number;

  @Out([HoleDto], 'Every hole. Those of the track come first, in order.')
  readonly holes!: readonly HoleDto[];

  @Out([BoardSeatDto], 'By seat.')
  readonly seats!: readonly BoardSeatDto[];

  @Out(
    ['string'],
    'With the option `stars`: the corners between which marbles may step, clockwise.',
    { example: [] },
  )
  readonly stars!: readonly string[];
}
