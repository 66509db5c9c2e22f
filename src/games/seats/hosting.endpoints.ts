import { type Caller, Who } from '../../identity/caller.js';
import { Endpoint, Endpoints, Input } from '../../platform/api/index.js';
import { CommandsService } from '../commands.service.js';
import { correct } from '../model/corrections.js';
import { addTime, endByHost, freeSeat } from '../model/hosting.js';
import { GameDto } from '../views/game.dto.js';
import {
  CorrectResultInput,
  EndGameInput,
  ExtendDeadlineInput,
  FreeSeatInput,
  SubstituteInput,
  WithdrawInvitationInput,
} from './hosting.dto.js';
import { SubstitutesService } from './substitutes.service.js';

@Endpoints('Games')
export class HostingEndpoints {
  constructor(
    private readonly commands: CommandsService,
    private readonly substitutes: SubstitutesService,
  ) {}

  @Endpoint({
    name: 'endGame',
    route: 'POST /v1/games/{id}/end',
    summary: 'End a running game',
    description:
      'For a host who has no seat. The reason is `host`, and the game counts in no statistics.',
    access: 'host',
    input: EndGameInput,
    output: GameDto,
    errors: ['GAME_NOT_RUNNING'],
  })
  end(@Who() caller: Caller, @Input() input: EndGameInput): Promise<GameDto> {
    return this.commands.change('end', 'endGame', caller, input, ({ game }) =>
      endByHost(game.state, input.winner ?? null),
    );
  }

  @Endpoint({
    name: 'extendDeadline',
    route: 'POST /v1/games/{id}/deadline',
    summary: 'Add time',
    description:
      'For a host who has no seat. Every person whom the game waits for gets it, and is told the new deadline.',
    access: 'host',
    input: ExtendDeadlineInput,
    output: GameDto,
    errors: ['GAME_NOT_RUNNING', 'LIMIT_REACHED'],
  })
  extend(@Who() caller: Caller, @Input() input: ExtendDeadlineInput): Promise<GameDto> {
    return this.commands.change('deadline', 'extendDeadline', caller, input, ({ game, now }) =>
      addTime(game.state, input.seconds, now),
    );
  }

  @Endpoint({
    name: 'freeSeat',
    route: 'DELETE /v1/games/{id}/seats/{seat}',
    summary: 'Free a seat',
    description:
      'Before the start, the host takes it from its player or bot. If it is only held, that invitation is withdrawn.',
    access: 'host',
    input: FreeSeatInput,
    output: GameDto,
    errors: ['GAME_NOT_WAITING', 'LIMIT_REACHED'],
  })
  free(@Who() caller: Caller, @Input() input: FreeSeatInput): Promise<GameDto> {
    return this.commands.change('free seat', 'freeSeat', caller, input, ({ game }) =>
      freeSeat(game.state, input.seat),
    );
  }

  @Endpoint({
    name: 'withdrawInvitation',
    route: 'DELETE /v1/games/{id}/invitations/{playerId}',
    summary: 'Withdraw an invitation',
    description:
      'For the host, before the start. Any seat that it held is open again. A substitute’s is withdrawn by anyone who may fill that seat.',
    access: 'host',
    input: WithdrawInvitationInput,
    output: GameDto,
    errors: ['GAME_NOT_WAITING'],
  })
  withdraw(@Who() caller: Caller, @Input() input: WithdrawInvitationInput): Promise<GameDto> {
    return this.substitutes.withdraw(caller, input);
  }

  @Endpoint({
    name: 'substitutePlayer',
    route: 'PUT /v1/games/{id}/seats/{seat}',
    summary: 'Put in a substitute',
    description:
      'In a running game, a host who has no seat may do so for any seat, a player for their own, and a teammate for one who has resigned or is away. A key seats its player at once. Anyone else’s choice is invited, and takes the seat by joining.',
    access: 'host',
    input: SubstituteInput,
    output: GameDto,
    errors: ['GAME_NOT_RUNNING', 'ALREADY_SEATED', 'LIMIT_REACHED'],
  })
  substitute(@Who() caller: Caller, @Input() input: SubstituteInput): Promise<GameDto> {
    return this.substitutes.put(caller, input);
  }

  @Endpoint({
    name: 'correctResult',
    route: 'PUT /v1/games/{id}/result',
    summary: 'Correct or void a result',
    description:
      'For a host who has had no seat, unless the queue made the game or the operator has ruled on it. The first result stays on view. Standings and statistics follow at once, and ratings a moment later.',
    access: 'host',
    input: CorrectResultInput,
    output: GameDto,
    errors: ['GAME_NOT_ENDED', 'RESULT_FINAL', 'LIMIT_REACHED'],
  })
  correct(@Who() caller: Caller, @Input() input: CorrectResultInput): Promise<GameDto> {
    return this.commands.change('correct', 'correctResult', caller, input, ({ game }) =>
      correct(game.state, input, caller.playerId),
    );
  }
}
