import { In, InputFields, InputType, Out, OutputType } from '../../platform/api/index.js';
import { MOVE_EXAMPLE } from '../../rulesets/rulesets.dto.js';
import { MOST_PLANNED_MOVES } from '../model/plans.js';
import { GameCommandInput, GameId } from '../views/game-input.dto.js';

const MOVES = 'In notation, best first. The first that is legal when your turn comes is played.';
const EVEN_IF_DISTURBED =
  'Whether to play even if a marble of your team is captured, swapped or pushed meanwhile.';

@OutputType('Plan', 'Moves for your next decision. Nobody else can tell that it exists.')
export class PlanDto {
  @Out(['string'], MOVES, { example: [MOVE_EXAMPLE] })
  readonly moves!: readonly string[];

  @Out('boolean', EVEN_IF_DISTURBED, { example: false })
  readonly evenIfDisturbed!: boolean;

  @Out('boolean', 'Whether that has happened.', { example: false })
  readonly disturbed!: boolean;
}

@InputType('SetPlanInput', 'Moves to plan, in place of any others.')
export class SetPlanInput extends GameCommandInput {
  @In(['string'], MOVES, { max: MOST_PLANNED_MOVES, example: [MOVE_EXAMPLE] })
  readonly moves!: readonly string[];

  @In('boolean', `${EVEN_IF_DISTURBED} By default, not.`, { optional: true })
  readonly evenIfDisturbed?: boolean | null;

  @In(
    'int',
    'The version at which you chose them. If a move has been made since, the plan is refused.',
    {
      optional: true,
    },
  )
  readonly version?: number | null;
}

@InputFields()
export class PlanQuery {
  @GameId
  readonly gameId!: string;
}
