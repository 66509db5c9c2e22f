import { TypeOrmModule } from '@nestjs/typeorm';
import { DecksModule } from '../decks/decks.module.js';
import { IdentityModule } from '../identity/identity.module.js';
import { FeatureModule } from '../platform/api/index.js';
import { PlayersModule } from '../players/players.module.js';
import { GameDoor } from './access/game-door.js';
import { CommandsService } from './commands.service.js';
import { Admission } from './lobby/admission.js';
import { GameCreator } from './lobby/game-creator.js';
import { InviteCodes } from './lobby/invite-codes.js';
import { LobbyEndpoints } from './lobby/lobby.endpoints.js';
import { LobbyService } from './lobby/lobby.service.js';
import { RatedMeetings } from './lobby/rated-meetings.js';
import { RematchEndpoints } from './lobby/rematch.endpoints.js';
import { RematchService } from './lobby/rematch.service.js';
import { FollowedGames } from './log/followed-games.js';
import { GameDeckEndpoints } from './log/deck.endpoints.js';
import { LogEndpoints } from './log/log.endpoints.js';
import { LogService } from './log/log.service.js';
import { StreamsService } from './log/streams.service.js';
import { MovesEndpoints } from './moves/moves.endpoints.js';
import { MovesService } from './moves/moves.service.js';
import { PlansEndpoints } from './plans/plans.endpoints.js';
import { PlansService } from './plans/plans.service.js';
import { AbsenceEndpoints } from './seats/absence.endpoints.js';
import { HostingEndpoints } from './seats/hosting.endpoints.js';
import { SeatingEndpoints } from './seats/seating.endpoints.js';
import { SeatingService } from './seats/seating.service.js';
import { SubstitutesService } from './seats/substitutes.service.js';
import { Committer } from './store/committer.js';
import { IdempotencyKeyRow } from './store/entry.entity.js';
import { GameWriter } from './store/game-writer.js';
import { LabelRow } from './store/game.entity.js';
import { GameStore } from './store/game.store.js';
import { Idempotency } from './store/idempotency.js';
import { LabelStore } from './store/label.store.js';
import { LogStore } from './store/log.store.js';
import { MemberStore } from './store/member.store.js';
import { Timekeeper } from './store/timekeeper.js';
import { ViewsService } from './views/views.service.js';

const SHARED = [
  Admission,
  CommandsService,
  Committer,
  GameCreator,
  GameDoor,
  GameStore,
  GameWriter,
  Idempotency,
  LabelStore,
  LogService,
  LogStore,
  MemberStore,
  RatedMeetings,
  Timekeeper,
  ViewsService,
];
const OWN = [
  FollowedGames,
  InviteCodes,
  LobbyService,
  MovesService,
  PlansService,
  RematchService,
  StreamsService,
  SeatingService,
  SubstitutesService,
];

@FeatureModule({
  imports: [
    TypeOrmModule.forFeature([IdempotencyKeyRow, LabelRow]),
    IdentityModule,
    PlayersModule,
    DecksModule,
  ],
  endpoints: [
    LobbyEndpoints,
    RematchEndpoints,
    SeatingEndpoints,
    AbsenceEndpoints,
    HostingEndpoints,
    MovesEndpoints,
    PlansEndpoints,
    LogEndpoints,
    GameDeckEndpoints,
  ],
  providers: [...SHARED, ...OWN],
  exports: SHARED,
})
export class GamesModule {}
