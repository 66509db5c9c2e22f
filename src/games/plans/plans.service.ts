import { Injectable } from '@nestjs/common';
import type { Caller } from '../../identity/caller.js';
import { nth } from '../../lib/lists.js';
import { readMove } from '../../rulesets/move-input.js';
import { formatMove } from '../../engine/index.js';
import { GameDoor } from '../access/game-door.js';
import { ownSeat } from '../access/visit.js';
import { newPlan, type Plan } from '../model/plans.js';
import { Idempotency } from '../store/idempotency.js';
import type { StoredGame } from '../store/stored-game.js';
import type { GameCommandInput } from '../views/game-input.dto.js';
import type { PlanDto, SetPlanInput } from './plans.dto.js';

/** A plan lies in its game's row, so the commit that plays it is the one that removes it. */
@Injectable()
export class PlansService {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly door: GameDoor,
  ) {}

  async set(caller: Caller, input: SetPlanInput): Promise<PlanDto> {
    await this.replace('plan', 'setPlan', caller, input, ({ state }, seat) => [
      newPlan(state, seat, input),
    ]);
    // It may have been played already, and a repeat must get the same answer.
    const moves = input.moves.map((text) => formatMove(readMove(text)));
    return { moves, evenIfDisturbed: input.evenIfDisturbed ?? false, disturbed: false };
  }

  async get(caller: Caller, gameId: string): Promise<PlanDto> {
    const { game, seat } = await this.door.open(caller, gameId, 'plan');
    const { moves, evenIfDisturbed, disturbed } = nth(
      game.plans.filter((it) => it.seat === seat),
      0,
    );
    return { moves, evenIfDisturbed, disturbed };
  }

  delete(caller: Caller, input: GameCommandInput): Promise<void> {
    return this.replace('unplan', 'deletePlan', caller, input, () => []);
  }

  private async replace(
    name: string,
    action: 'setPlan' | 'deletePlan',
    caller: Caller,
    input: GameCommandInput,
    ownPlans: (game: StoredGame, seat: number) => Plan[],
  ): Promise<void> {
    await this.idempotency.once(caller.playerId, name, input, (key) =>
      this.door.change(caller, input, action, key, (visit) => {
        const [game, seat] = [visit.game, ownSeat(visit)];
        const others = game.plans.filter((plan) => plan.seat !== seat);
        return { amend: { plans: [...others, ...ownPlans(game, seat)] } };
      }),
    );
  }
}
