import { Injectable } from '@nestjs/common';
import type { Caller } from '../identity/caller.js';
import { isHost, requireOwnSeat, seatIn } from './access/rights.js';
import type { NewEntry } from './model/events.js';
import type { GameState } from './model/game.js';
import { type Decision, GameWriter } from './store/game-writer.js';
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
    private readonly writer: GameWriter,
    private readonly views: ViewsService,
  ) {}

  async run(
    name: string,
    { playerId }: Caller,
    input: Keyed,
    work: (key: IdempotencyKey | null) => Promise<Outcome>,
  ): Promise<GameDto> {
    const outcome = await this.idempotency.once(playerId, name, input, work);
    return this.views.game(this.views.momentAfter(outcome, playerId));
  }

  change(
    name: string,
    caller: Caller,
    input: GameCommandInput,
    decide: Decision,
  ): Promise<GameDto> {
    return this.run(name, caller, input, (key) => this.writer.change(input.gameId, key, decide));
  }

  /** A change that a seated player may make, and in another way a host who has no seat. */
  fromSeatOrHost(
    name: string,
    caller: Caller,
    input: GameCommandInput,
    fromSeat: (game: GameState, seat: number) => NewEntry | null,
    fromHost: (game: GameState) => NewEntry | null,
  ): Promise<GameDto> {
    return this.change(name, caller, input, (game) =>
      isHost(game, caller.playerId) && seatIn(game, caller.playerId) === null
        ? fromHost(game.state)
        : fromSeat(game.state, requireOwnSeat(game, caller)),
    );
  }

  /** A change that only a seated player may make. */
  fromSeat(
    name: string,
    caller: Caller,
    input: GameCommandInput,
    decide: (game: GameState, seat: number) => NewEntry | null,
  ): Promise<GameDto> {
    return this.change(name, caller, input, (game) =>
      decide(game.state, requireOwnSeat(game, caller)),
    );
  }
}
