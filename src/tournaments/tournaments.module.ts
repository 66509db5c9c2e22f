import { GamesModule } from '../games/games.module.js';
import { IdentityModule } from '../identity/identity.module.js';
import { FeatureModule } from '../platform/api/index.js';
import { PlayersModule } from '../players/players.module.js';
import { EnteringService } from './entering.service.js';
import { FollowingEndpoints } from './following.endpoints.js';
import { OrganisingService } from './organising.service.js';
import { ReadingService } from './reading.service.js';
import { Director } from './running/director.js';
import { Referee } from './running/referee.js';
import { RoundMaker } from './running/round-maker.js';
import { TournamentStore } from './store/tournament.store.js';
import { Teams } from './teams.js';
import { TournamentData } from './tournament-data.js';
import { TournamentDoor } from './tournament-door.js';
import { TournamentStreams } from './tournament-streams.js';
import { TournamentsEndpoints } from './tournaments.endpoints.js';
import { TournamentViews } from './views/tournament-views.js';

@FeatureModule({
  imports: [IdentityModule, PlayersModule, GamesModule],
  endpoints: [TournamentsEndpoints, FollowingEndpoints],
  providers: [
    Director,
    EnteringService,
    OrganisingService,
    ReadingService,
    Referee,
    RoundMaker,
    Teams,
    TournamentData,
    TournamentDoor,
    TournamentStore,
    TournamentStreams,
    TournamentViews,
  ],
  exports: [TournamentData],
})
export class TournamentsModule {}
