import { type Caller, Who } from '../../identity/caller.js';
import { Endpoint, Endpoints, Input } from '../../platform/api/index.js';
import { GameCommandInput } from '../views/game-input.dto.js';
import { GameDto } from '../views/game.dto.js';
import { SeatingService } from './seating.service.js';
import { InvitePlayerInput, SeatBotsInput } from './seats.dto.js';

@Endpoints('Games')
export class SeatingEndpoints {
  constructor(private readonly seating: SeatingService) {}

  @Endpoint({
    name: 'invitePlayer',
    route: 'POST /v1/games/{id}/invitations',
    summary: 'Invite a player',
    description:
      'The game shows in their inbox, and they can join it with no code. Anyone at the table may invite.',
    access: 'host',
    input: InvitePlayerInput,
    output: GameDto,
    errors: ['FORBIDDEN', 'GAME_NOT_WAITING', 'SEAT_TAKEN', 'ALREADY_SEATED', 'LIMIT_REACHED'],
  })
  invite(@Who() caller: Caller, @Input() input: InvitePlayerInput): Promise<GameDto> {
    return this.seating.invite(caller, input);
  }

  @Endpoint({
    name: 'seatBots',
    route: 'POST /v1/games/{id}/bots',
    summary: 'Give seats to bots',
    description:
      'Before the start, the host fills open seats. In a running game with no deadline, anyone seated may hand over a seat that has been idle for 30 days.',
    access: 'host',
    input: SeatBotsInput,
    output: GameDto,
    errors: ['FORBIDDEN', 'GAME_NOT_WAITING', 'SEAT_TAKEN', 'SEAT_NOT_IDLE'],
  })
  seatBots(@Who() caller: Caller, @Input() input: SeatBotsInput): Promise<GameDto> {
    return this.seating.seatBots(caller, input);
  }

  @Endpoint({
    name: 'leaveGame',
    route: 'POST /v1/games/{id}/leave',
    summary: 'Leave before the start',
    description:
      'Frees your seat, or declines your invitation, a substitute’s too. A host who leaves a seat is still the host.',
    access: 'player',
    input: GameCommandInput,
    output: GameDto,
    errors: ['FORBIDDEN', 'GAME_NOT_WAITING'],
  })
  leave(@Who() caller: Caller, @Input() input: GameCommandInput): Promise<GameDto> {
    return this.seating.leave(caller, input);
  }

  @Endpoint({
    name: 'cancelGame',
    route: 'POST /v1/games/{id}/cancel',
    summary: 'Call a game off',
    description: 'The host ends a game that has not begun.',
    access: 'host',
    input: GameCommandInput,
    output: GameDto,
    errors: ['FORBIDDEN', 'GAME_NOT_WAITING'],
  })
  cancel(@Who() caller: Caller, @Input() input: GameCommandInput): Promise<GameDto> {
    return this.seating.cancel(caller, input);
  }

  @Endpoint({
    name: 'replaceCodes',
    route: 'POST /v1/games/{id}/codes',
    summary: 'Replace the invite and watch codes',
    description:
      'For the host. The old codes stop working, and streams that were opened with one close.',
    access: 'host',
    input: GameCommandInput,
    output: GameDto,
    errors: ['FORBIDDEN'],
  })
  replaceCodes(@Who() caller: Caller, @Input() input: GameCommandInput): Promise<GameDto> {
    return this.seating.replaceCodes(caller, input);
  }
}
