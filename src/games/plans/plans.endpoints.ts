import { type Caller, Who } from '../../identity/caller.js';
import { Endpoint, Endpoints, Input } from '../../platform/api/index.js';
import { GameCommandInput } from '../views/game-input.dto.js';
import { PlanDto, PlanQuery, SetPlanInput } from './plans.dto.js';
import { PlansService } from './plans.service.js';

@Endpoints('Playing by turns')
export class PlansEndpoints {
  constructor(private readonly plans: PlansService) {}

  @Endpoint({
    name: 'setPlan',
    route: 'PUT /v1/games/{id}/plan',
    summary: 'Plan my next move',
    description:
      'It serves one decision, never an exchange, and is played at once if that decision is here. Only the notation and your hand are checked: an analysis gives the candidates.',
    access: 'player',
    input: SetPlanInput,
    output: PlanDto,
    errors: ['FORBIDDEN', 'GAME_NOT_RUNNING', 'STALE_VERSION', 'ILLEGAL_MOVE'],
  })
  set(@Who() caller: Caller, @Input() input: SetPlanInput): Promise<PlanDto> {
    return this.plans.set(caller, input);
  }

  @Endpoint({
    name: 'plan',
    route: 'GET /v1/games/{id}/plan',
    summary: 'Get my plan',
    description: 'There is none once its decision has been made, by the plan or otherwise.',
    access: 'player',
    input: PlanQuery,
    output: PlanDto,
    nullable: true,
    errors: ['FORBIDDEN', 'GAME_NOT_RUNNING'],
  })
  get(@Who() caller: Caller, @Input() { gameId }: PlanQuery): Promise<PlanDto> {
    return this.plans.get(caller, gameId);
  }

  @Endpoint({
    name: 'deletePlan',
    route: 'DELETE /v1/games/{id}/plan',
    summary: 'Drop my plan',
    description: 'It does nothing if there is none.',
    access: 'player',
    input: GameCommandInput,
    errors: ['FORBIDDEN', 'GAME_NOT_RUNNING'],
  })
  async delete(@Who() caller: Caller, @Input() input: GameCommandInput): Promise<true> {
    await this.plans.delete(caller, input);
    return true;
  }
}
