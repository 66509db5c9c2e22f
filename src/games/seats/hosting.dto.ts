import { asOneLine } from '../../lib/shown-text.js';
import { In, InputType } from '../../platform/api/index.js';
import { message } from '../../platform/words/message.js';
import { ExternalId, PLAYER_ID_EXAMPLE } from '../../players/players.dto.js';
import { LONGEST_TURN_SECONDS } from '../model/table-events.js';
import { GameCommandInput } from '../views/game-input.dto.js';

@InputType('EndGameInput', 'Which game to end, and how.')
export class EndGameInput extends GameCommandInput {
  @In('int', 'The team that wins; by default, none.', { optional: true, example: 0 })
  readonly winner?: number | null;
}

@InputType('ExtendDeadlineInput', 'How much time to add, and in which game.')
export class ExtendDeadlineInput extends GameCommandInput {
  @In('int', 'How much later each deadline is to be.', {
    min: 1,
    max: LONGEST_TURN_SECONDS,
    example: 3600,
  })
  readonly seconds!: number;
}

@InputType('FreeSeatInput', 'Which seat to free.')
export class FreeSeatInput extends GameCommandInput {
  @In('int', 'The seat.', { path: 'seat', example: 1 })
  readonly seat!: number;
}

@InputType('WithdrawInvitationInput', 'Whose invitation to withdraw.')
export class WithdrawInvitationInput extends GameCommandInput {
  @In('id', 'The player’s id.', { path: 'playerId', example: PLAYER_ID_EXAMPLE })
  readonly playerId!: string;
}

@InputType(
  'SubstitutePlayerInput',
  'Who is to take over which seat. Give `playerId` or `externalId`.',
)
export class SubstituteInput extends GameCommandInput {
  @In('int', 'The seat.', { path: 'seat', example: 1 })
  readonly seat!: number;

  @In('id', 'The substitute’s id.', { optional: true, example: PLAYER_ID_EXAMPLE })
  readonly playerId?: string | null;

  @ExternalId({ optional: true })
  readonly externalId?: string | null;
}

export const Winner = In('int', 'The team that wins.', { optional: true, example: 0 });

export const Void = In('boolean', 'True in place of `winner`: the game counts for nobody.', {
  optional: true,
  example: false,
});

export const Reason = In('string', 'Why, in a line. All who see the game see it, for good.', {
  min: 1,
  tidy: asOneLine,
  pattern: { regex: /^(?:\t|\P{Cc})*$/u, why: message('result.controls') },
  example: 'North resigned the wrong game.',
});

@InputType('CorrectResultInput', 'A game’s right result. Give `winner` or `void`.')
export class CorrectResultInput extends GameCommandInput {
  @Winner
  readonly winner?: number | null;

  @Void
  readonly void?: boolean | null;

  @Reason
  readonly reason!: string;
}
