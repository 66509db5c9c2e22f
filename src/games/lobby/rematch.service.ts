import { Injectable } from '@nestjs/common';
import type { Caller } from '../../identity/caller.js';
import { brokenUnique } from '../../platform/database/failures.js';
import { ApiError } from '../../platform/errors.js';
import { isPublic, requireEnded, requireMember, requireSight } from '../access/rights.js';
import { CommandsService } from '../commands.service.js';
import { type GameState, seatOf } from '../model/game.js';
import { join } from '../model/seating.js';
import { GameWriter } from '../store/game-writer.js';
import { GameStore } from '../store/game.store.js';
import type { Outcome } from '../store/idempotency.js';
import type { IdempotencyKey, StoredGame } from '../store/stored-game.js';
import type { GameCommandInput } from '../views/game-input.dto.js';
import type { GameDto } from '../views/game.dto.js';
import { Admission } from './admission.js';
import { GameCreator } from './game-creator.js';

/** A game has one rematch: the first to ask makes it, and the others join it. */
@Injectable()
export class RematchService {
  constructor(
    private readonly commands: CommandsService,
    private readonly admission: Admission,
    private readonly creator: GameCreator,
    private readonly games: GameStore,
    private readonly writer: GameWriter,
  ) {}

  rematch(caller: Caller, input: GameCommandInput): Promise<GameDto> {
    return this.commands.run('rematch', caller, input, async (key) => {
      const old = await this.games.current(input.gameId);
      requireMember(old, caller);
      requireEnded(old);
      if (old.importedBy)
        throw new ApiError('FORBIDDEN', 'An imported game has no table to invite.');
      try {
        return await this.create(old, caller, key);
      } catch (error) {
        const made =
          brokenUnique(error) === 'games_rematch' &&
          (await this.games.findBy('rematch_of', old.id));
        if (!made) throw error;
        return this.admission.joinWithRoom(caller, made.id, () =>
          this.joinIn(made.id, old.state, caller, key),
        );
      }
    });
  }

  private async create(
    old: StoredGame,
    caller: Caller,
    key: IdempotencyKey | null,
  ): Promise<Outcome> {
    const { id, state } = old;
    const visibility = isPublic(old) ? 'public' : 'private';
    const { ruleset, metadata, turnSeconds, onTimeout, hints } = state.settings;
    const bots = state.seats.flatMap(({ playerId, bot }, seat) =>
      bot && !playerId ? { seat, level: bot } : [],
    );
    const seated = state.seats.flatMap(({ playerId }) => playerId ?? []);
    const people = await this.admission.invitable(caller, seated);
    const hostId = await this.nextHost(state, caller);
    const invited = people
      .filter((playerId) => playerId !== caller.playerId)
      .map((playerId) => ({ playerId, heldSeat: seatOf(state, playerId) }));
    const usualSeat = seatOf(state, caller.playerId);
    const basis = { ruleset, hostId, usualSeat, invited, rematchOf: id };
    return this.creator.create(
      caller,
      basis,
      { visibility, metadata, turnSeconds, onTimeout, hints, bots },
      key,
    );
  }

  /** A host who did not play stays the host, unless they are gone or have blocked the caller. */
  private async nextHost(old: GameState, caller: Caller): Promise<string> {
    const { hostId } = old.settings;
    if (seatOf(old, hostId) !== null) return caller.playerId;
    if (hostId === caller.application?.id) return hostId;
    return (await this.admission.invitable(caller, [hostId]))[0] ?? caller.playerId;
  }

  private async joinIn(
    gameId: string,
    old: GameState,
    caller: Caller,
    key: IdempotencyKey | null,
  ): Promise<Outcome> {
    const { playerId } = caller;
    const requireWelcome = await this.admission.welcomeFor(playerId);
    return this.writer.change(gameId, key, (game) => {
      const wantsSeat = seatOf(old, playerId) !== null && seatOf(game.state, playerId) === null;
      if (!wantsSeat) {
        requireSight(game, caller);
        return null;
      }
      requireWelcome(game.state);
      return join(game.state, playerId, {});
    });
  }
}
