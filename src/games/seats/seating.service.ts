import { Injectable } from '@nestjs/common';
import type { Caller } from '../../identity/caller.js';
import { invalidInput } from '../../platform/errors.js';
import {
  requireHost,
  requireMember,
  requireOwnSeat,
  requireSight,
  seatIn,
} from '../access/rights.js';
import { CommandsService } from '../commands.service.js';
import { Admission } from '../lobby/admission.js';
import { handOverIdle } from '../model/absence.js';
import { callOff, emptySeats, invite, leave, seatBots } from '../model/seating.js';
import { GameWriter } from '../store/game-writer.js';
import { newCodes } from '../store/stored-game.js';
import type { GameCommandInput } from '../views/game-input.dto.js';
import type { GameDto } from '../views/game.dto.js';
import type { InvitePlayerInput, SeatBotsInput } from './seats.dto.js';

/** Arranging who sits at a table. */
@Injectable()
export class SeatingService {
  constructor(
    private readonly commands: CommandsService,
    private readonly admission: Admission,
    private readonly writer: GameWriter,
  ) {}

  invite(caller: Caller, input: InvitePlayerInput): Promise<GameDto> {
    const invitation = { playerId: input.playerId, heldSeat: input.seat ?? null };
    return this.commands.run('invite', caller, input, async (key) => {
      await this.admission.requireInvitable(caller, [input.playerId], 'playerId');
      return this.writer.change(input.gameId, key, (game) => {
        requireMember(game, caller);
        return invite(game.state, seatIn(game, caller.playerId), invitation);
      });
    });
  }

  seatBots(caller: Caller, input: SeatBotsInput): Promise<GameDto> {
    const { bots, seat = null, level } = input;
    return this.commands.change('bots', caller, input, (game, now) => {
      if (bots && (seat !== null || level))
        throw invalidInput('bots', 'cannot go with seat or level.');
      if (game.state.status === 'playing') {
        return handOverIdle(game.state, requireOwnSeat(game, caller), bots?.[0]?.seat ?? seat, now);
      }
      const own = seatIn(game, caller.playerId);
      // Those whom a host has left at the table must still be able to start.
      if (own === null || !game.state.hasHostLeft) requireHost(game, caller);
      const seats = seat === null ? emptySeats(game.state) : [seat];
      return seatBots(
        game.state,
        own,
        bots ?? seats.map((it) => ({ seat: it, level: level ?? 'easy' })),
      );
    });
  }

  leave(caller: Caller, input: GameCommandInput): Promise<GameDto> {
    return this.commands.change('leave', caller, input, (game) => {
      requireSight(game, caller);
      return leave(game.state, caller.playerId);
    });
  }

  cancel(caller: Caller, input: GameCommandInput): Promise<GameDto> {
    return this.commands.change('cancel', caller, input, (game) => {
      requireHost(game, caller);
      return callOff(game.state, 'cancelled');
    });
  }

  replaceCodes(caller: Caller, input: GameCommandInput): Promise<GameDto> {
    return this.commands.change('codes', caller, input, (game) => {
      requireHost(game, caller);
      return { amend: newCodes() };
    });
  }
}
