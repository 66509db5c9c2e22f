import { In, InputType } from '../../platform/api/index.js';
import { PLAYER_ID_EXAMPLE } from '../../players/players.dto.js';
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
