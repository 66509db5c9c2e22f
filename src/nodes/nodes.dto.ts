import { ApiSchema } from '@nestjs/swagger';
import { GAME_ID_EXAMPLE, GameDto } from '../games/views/game.dto.js';
import { In, InputFields, Out } from '../platform/api/index.js';
import { PlayerDto } from '../players/players.dto.js';

@InputFields()
export class NodeQuery {
  @In('id', 'The id of a game or a player.', { path: 'id', example: GAME_ID_EXAMPLE })
  readonly id!: string;
}

/** REST's form of GraphQL's interface. */
@ApiSchema({ name: 'Node', description: 'What an id names.' })
export class NodeDto {
  @Out('id', 'The id.', { example: GAME_ID_EXAMPLE })
  readonly id!: string;

  @Out('string', 'What sort of thing it is.', { known: ['Game', 'Player'] })
  readonly type!: string;

  @Out(GameDto, 'The game as it is now, in your own view, if it is one.', { nullable: true })
  readonly game!: GameDto | null;

  @Out(PlayerDto, 'The player, if it is one.', { nullable: true, example: null })
  readonly player!: PlayerDto | null;
}
