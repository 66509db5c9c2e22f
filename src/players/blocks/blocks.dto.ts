import { In, InputType, Out, OutputType, pageOf } from '../../platform/api/index.js';
import { PLAYER_ID_EXAMPLE, PlayerDto } from '../players.dto.js';

@OutputType('Block', 'A player whom you have blocked.')
export class BlockDto {
  @Out(PlayerDto, 'Who is blocked.')
  readonly player!: PlayerDto;

  @Out('time', 'Since when.')
  readonly createdAt!: Date;
}

export const BlockPage = pageOf(BlockDto, 'Block');

@InputType('BlockInput', 'Whom to block, or to block no longer.')
export class BlockInput {
  @In('id', 'The player’s id.', { path: 'playerId', example: PLAYER_ID_EXAMPLE })
  readonly playerId!: string;
}
