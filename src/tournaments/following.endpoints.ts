import { type Visitor, Who } from '../identity/caller.js';
import type { Feed } from '../lib/feed.js';
import { Endpoint, Endpoints, Input, type Page } from '../platform/api/index.js';
import { ReadingService } from './reading.service.js';
import { TournamentDoor } from './tournament-door.js';
import { TournamentStreams } from './tournament-streams.js';
import {
  RoundsQuery,
  TournamentQuery,
  TournamentsQuery,
  TournamentStandingsQuery,
  TournamentStreamQuery,
} from './views/inputs.dto.js';
import {
  type EntrantStandingDto,
  EntrantStandingPage,
  type RoundDto,
  RoundPage,
  TournamentChangeDto,
} from './views/progress.dto.js';
import { TournamentViews } from './views/tournament-views.js';
import { TournamentDto, TournamentPage } from './views/tournament.dto.js';

@Endpoints('Tournaments')
export class FollowingEndpoints {
  constructor(
    private readonly door: TournamentDoor,
    private readonly reading: ReadingService,
    private readonly streams: TournamentStreams,
    private readonly views: TournamentViews,
  ) {}

  @Endpoint({
    name: 'tournaments',
    route: 'GET /v1/tournaments',
    summary: 'List tournaments',
    description: 'The public ones and yours, newest first. A key gets all of its application’s.',
    access: 'anyone',
    input: TournamentsQuery,
    output: TournamentPage,
  })
  list(@Who() visitor: Visitor, @Input() query: TournamentsQuery): Promise<Page<TournamentDto>> {
    return this.reading.tournaments(visitor, query);
  }

  @Endpoint({
    name: 'tournament',
    route: 'GET /v1/tournaments/{id}',
    summary: 'Get a tournament',
    description: 'With your own entrant, and what you may do.',
    access: 'anyone',
    evenIfClosed: true,
    input: TournamentQuery,
    output: TournamentDto,
    nullable: true,
  })
  async read(@Who() visitor: Visitor, @Input() query: TournamentQuery): Promise<TournamentDto> {
    return this.views.tournament(await this.door.open(visitor, query.id, query));
  }

  @Endpoint({
    name: 'tournamentRounds',
    route: 'GET /v1/tournaments/{id}/rounds',
    summary: 'List a tournament’s rounds',
    description: 'Those that have begun, in order. A page holds about a thousand pairings at most.',
    access: 'anyone',
    evenIfClosed: true,
    input: RoundsQuery,
    output: RoundPage,
  })
  rounds(@Who() visitor: Visitor, @Input() query: RoundsQuery): Promise<Page<RoundDto>> {
    return this.reading.rounds(visitor, query);
  }

  @Endpoint({
    name: 'tournamentStandings',
    route: 'GET /v1/tournaments/{id}/standings',
    summary: 'Get a tournament’s standings',
    description:
      'By points and then the tie-break, and in a knockout first by how far each got. Before the start it lists those who have entered.',
    access: 'anyone',
    evenIfClosed: true,
    input: TournamentStandingsQuery,
    output: EntrantStandingPage,
  })
  standings(
    @Who() visitor: Visitor,
    @Input() query: TournamentStandingsQuery,
  ): Promise<Page<EntrantStandingDto>> {
    return this.reading.standings(visitor, query);
  }

  @Endpoint({
    name: 'tournamentEvents',
    route: 'GET /v1/tournaments/{id}/stream',
    kind: 'subscription',
    eventId: 'version',
    summary: 'Follow a tournament',
    description:
      'First the changes that you lack, then each new one, with no gap and no repeat. It ends once the tournament has. Over REST these are server-sent events whose `id` is the version, and resuming from the end is answered with 204.',
    access: 'anyone',
    evenIfClosed: true,
    input: TournamentStreamQuery,
    output: TournamentChangeDto,
    media: {
      type: 'text/event-stream',
      example:
        'id: 7\ndata: {"version":7,"at":"2026-01-01T12:00:00.000Z","type":"round-began","round":1,"entrantId":null,"gameId":null}\n\n',
    },
    empty: 'The tournament has ended, and you have all its changes.',
    errors: ['TOO_MANY_STREAMS'],
  })
  follow(
    @Who() visitor: Visitor,
    @Input() query: TournamentStreamQuery,
  ): Promise<Feed<TournamentChangeDto>> {
    return this.streams.follow(visitor, query);
  }
}
