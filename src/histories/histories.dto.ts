import { GameOptionsInput } from '../games/lobby/lobby.dto.js';
import { GameId, Watch } from '../games/views/game-input.dto.js';
import { In, InputType } from '../platform/api/index.js';

@InputType(
  'ForkGameInput',
  'Where to play on from. You keep your old seat, or else take the first that no bot has.',
)
export class ForkGameInput extends GameOptionsInput {
  @GameId
  readonly gameId!: string;

  @In('int', 'The version to play on from.', { min: 1, example: 120 })
  readonly at!: number;

  @Watch
  readonly watch?: string | null;
}
