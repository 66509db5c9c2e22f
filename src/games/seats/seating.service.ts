import { Injectable } from '@nestjs/common';
import type { Caller } from '../../identity/caller.js';
import { invalidInput } from '../../platform/errors.js';
import { GameDoor } from '../access/game-door.js';
import { ownSeat } from '../access/visit.js';
import { CommandsService } from '../commands.service.js';
import { Admission } from '../lobby/admission.js';
import { handOverIdle } from '../model/absence.js';
import { rematchGuests } from '../model/rematches.js';
import { callOff, emptySeats, invite, leave, seatBots } from '../model/seating.js';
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
    private readonly door: GameDoor,
  ) {}

  invite(caller: Caller, input: InvitePlayerInput): Promise<GameDto> {
    const invitation = { playerId: input.playerId, heldSeat: input.seat ?? null };
    return this.commands.run('invite', caller, input, async (key) => {
      await this.admission.requireInvitable(caller, [input.playerId], 'playerId');
      return this.door.change(caller, input, 'invitePlayer', key, ({ game, seat }) =>
        invite(game.state, seat, invitation),
      );
    });
  }

  seatBots(caller: Caller, input: SeatBotsInput): Promise<GameDto> {
    const { bots, seat = null, level } = input;
    return this.commands.change('bots', 'seatBots', caller, input, (visit) => {
      const { state } = visit.game;
      if (bots && (seat !== null || level))
        throw invalidInput('bots', 'cannot go with seat or level.');
      if (state.status === 'playing')
        return handOverIdle(state, ownSeat(visit), bots?.[0]?.seat ?? seat, visit.now);
      const seats = seat === null ? emptySeats(state) : [seat];
      return seatBots(
        state,
        visit.seat,
        bots ?? seats.map((it) => ({ seat: it, level: level ?? 'easy' })),
      );
    });
  }

  leave(caller: Caller, input: GameCommandInput): Promise<GameDto> {
    return this.commands.change('leave', 'leaveGame', caller, input, ({ game }) =>
      leave(game.state, caller.playerId),
    );
  }

  cancel(caller: Caller, input: GameCommandInput): Promise<GameDto> {
    return this.commands.change('cancel', 'cancelGame', caller, input, ({ game }) =>
      callOff(game.state, 'cancelled'),
    );
  }

  replaceCodes(caller: Caller, input: GameCommandInput): Promise<GameDto> {
    return this.commands.change('codes', 'replaceCodes', caller, input, ({ game }) => ({
      amend: { ...newCodes(), mayReturn: rematchGuests(game.state) },
    }));
  }
}
