import { Injectable } from '@nestjs/common';
import type { Caller } from '../../identity/caller.js';
import { brokenUnique } from '../../platform/database/failures.js';
import { ApiError } from '../../platform/errors.js';
import { PlayersService } from '../../players/players.service.js';
import { requireEnded, requireMember, requireSight } from '../access/rights.js';
import { CommandsService } from '../commands.service.js';
import { type GameState, seatOf } from '../model/game.js';
import { join } from '../model/seating.js';
import { GameWriter } from '../store/game-writer.js';
import { GameStore } from '../store/game.store.js';
import type { Outcome } from '../store/idempotency.js';
import type { IdempotencyKey, StoredGame } from '../store/stored-game.js';
import type { GameCommandInput } from '../views/game-input.dto.js';
import type { GameDto } from '../views/game.dto.js';
import { GameCreator } from './game-creator.js';

/** A game has one rematch: the first to ask makes it, and the others join it. */
@Injectable()
export class RematchService {
  constructor(
    private readonly commands: CommandsService,
    private readonly creator: GameCreator,
    private readonly games: GameStore,
    private readonly writer: GameWriter,
    private readonly players: PlayersService,
  ) {}

  rematch(caller: Caller, input: GameCommandInput): Promise<GameDto> {
    const { playerId } = caller;
    return this.commands.run('rematch', caller, input, async (key) => {
      const old = await this.games.current(input.gameId);
      requireMember(old, playerId);
      requireEnded(old);
      if (old.importedBy)
        throw new ApiError('FORBIDDEN', 'An imported game has no table to invite.');
      try {
        return await this.create(old, playerId, key);
      } catch (error) {
        const made =
          brokenUnique(error) === 'games_rematch' &&
          (await this.games.findBy('rematch_of', old.id));
        if (!made) throw error;
        return this.creator.withRoom(playerId, made.id, () =>
          this.joinIn(made.id, old.state, playerId, key),
        );
      }
    });
  }

  private async create(
    { id, state }: StoredGame,
    hostId: string,
    key: IdempotencyKey | null,
  ): Promise<Outcome> {
    const { ruleset, visibility, metadata, turnSeconds, onTimeout, hints } = state.settings;
    const bots = state.seats.flatMap(({ playerId, bot }, seat) =>
      bot && !playerId ? { seat, level: bot } : [],
    );
    const people = await this.players.living(state.seats.flatMap(({ playerId }) => playerId ?? []));
    const invited = people
      .filter((playerId) => playerId !== hostId)
      .map((playerId) => ({ playerId, heldSeat: seatOf(state, playerId) }));
    const basis = { ruleset, hostId, usualSeat: seatOf(state, hostId), invited, rematchOf: id };
    return this.creator.create(
      basis,
      { visibility, metadata, turnSeconds, onTimeout, hints, bots },
      key,
    );
  }

  private joinIn(
    gameId: string,
    old: GameState,
    playerId: string,
    key: IdempotencyKey | null,
  ): Promise<Outcome> {
    return this.writer.change(gameId, key, (game) => {
      const wantsSeat = seatOf(old, playerId) !== null && seatOf(game.state, playerId) === null;
      if (wantsSeat) return join(game.state, playerId, {});
      requireSight(game, playerId);
      return null;
    });
  }
}
