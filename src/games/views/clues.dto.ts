import type { Clues, DiscardClue, GiftClue } from '../../engine/index.js';
import { Out, OutputType } from '../../platform/api/index.js';

@OutputType('GiftClue', 'A seat holds a card that it was given, and has shown none like it since.')
class GiftClueDto implements GiftClue {
  @Out('int', 'The seat that holds it.', { example: 2 })
  readonly seat!: number;

  @Out('int', 'The seat that gave it.', { example: 0 })
  readonly fromSeat!: number;

  @Out('string', 'The card.', { example: 'KH' })
  readonly card!: string;
}

@OutputType('DiscardClue', 'A seat’s latest discard, with the board on which the rules allowed it.')
class DiscardClueDto implements DiscardClue {
  @Out('int', 'The seat that discarded.', { example: 1 })
  readonly seat!: number;

  @Out('string', 'The card that it gave up.', { example: '5H' })
  readonly card!: string;

  @Out([['string']], 'Where the marbles stood: by seat, then by marble.', {
    example: [
      ['t5', 'b0', 'b0', 'b0'],
      ['b1', 'b1', 'b1', 'b1'],
    ],
  })
  readonly marbles!: readonly (readonly string[])[];

  @Out(['string'], 'The holes of the marbles that were fresh.', { example: [] })
  readonly fresh!: readonly string[];

  @Out('int', 'How many of the cards that it held then it must still hold.', { example: 4 })
  readonly held!: number;
}

@OutputType('Clues', 'What play has shown of the hands that are still held.')
export class CluesDto implements Clues {
  @Out([GiftClueDto], 'The gifts that this view gave or got.')
  readonly gifts!: readonly GiftClueDto[];

  @Out([DiscardClueDto], 'One for each seat at most. A forced discard gives none.')
  readonly discards!: readonly DiscardClueDto[];
}
