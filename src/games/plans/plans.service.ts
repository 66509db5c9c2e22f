import { Injectable } from '@nestjs/common';
import type { Caller } from '../../identity/caller.js';
import { ApiError } from '../../platform/errors.js';
import { readMove } from '../../rulesets/move-input.js';
import { formatMove } from '../../engine/index.js';
import { requireOwnSeat } from '../access/rights.js';
import { newPlan, type Plan } from '../model/plans.js';
import { GameWriter } from '../store/game-writer.js';
import { GameStore } from '../store/game.store.js';
import { Idempotency } from '../store/idempotency.js';
import type { StoredGame } from '../store/stored-game.js';
import type { GameCommandInput } from '../views/game-input.dto.js';
import type { PlanDto, SetPlanInput } from './plans.dto.js';

/** A plan lies in its game's row, so the commit that plays it is the one that removes it. */
@Injectable()
export class PlansService {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly games: GameStore,
    private readonly writer: GameWriter,
  ) {}

  async set(caller: Caller, input: SetPlanInput): Promise<PlanDto> {
    await this.replace('plan', caller, input, ({ state }, seat) => [newPlan(state, seat, input)]);
    // It may have been played already, and a repeat must get the same answer.
    const moves = input.moves.map((text) => formatMove(readMove(text)));
    return { moves, evenIfDisturbed: input.evenIfDisturbed ?? false, disturbed: false };
  }

  async get(caller: Caller, gameId: string): Promise<PlanDto> {
    const game = await this.games.current(gameId);
    const seat = requireOwnSeat(game, caller);
    const plan = game.plans.find((it) => it.seat === seat);
    if (!plan) throw new ApiError('NOT_FOUND', 'You have no plan in this game.');
    return { moves: plan.moves, evenIfDisturbed: plan.evenIfDisturbed, disturbed: plan.disturbed };
  }

  delete(caller: Caller, input: GameCommandInput): Promise<void> {
    return this.replace('unplan', caller, input, () => []);
  }

  private async replace(
    name: string,
    caller: Caller,
    input: GameCommandInput,
    ownPlans: (game: StoredGame, seat: number) => Plan[],
  ): Promise<void> {
    await this.idempotency.once(caller.playerId, name, input, (key) =>
      this.writer.change(input.gameId, key, (game) => {
        const seat = requireOwnSeat(game, caller);
        const others = game.plans.filter((plan) => plan.seat !== seat);
        return { amend: { plans: [...others, ...ownPlans(game, seat)] } };
      }),
    );
  }
}
