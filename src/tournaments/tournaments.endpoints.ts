import { type Caller, Who } from '../identity/caller.js';
import { Endpoint, Endpoints, Input } from '../platform/api/index.js';
import { EnteringService } from './entering.service.js';
import { OrganisingService } from './organising.service.js';
import {
  CreateTournamentInput,
  EnterTournamentInput,
  TournamentCommandInput,
  WithdrawEntrantInput,
} from './views/inputs.dto.js';
import { TournamentViews } from './views/tournament-views.js';
import { EntrantDto, TournamentDto } from './views/tournament.dto.js';

@Endpoints('Tournaments')
export class TournamentsEndpoints {
  constructor(
    private readonly organising: OrganisingService,
    private readonly entering: EnteringService,
    private readonly views: TournamentViews,
  ) {}

  @Endpoint({
    name: 'createTournament',
    route: 'POST /v1/tournaments',
    summary: 'Make a tournament',
    description: 'You are its organiser, and may enter it too. Once started, it runs by itself.',
    access: 'host',
    input: CreateTournamentInput,
    output: TournamentDto,
    creates: true,
    errors: ['LIMIT_REACHED'],
  })
  async create(
    @Who() caller: Caller,
    @Input() input: CreateTournamentInput,
  ): Promise<TournamentDto> {
    return this.views.tournament(await this.organising.create(caller, input));
  }

  @Endpoint({
    name: 'enterTournament',
    route: 'POST /v1/tournaments/{id}/entrants',
    summary: 'Enter a tournament',
    description:
      'A team is in once each partner has entered, and a key enters one at once. A player is in one entrant. Entry closes at the start, but a team that has withdrawn from a Swiss may come back.',
    access: 'host',
    input: EnterTournamentInput,
    output: EntrantDto,
    creates: true,
    errors: ['ALREADY_ENTERED', 'TOURNAMENT_NOT_WAITING', 'TOURNAMENT_ENDED', 'LIMIT_REACHED'],
  })
  async enter(@Who() caller: Caller, @Input() input: EnterTournamentInput): Promise<EntrantDto> {
    const entrant = await this.entering.enter(caller, input);
    return this.views.entrant(entrant, caller.language, caller.kind === 'application');
  }

  @Endpoint({
    name: 'withdrawEntrant',
    route: 'DELETE /v1/tournaments/{id}/entrants/{entrantId}',
    summary: 'Withdraw an entrant',
    description:
      'For any of its players, or the organiser. It forfeits a running game. An organiser who plays removes others only before the start.',
    access: 'host',
    input: WithdrawEntrantInput,
    errors: ['TOURNAMENT_ENDED'],
  })
  async withdraw(@Who() caller: Caller, @Input() input: WithdrawEntrantInput): Promise<true> {
    await this.entering.withdraw(caller, input);
    return true;
  }

  @Endpoint({
    name: 'startTournament',
    route: 'POST /v1/tournaments/{id}/start',
    summary: 'Start a tournament',
    description:
      'For the organiser. Teams that are incomplete are dropped, and the first round begins.',
    access: 'host',
    input: TournamentCommandInput,
    output: TournamentDto,
    errors: ['TOO_FEW_ENTRANTS', 'TOURNAMENT_NOT_WAITING', 'TOURNAMENT_ENDED'],
  })
  async start(
    @Who() caller: Caller,
    @Input() input: TournamentCommandInput,
  ): Promise<TournamentDto> {
    return this.views.tournament(await this.organising.start(caller, input));
  }

  @Endpoint({
    name: 'cancelTournament',
    route: 'POST /v1/tournaments/{id}/cancel',
    summary: 'Cancel a tournament',
    description: 'For the organiser. Its running games end with no winner.',
    access: 'host',
    input: TournamentCommandInput,
    output: TournamentDto,
    errors: ['TOURNAMENT_ENDED'],
  })
  async cancel(
    @Who() caller: Caller,
    @Input() input: TournamentCommandInput,
  ): Promise<TournamentDto> {
    return this.views.tournament(await this.organising.cancel(caller, input));
  }
}
