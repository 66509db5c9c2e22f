import { In, InputType, Out, OutputType } from '../../platform/api/index.js';
import { MOVE_EXAMPLE, TextBesideBody } from '../../rulesets/rulesets.dto.js';
import { EntryDto } from '../views/entry.dto.js';
import { GameCommandInput } from '../views/game-input.dto.js';
import { GameDto } from '../views/game.dto.js';

@InputType('MakeMoveInput', 'A move to play.')
export class MakeMoveInput extends GameCommandInput {
  @In('string', 'The move in notation, as in `legalMoves`.', { example: MOVE_EXAMPLE })
  readonly move!: string;

  @In(
    'int',
    'The version at which you chose it. Always send it: a move is then never played in a position that you have not seen.',
    { optional: true, example: 11 },
  )
  readonly version?: number | null;

  @TextBesideBody
  readonly text?: boolean | null;
}

@OutputType('MoveResult', 'A move that is committed.')
export class MoveResultDto {
  @Out(EntryDto, 'The entry that it made.')
  readonly entry: object;

  readonly #game: () => Promise<GameDto>;

  constructor(entry: object, game: () => Promise<GameDto>) {
    this.entry = entry;
    this.#game = game;
  }

  /** GraphQL calls this only if it is selected, and JSON leaves it out. */
  @Out(GameDto, 'The game just after it. REST leaves it out only for `Prefer: return=minimal`.')
  get game(): Promise<GameDto> {
    return this.#game();
  }
}
