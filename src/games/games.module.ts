import { Module } from '@nestjs/common';
import { DecksModule } from '../decks/decks.module.js';
import { PlayersModule } from '../players/players.module.js';
import { CommandsService } from './commands.service.js';
import { GameDeckEndpoints } from './deck.endpoints.js';
import { FoundingService } from './lobby/founding.service.js';
import { LobbyEndpoints } from './lobby/lobby.endpoints.js';
import { LobbyService } from './lobby/lobby.service.js';
import { TableEndpoints } from './lobby/table.endpoints.js';
import { TableService } from './lobby/table.service.js';
import { Channels } from './log/channels.js';
import { LogEndpoints } from './log/log.endpoints.js';
import { LogService } from './log/log.service.js';
import { StreamsService } from './log/streams.service.js';
import { MovesEndpoints } from './moves/moves.endpoints.js';
import { MovesService } from './moves/moves.service.js';
import { RulesEndpoints } from './rules/rules.endpoints.js';
import { RulesService } from './rules/rules.service.js';
import { Committer } from './store/committer.js';
import { GameWriter } from './store/game-writer.js';
import { GameStore } from './store/game.store.js';
import { Idempotency } from './store/idempotency.js';
import { LogStore } from './store/log.store.js';
import { MemberStore } from './store/member.store.js';
import { ViewsService } from './view/views.service.js';

const ENDPOINTS = [
  RulesEndpoints,
  LobbyEndpoints,
  TableEndpoints,
  MovesEndpoints,
  LogEndpoints,
  GameDeckEndpoints,
];
const SHARED = [
  CommandsService,
  Committer,
  FoundingService,
  GameStore,
  GameWriter,
  LogService,
  LogStore,
  MemberStore,
  ViewsService,
];
const OWN = [
  Channels,
  Idempotency,
  LobbyService,
  MovesService,
  RulesService,
  StreamsService,
  TableService,
];

@Module({
  imports: [PlayersModule, DecksModule],
  controllers: ENDPOINTS,
  providers: [...ENDPOINTS, ...SHARED, ...OWN],
  exports: SHARED,
})
export class GamesModule {}
