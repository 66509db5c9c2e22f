import { In, InputType } from '../../platform/api/index.js';
import { ExternalId, PLAYER_ID_EXAMPLE } from '../../players/players.dto.js';
import { BOT_LEVELS, type BotLevel } from '../model/bot-levels.js';
import { GameCommandInput } from '../views/game-input.dto.js';

const optional = true;

@InputType('BotSeatInput', 'A seat for a bot.')
export class BotSeatInput {
  @In('int', 'The seat.', { example: 1 })
  readonly seat!: number;

  @In('string', 'How well it plays.', { oneOf: BOT_LEVELS, example: 'easy' })
  readonly level!: BotLevel;
}

@InputType('PlayerSeatInput', 'A seat for one of an application’s players.')
export class PlayerSeatInput {
  @In('int', 'The seat.', { example: 0 })
  readonly seat!: number;

  @ExternalId()
  readonly externalId!: string;
}

@InputType('InvitePlayerInput', 'Whom to invite to which game.')
export class InvitePlayerInput extends GameCommandInput {
  @In('id', 'The player’s id.', { example: PLAYER_ID_EXAMPLE })
  readonly playerId!: string;

  @In('int', 'A seat to hold for them.', { optional })
  readonly seat?: number | null;
}

@InputType('SeatBotsInput', 'Where bots are to play.')
export class SeatBotsInput extends GameCommandInput {
  @In('int', 'The seat; by default, every open seat, or in a running game the idle one.', {
    optional,
  })
  readonly seat?: number | null;

  @In(
    'string',
    'How well they play; by default, `easy`. An idle player’s stand-in is always `easy`.',
    { optional, oneOf: BOT_LEVELS, example: 'strong' },
  )
  readonly level?: BotLevel | null;

  @In([BotSeatInput], 'Seats with a level each, in place of `seat` and `level`.', {
    optional,
    max: 6,
  })
  readonly bots?: readonly BotSeatInput[] | null;
}

@InputType('UpdateSeatInput', 'How your seat is to be played.')
export class UpdateSeatInput extends GameCommandInput {
  @In(
    'boolean',
    'Whether your only legal move is played for you. The log shows that it was the only one.',
    { example: true },
  )
  readonly autoPlay!: boolean;
}
