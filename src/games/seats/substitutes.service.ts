import { Injectable } from '@nestjs/common';
import type { Caller } from '../../identity/caller.js';
import { ApiError } from '../../platform/errors.js';
import { message } from '../../platform/words/message.js';
import { Names } from '../../players/names.js';
import { GameDoor } from '../access/game-door.js';
import { NOT_YOURS_TO_FILL, seatsToFill } from '../access/referee-rights.js';
import type { Visit } from '../access/visit.js';
import { CommandsService } from '../commands.service.js';
import { Admission } from '../lobby/admission.js';
import type { NewEntry } from '../model/events.js';
import { type GameState, seatsAsOf } from '../model/game.js';
import { withdrawInvitation } from '../model/hosting.js';
import { requireSeat } from '../model/seating.js';
import {
  type Author,
  canStillWin,
  inviteSubstitute,
  offeredSeatOf,
  substitute,
  uninviteSubstitute,
} from '../model/substitutes.js';
import type { GameDto } from '../views/game.dto.js';
import type { SubstituteInput, WithdrawInvitationInput } from './hosting.dto.js';

/** Brings new people into running games. */
@Injectable()
export class SubstitutesService {
  constructor(
    private readonly commands: CommandsService,
    private readonly admission: Admission,
    private readonly door: GameDoor,
    private readonly names: Names,
  ) {}

  put(caller: Caller, input: SubstituteInput): Promise<GameDto> {
    const { gameId, seat } = input;
    return this.commands.run('substitute', caller, input, async (key) => {
      const opened = await this.door.open(caller, gameId, 'substitutePlayer');
      requireTheirsToFill(opened, seat);
      const staying = opened.game.state.seats.flatMap((it, at) =>
        at === seat ? [] : (it.playerId ?? []),
      );
      const playerId = await this.admission.substituteFor(caller, input, staying);
      await this.requireWanted(opened.game.state, playerId);
      const isSeatedAtOnce = caller.kind === 'application';
      if (isSeatedAtOnce) await this.admission.requireRoomOf(caller, playerId, gameId);
      return this.door.change(caller, input, 'substitutePlayer', key, (visit) => {
        requireTheirsToFill(visit, seat);
        const bringIn = isSeatedAtOnce ? substitute : inviteSubstitute;
        return bringIn(visit.game.state, { seat, playerId }, authorOf(visit));
      });
    });
  }

  /** An invitation to a waiting table, or to take over a seat. */
  withdraw(caller: Caller, input: WithdrawInvitationInput): Promise<GameDto> {
    const decide = (visit: Visit): NewEntry | null => {
      const { state } = visit.game;
      if (state.status === 'waiting') return withdrawInvitation(state, input.playerId);
      const seat = offeredSeatOf(state, input.playerId);
      if (seat !== null) requireTheirsToFill(visit, seat);
      return uninviteSubstitute(state, input.playerId, authorOf(visit));
    };
    return this.commands.change('withdraw invitation', 'withdrawInvitation', caller, input, decide);
  }

  /** Those who met in the queue, or play a rated rematch, agreed to bot accounts only if they began with one. */
  private async requireWanted(game: GameState, playerId: string): Promise<void> {
    const { queued, rated, rematchOf } = game.settings;
    if (!(queued ?? (rated && rematchOf)) || !(await this.names.one(playerId)).bot) return;
    const first = await this.names.of(seatsAsOf(game, 0).flatMap((it) => it.playerId ?? []));
    if (![...first.values()].some(({ bot }) => bot))
      throw new ApiError('FORBIDDEN', message('substitute.noBotAccount'));
  }
}

function requireTheirsToFill(visit: Visit, seat: number): void {
  const { state } = visit.game;
  requireSeat(state, seat, 'seat');
  if (!canStillWin(state, seat)) throw new ApiError('FORBIDDEN', message('substitute.conceded'));
  if (!seatsToFill(visit).includes(seat)) throw new ApiError(...NOT_YOURS_TO_FILL);
}

function authorOf({ seat }: Visit): Author {
  return { by: seat === null ? 'host' : 'player', seat };
}
