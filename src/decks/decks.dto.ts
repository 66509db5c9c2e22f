import { Out, OutputType, pageOf } from '../platform/api/index.js';

export const HASH_EXAMPLE = '66687aadf862bd776c8fc18b8e9f8e20089714856ee233b3902a591d0d5f2925';
const SEED_EXAMPLE = '0'.repeat(64);
const COMMITMENT = 'The SHA-256 of the seed, in hex. It is fixed when the game is made.';

@OutputType('DeckKind', 'A kind of deck.')
export class DeckKindDto {
  @Out('id', 'The kind’s name.', { example: 'jokers-54' })
  readonly id!: string;

  @Out(['string'], 'Its cards, in the order that every shuffle starts from.', {
    example: ['AS', '2S'],
  })
  readonly cards!: readonly string[];
}

export const DeckKindPage = pageOf(DeckKindDto, 'DeckKind');

@OutputType('GameDeck', 'What everyone at a table can see of its cards.')
export class GameDeckDto {
  @Out('id', 'The kind of deck. Null in a game of dice.', { nullable: true, example: 'jokers-54' })
  readonly kind!: string | null;

  @Out('int', 'How many cards are still to be dealt.', { example: 34 })
  readonly stackSize!: number;

  @Out(['string'], 'The cards played or discarded since the last shuffle, oldest first.', {
    example: ['KS'],
  })
  readonly discards!: readonly string[];

  @Out('int', 'The dealer’s seat, once there is one.', { nullable: true, example: 3 })
  readonly dealer!: number | null;

  @Out('string', `${COMMITMENT} Keep it, to check the game with afterwards.`, {
    example: HASH_EXAMPLE,
  })
  readonly commitment!: string;
}

@OutputType('Draw', 'One call on chance: a shuffle, a roll or a lot.')
export class DrawDto {
  @Out('int', 'Its number in the game, from 0.', { example: 0 })
  readonly draw!: number;

  @Out('int', 'The entry that it is in.', { example: 4 })
  readonly version!: number;

  @Out('string', 'The event that records it.', {
    known: ['DeckShuffled', 'DealerDrawn', 'DiceRolled', 'FirstTurnRolled'],
  })
  readonly event!: string;

  @Out('int', 'The dealer, or the seat that rolled.', { example: 3 })
  readonly seat!: number;

  @Out(['string'], 'The cards as they fell, from the top.', { example: ['7D', 'JC'] })
  readonly cards!: readonly string[];

  @Out(['int'], 'The dice as they fell.', { example: [] })
  readonly dice!: readonly number[];
}

@OutputType('DealProof', 'All that is needed to recompute every shuffle and roll of an ended game.')
export class DealProofDto {
  @Out('string', 'How draws follow from the seed.', { known: ['hmac-sha256/1'] })
  readonly algorithm!: string;

  @Out('string', COMMITMENT, { example: HASH_EXAMPLE })
  readonly commitment!: string;

  @Out('string', 'The 256-bit seed, in hex.', { example: SEED_EXAMPLE })
  readonly seed!: string;

  @Out(['string'], 'What the players added to it, in order.', { example: ['my own noise'] })
  readonly entropy!: readonly string[];

  @Out([DrawDto], 'Every draw, in order.')
  readonly draws!: readonly DrawDto[];
}
