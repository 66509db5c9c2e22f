import { CommandsService } from '../games/commands.service.js';
import { reclaim, requestPause, resign, resume, setAutoPlay } from '../games/model/absence.js';
import { GameCommandInput } from '../games/view/game-input.dto.js';
import { GameDto } from '../games/view/game.dto.js';
import {
  type Caller,
  Endpoint,
  Endpoints,
  In,
  Input,
  InputType,
  Who,
} from '../platform/api/index.js';
import { RematchService } from './rematch.service.js';

@InputType('UpdateSeatInput', 'How your seat is to be played.')
class UpdateSeatInput extends GameCommandInput {
  @In(
    'boolean',
    'Whether your only legal move is played for you. The log shows that it was the only one.',
    { example: true },
  )
  readonly autoPlay!: boolean;
}

const FROM_SEAT = {
  access: 'player',
  input: GameCommandInput,
  output: GameDto,
  errors: ['FORBIDDEN', 'GAME_NOT_RUNNING'],
} as const;

@Endpoints('Playing by turns')
export class TurnsEndpoints {
  constructor(
    private readonly commands: CommandsService,
    private readonly rematches: RematchService,
  ) {}

  @Endpoint({
    ...FROM_SEAT,
    name: 'resignGame',
    route: 'POST /v1/games/{id}/resign',
    summary: 'Resign',
    description:
      'A bot takes your seat for good, so that your partner can play on. A team concedes once all its people have resigned.',
  })
  resign(@Who() caller: Caller, @Input() input: GameCommandInput): Promise<GameDto> {
    return this.commands.fromSeat('resign', caller, input, (game, seat) =>
      resign(game, seat, 'choice'),
    );
  }

  @Endpoint({
    ...FROM_SEAT,
    name: 'pauseGame',
    route: 'POST /v1/games/{id}/pause',
    summary: 'Ask for a pause',
    description: 'The game pauses, and its clock stops, once all its people have asked.',
  })
  pause(@Who() caller: Caller, @Input() input: GameCommandInput): Promise<GameDto> {
    return this.commands.fromSeat('pause', caller, input, requestPause);
  }

  @Endpoint({
    ...FROM_SEAT,
    name: 'resumeGame',
    route: 'POST /v1/games/{id}/resume',
    summary: 'Resume',
    description:
      'Ends a pause, with the time that was left. Before the others have agreed, it withdraws your request.',
  })
  resume(@Who() caller: Caller, @Input() input: GameCommandInput): Promise<GameDto> {
    return this.commands.fromSeat('resume', caller, input, resume);
  }

  @Endpoint({
    ...FROM_SEAT,
    name: 'reclaimSeat',
    route: 'POST /v1/games/{id}/reclaim',
    summary: 'Take my seat back',
    description: 'From the bot that has played it while you were away.',
  })
  reclaim(@Who() caller: Caller, @Input() input: GameCommandInput): Promise<GameDto> {
    return this.commands.fromSeat('reclaim', caller, input, reclaim);
  }

  @Endpoint({
    ...FROM_SEAT,
    name: 'updateSeat',
    route: 'PATCH /v1/games/{id}/seat',
    summary: 'Set how my seat is played',
    description: 'With `autoPlay` on, a turn with no choice costs no time.',
    input: UpdateSeatInput,
  })
  updateSeat(@Who() caller: Caller, @Input() input: UpdateSeatInput): Promise<GameDto> {
    return this.commands.fromSeat('seat', caller, input, (game, seat) =>
      setAutoPlay(game, seat, input.autoPlay),
    );
  }

  @Endpoint({
    name: 'rematchGame',
    route: 'POST /v1/games/{id}/rematch',
    summary: 'Play again',
    description:
      'Makes a game with the same settings, and invites the same people to the same seats. Whoever asks next joins that game.',
    access: 'player',
    input: GameCommandInput,
    output: GameDto,
    creates: true,
    errors: ['FORBIDDEN', 'GAME_NOT_ENDED', 'GAME_NOT_WAITING', 'SEAT_TAKEN', 'LIMIT_REACHED'],
  })
  rematch(@Who() caller: Caller, @Input() input: GameCommandInput): Promise<GameDto> {
    return this.rematches.rematch(caller, input);
  }
}
