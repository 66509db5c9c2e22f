import { GAMES, MODES } from '../../engine/index.js';
import {
  In,
  InputFields,
  InputType,
  type JsonObject,
  PageQuery,
} from '../../platform/api/index.js';
import { RulesetInput } from '../../rulesets/rulesets.dto.js';
import { type Status, STATUSES } from '../model/game.js';
import {
  LONGEST_GAME_SECONDS,
  LONGEST_TURN_SECONDS,
  METADATA_BYTES,
  TIMEOUT_ACTIONS,
  type TimeoutAction,
  VISIBILITIES,
  type Visibility,
} from '../model/table-events.js';
import { asTag, MOST_TAGS, TAG_PATTERN } from '../model/tags.js';
import { BotSeatInput, PlayerSeatInput } from '../seats/seats.dto.js';
import {
  At,
  GameCommandInput,
  GameId,
  KeyedInput,
  Text,
  View,
  Watch,
  WatchQuery,
} from '../views/game-input.dto.js';

const optional = true;
const Entropy = In(
  'string',
  'Any text of your own, to be mixed into every shuffle and roll. It is public.',
  { optional, min: 1 },
);

const RULES_TAKEN = ['plain', 'any'] as const;

type RulesTaken = (typeof RULES_TAKEN)[number];

/** What every way of making a game lets the host choose. */
@InputFields()
export class GameOptionsInput extends KeyedInput {
  @In('string', 'A private game, the default, is hidden from all who have no code or invitation.', {
    optional,
    oneOf: VISIBILITIES,
  })
  readonly visibility?: Visibility | null;

  @In('int', 'Your seat. With null you host without playing.', { optional })
  readonly seat?: number | null;

  @In([BotSeatInput], 'Seats for bots.', { optional, max: 6 })
  readonly bots?: readonly BotSeatInput[] | null;

  @In(['id'], 'The ids of players to invite.', { optional })
  readonly invite?: readonly string[] | null;

  @In('int', 'The time for each decision; by default, no limit.', {
    optional,
    min: 1,
    max: LONGEST_TURN_SECONDS,
    example: 86_400,
  })
  readonly turnSeconds?: number | null;

  @In(
    'int',
    'The time for the whole game, not counting pauses; by default, no limit. When it is up, the team with the least way to go wins.',
    { optional, min: 1, max: LONGEST_GAME_SECONDS },
  )
  readonly gameSeconds?: number | null;

  @In(
    'int',
    'Each seat’s reserve, drawn on once a turn’s own time is gone. It needs `turnSeconds`.',
    {
      optional,
      max: LONGEST_TURN_SECONDS,
    },
  )
  readonly bankSeconds?: number | null;

  @In(
    'boolean',
    'Whether a seat’s clock stands still in its player’s quiet time, which needs turns of an hour or more. With turns of a day or more, vacations stop it too.',
    { optional },
  )
  readonly quietTime?: boolean | null;

  @In('string', 'What a missed deadline leads to; by default, a bot plays the turn.', {
    optional,
    oneOf: TIMEOUT_ACTIONS,
  })
  readonly onTimeout?: TimeoutAction | null;

  @In('boolean', 'Whether players may ask for hints; by default, not.', { optional })
  readonly hints?: boolean | null;

  @In('metadata', `Up to ${METADATA_BYTES} bytes of your own. All who see the game see it.`, {
    optional,
    max: METADATA_BYTES,
  })
  readonly metadata?: JsonObject | null;

  @Entropy
  readonly entropy?: string | null;

  @In(
    'string',
    'Makes the game repeatable, for tests. It is then not listed or counted, and takes no entropy.',
    { optional, min: 1 },
  )
  readonly seed?: string | null;
}

@InputType(
  'SetupInput',
  'A position to begin from, such as a puzzle or a board that was left standing.',
)
class SetupInput {
  @In([['string']], 'Each marble’s hole: by seat, then by marble.', {
    example: [
      ['t5', 'b0', 'b0', 'b0'],
      ['t20', 'b1', 'b1', 'b1'],
    ],
  })
  readonly marbles!: string[][];

  @In('int', 'The seat on turn.', { example: 0 })
  readonly turn!: number;

  @In(
    [['string']],
    'Each seat’s cards, from seat 0. A seat that the list does not reach is dealt its hand from the other cards.',
    { optional },
  )
  readonly hands?: string[][] | null;

  @In(['int'], 'What the seat on turn has rolled; by default, it rolls.', { optional })
  readonly dice?: number[] | null;

  @In(['string'], 'With house rules: the starts on which a marble stands that has not moved yet.', {
    optional,
  })
  readonly fresh?: string[] | null;
}

@InputType('CreateGameInput', 'A game to make. You have seat 0 unless you say otherwise.')
export class CreateGameInput extends GameOptionsInput {
  @In(RulesetInput, 'What to play.')
  readonly ruleset!: RulesetInput;

  @In('int', 'The dealer’s seat, in Marbles with cards; by default, it is drawn by lot.', {
    optional,
  })
  readonly dealer?: number | null;

  @In(
    SetupInput,
    'A position to begin from. The game is then never listed, rated or counted in statistics.',
    { optional },
  )
  readonly setup?: SetupInput | null;

  @In([PlayerSeatInput], 'For an application’s key: its players to seat at once.', { optional })
  readonly players?: readonly PlayerSeatInput[] | null;

  @In(['string'], `Up to ${MOST_TAGS} names to file it under, such as a channel or a season.`, {
    optional,
    max: MOST_TAGS,
    tidy: asTag,
    pattern: TAG_PATTERN,
  })
  readonly tags?: readonly string[] | null;

  @In(
    'boolean',
    'For an application’s key: whether it changes ratings. It then takes no seed, hints, bots or house rules.',
    { optional },
  )
  readonly rated?: boolean | null;
}

@InputType('JoinGameInput', 'A game to join.')
export class JoinGameInput extends GameCommandInput {
  @In('int', 'The seat; by default, the one held for you, or else the first open one.', {
    optional,
  })
  readonly seat?: number | null;

  @In('string', 'The invite code. A private game needs it, unless you were invited by id.', {
    optional,
    example: 'EXAMPLE-invite',
  })
  readonly invite?: string | null;

  @Entropy
  readonly entropy?: string | null;

  @In(
    'string',
    'The rules that your client can play. A game with a preset or house rules needs `any`.',
    {
      optional,
      oneOf: RULES_TAKEN,
    },
  )
  readonly rules?: RulesTaken | null;
}

@InputFields()
export class GameQuery {
  @GameId
  readonly id!: string;

  @At
  readonly at?: number | null;

  @View
  readonly view?: string | null;

  @Watch
  readonly watch?: string | null;

  @Text
  readonly text?: boolean | null;
}

@InputFields()
export class GameRulesQuery extends WatchQuery {
  @In(
    'string',
    'The invite code, with which one may read a private table’s rules before joining it.',
    { optional },
  )
  readonly invite?: string | null;
}

@InputFields()
export class InviteQuery {
  @In('string', 'The invite code.', { path: 'code', example: 'EXAMPLE-invite' })
  readonly code!: string;
}

@InputFields()
export class GamesQuery extends PageQuery {
  @In('string', 'Only games with this status.', { optional, oneOf: STATUSES })
  readonly status?: Status | null;

  @In('id', 'Only games in which this player has a seat.', { optional })
  readonly player?: string | null;

  @In('string', 'Only this game.', { optional, oneOf: GAMES })
  readonly game?: string | null;

  @In('int', 'Only games with this many seats.', { optional })
  readonly seats?: number | null;

  @In('int', 'Only games with this many teams.', { optional })
  readonly teams?: number | null;

  @In('string', 'Only games in this mode.', { optional, oneOf: MODES })
  readonly mode?: string | null;

  @In('string', 'Games with a preset or house rules are listed only with `any`.', {
    optional,
    oneOf: RULES_TAKEN,
  })
  readonly rules?: RulesTaken | null;
}
