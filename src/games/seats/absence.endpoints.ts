import { type Caller, Who } from '../../identity/caller.js';
import { Endpoint, Endpoints, Input } from '../../platform/api/index.js';
import { ownSeat } from '../access/visit.js';
import { CommandsService } from '../commands.service.js';
import { reclaim, requestPause, resign, resume, setAutoPlay } from '../model/absence.js';
import { pauseAsHost, resumeAsHost } from '../model/hosting.js';
import { GameCommandInput } from '../views/game-input.dto.js';
import { GameDto } from '../views/game.dto.js';
import { UpdateSeatInput } from './seats.dto.js';

const FROM_SEAT = {
  access: 'player',
  input: GameCommandInput,
  output: GameDto,
  errors: ['FORBIDDEN', 'GAME_NOT_RUNNING'],
} as const;

@Endpoints('Playing by turns')
export class AbsenceEndpoints {
  constructor(private readonly commands: CommandsService) {}

  @Endpoint({
    ...FROM_SEAT,
    name: 'resignGame',
    route: 'POST /v1/games/{id}/resign',
    summary: 'Resign',
    description:
      'A bot takes your seat for good, so that your partner can play on. A team concedes once all its people have resigned.',
  })
  resign(@Who() caller: Caller, @Input() input: GameCommandInput): Promise<GameDto> {
    return this.commands.change('resign', 'resignGame', caller, input, (visit) =>
      resign(visit.game.state, ownSeat(visit), 'choice'),
    );
  }

  @Endpoint({
    ...FROM_SEAT,
    access: 'host',
    name: 'pauseGame',
    route: 'POST /v1/games/{id}/pause',
    summary: 'Ask for a pause',
    description:
      'The game pauses, and its clock stops, once all its people have asked, or at once if a host who has no seat asks.',
    errors: [...FROM_SEAT.errors, 'LIMIT_REACHED'],
  })
  pause(@Who() caller: Caller, @Input() input: GameCommandInput): Promise<GameDto> {
    return this.commands.change('pause', 'pauseGame', caller, input, ({ game, seat }) =>
      seat === null ? pauseAsHost(game.state) : requestPause(game.state, seat),
    );
  }

  @Endpoint({
    ...FROM_SEAT,
    access: 'host',
    name: 'resumeGame',
    route: 'POST /v1/games/{id}/resume',
    summary: 'Resume',
    description:
      'Ends a pause, with the time that was left. Before the others have agreed, it withdraws your request. A host who has no seat may resume too.',
  })
  resume(@Who() caller: Caller, @Input() input: GameCommandInput): Promise<GameDto> {
    return this.commands.change('resume', 'resumeGame', caller, input, ({ game, seat }) =>
      seat === null ? resumeAsHost(game.state) : resume(game.state, seat),
    );
  }

  @Endpoint({
    ...FROM_SEAT,
    name: 'reclaimSeat',
    route: 'POST /v1/games/{id}/reclaim',
    summary: 'Take my seat back',
    description: 'From the bot that has played it while you were away.',
  })
  reclaim(@Who() caller: Caller, @Input() input: GameCommandInput): Promise<GameDto> {
    return this.commands.change('reclaim', 'reclaimSeat', caller, input, (visit) =>
      reclaim(visit.game.state, ownSeat(visit)),
    );
  }

  @Endpoint({
    ...FROM_SEAT,
    name: 'updateSeat',
    route: 'PATCH /v1/games/{id}/seat',
    summary: 'Set how my seat is played',
    description: 'With `autoPlay` on, a turn with no choice costs no time.',
    input: UpdateSeatInput,
    errors: [...FROM_SEAT.errors, 'LIMIT_REACHED'],
  })
  updateSeat(@Who() caller: Caller, @Input() input: UpdateSeatInput): Promise<GameDto> {
    return this.commands.change('seat', 'updateSeat', caller, input, (visit) =>
      setAutoPlay(visit.game.state, ownSeat(visit), input.autoPlay),
    );
  }
}
