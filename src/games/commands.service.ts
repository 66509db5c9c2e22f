import { Injectable } from '@nestjs/common';
import type { Caller } from '../identity/caller.js';
import { GameDoor } from './access/game-door.js';
import type { Action } from './access/rights.js';
import type { Visit } from './access/visit.js';
import type { Decided } from './store/game-writer.js';
import type { Keyed } from './store/idempotency-key.js';
import { Idempotency, type Outcome } from './store/idempotency.js';
import type { IdempotencyKey } from './store/stored-game.js';
import type { GameCommandInput } from './views/game-input.dto.js';
import type { GameDto } from './views/game.dto.js';
import { ViewsService } from './views/views.service.js';

/**
 * Carries out a caller's request at most once, and answers with the game as it left it.
 * A command's `name` goes into its stored fingerprint, so it must never change.
 */
@Injectable()
export class CommandsService {
  constructor(
    private readonly idempotency: Idempotency,
    private readonly door: GameDoor,
    private readonly views: ViewsService,
  ) {}

  async run(
    name: string,
    caller: Caller,
    input: Keyed,
    work: (key: IdempotencyKey | null) => Promise<Outcome>,
  ): Promise<GameDto> {
    const outcome = await this.idempotency.once(caller.playerId, name, input, work);
    return this.views.game(this.views.momentAfter(outcome, caller));
  }

  change(
    name: string,
    action: Exclude<Action, 'rematchGame'>,
    caller: Caller,
    input: GameCommandInput,
    decide: (visit: Visit) => Decided,
  ): Promise<GameDto> {
    return this.run(name, caller, input, (key) =>
      this.door.change(caller, input, action, key, decide),
    );
  }
}
