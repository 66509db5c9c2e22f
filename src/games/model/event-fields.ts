import { BOT_LEVELS } from './bot-levels.js';
import type { EventField } from './catalogue.js';
import { CAUSES, END_REASONS, ORIGINS, TIMEOUT_ACTIONS, VISIBILITIES } from './events.js';

export type FieldShape = 'string' | 'id' | 'int' | 'boolean' | 'metadata' | readonly [FieldShape];

interface FieldOptions {
  readonly nullable?: boolean;
  readonly known?: readonly string[];
  readonly example?: unknown;
}

type Field = readonly [shape: FieldShape | 'ruleset', about: string, options?: FieldOptions];

const nullable = true;

/** A name has one type in every event, as GraphQL needs if one query is to ask for them all. */
// prettier-ignore
export const EVENT_FIELDS: Readonly<Record<EventField, Field>> = {
  autoPlay: ['boolean', 'Whether the seat’s only legal move is now played for it.'],
  bonus: ['string', 'A joker’s extra card, still to be played.', { nullable }],
  bySeat: ['int', 'The seat whose move captured it.', { example: 0 }],
  card: ['string', 'The card.', { example: '5H' }],
  cards: [['string'], 'The cards. Null where the view hides them.', { nullable, example: ['5H'] }],
  cause: ['string', 'What led to it.', { known: CAUSES }],
  commitment: ['string', 'The SHA-256 of the seed, in hex.'],
  count: ['int', 'How many cards.', { example: 1 }],
  dealer: ['int', 'The dealer’s seat, if it is given rather than drawn.', { nullable }],
  dice: [['int'], 'The pips of each die.', { example: [6] }],
  die: ['int', 'The die’s pips.', { example: 6 }],
  discards: [['string'], 'The cards that lie face up, oldest first.', { example: [] }],
  earnedRoll: ['boolean', 'Whether the seat rolls again after these dice.'],
  entropy: ['string', 'What the player added to the seed.', { nullable }],
  forkAt: ['int', 'The version at which it was forked.', { nullable }],
  forkOf: ['id', 'The game that this is a fork of.', { nullable }],
  from: ['string', 'The hole that the marble left.', { example: 't3' }],
  handSizes: [['int'], 'How many cards each seat holds.', { example: [1, 1, 1, 1] }],
  heldSeat: ['int', 'A seat that is held for the player.', { nullable }],
  hints: ['boolean', 'Whether players may ask for hints.'],
  hole: ['string', 'Where the marble stood.', { example: 't8' }],
  hostId: ['id', 'The player who made the game.'],
  level: ['string', 'The bot that plays the seat.', { known: BOT_LEVELS }],
  marble: ['int', 'The marble’s index in its seat.', { example: 0 }],
  marbles: [[['string']], 'Each marble’s hole: by seat, then by marble.'],
  metadata: ['metadata', 'What the host stored with the game.', { example: {} }],
  onTimeout: ['string', 'What a missed deadline leads to.', { known: TIMEOUT_ACTIONS }],
  origin: ['string', 'How the game came to be.', { known: ORIGINS }],
  otherMarble: ['int', 'The other marble’s index. It went from `to` to `from`.', { example: 1 }],
  otherSeat: ['int', 'The other marble’s seat.', { example: 1 }],
  path: [['string'], 'The holes that the marble visited, ending with `to`.', { example: ['t4', 't5', 't6', 't7', 't8'] }],
  playerId: ['id', 'The player.'],
  reason: ['string', 'Why the game ended.', { known: END_REASONS }],
  rematchOf: ['id', 'The game that this is a rematch of.', { nullable }],
  ruleset: ['ruleset', 'What is played.'],
  rulesVersion: ['int', 'The version of the rules that the game keeps.', { example: 1 }],
  seat: ['int', 'The seat.', { example: 0 }],
  seconds: ['int', 'How much later the deadline now is.', { example: 90 }],
  seed: ['string', 'The 256-bit seed, in hex. Null but in the `all` view.', { nullable }],
  source: ['string', 'What was shuffled.', { known: ['deck', 'discards', 'stack'] }],
  team: ['int', 'The team.', { example: 1 }],
  to: ['string', 'The hole where the marble ended.', { example: 't8' }],
  turn: ['int', 'The seat on turn.', { example: 0 }],
  turnSeconds: ['int', 'The time for each decision.', { nullable }],
  visibility: ['string', 'Who may find the game.', { known: VISIBILITIES }],
  winner: ['int', 'The team that won.', { nullable, example: 0 }],
};
