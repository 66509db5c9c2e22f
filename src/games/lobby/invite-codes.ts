import { Injectable } from '@nestjs/common';
import { NOBODY } from '../../identity/principal.js';
import { ApiError } from '../../platform/errors.js';
import { Registration } from '../../players/registration.js';
import { GameDoor } from '../access/game-door.js';
import { openSeats } from '../model/seating.js';

/** Lets a table's invite code register a newcomer, for as long as it could also seat them. */
@Injectable()
export class InviteCodes {
  constructor(registration: Registration, door: GameDoor) {
    registration.acceptCodes(async (code) => {
      try {
        const { game } = await door.openByInvite(NOBODY, code);
        return openSeats(game.state).length > 0;
      } catch (error) {
        if (error instanceof ApiError) return false;
        throw error;
      }
    });
  }
}
