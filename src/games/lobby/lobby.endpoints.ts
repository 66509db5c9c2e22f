import { rulesOf } from '../../engine/index.js';
import { type Caller, type Visitor, Who } from '../../identity/caller.js';
import { Endpoint, Endpoints, Input, type Page } from '../../platform/api/index.js';
import { ruleBookView } from '../../rulesets/rule-book.js';
import { RuleBookDto } from '../../rulesets/rules.dto.js';
import { GameDto, GamePage } from '../views/game.dto.js';
import { ViewsService } from '../views/views.service.js';
import {
  CreateGameInput,
  GameQuery,
  GameRulesQuery,
  GamesQuery,
  InviteQuery,
  JoinGameInput,
} from './lobby.dto.js';
import { LobbyService } from './lobby.service.js';

@Endpoints('Games')
export class LobbyEndpoints {
  constructor(
    private readonly lobby: LobbyService,
    private readonly views: ViewsService,
  ) {}

  @Endpoint({
    name: 'createGame',
    route: 'POST /v1/games',
    summary: 'Make a game',
    description:
      'You are its host. It starts as soon as every seat is taken, and expires if that takes 14 days.',
    access: 'host',
    input: CreateGameInput,
    output: GameDto,
    creates: true,
    errors: ['LIMIT_REACHED'],
  })
  create(@Who() caller: Caller, @Input() input: CreateGameInput): Promise<GameDto> {
    return this.lobby.create(caller, input);
  }

  @Endpoint({
    name: 'games',
    route: 'GET /v1/games',
    summary: 'List public games',
    description: 'Newest first. Those with the status `waiting` are open to join.',
    access: 'anyone',
    input: GamesQuery,
    output: GamePage,
  })
  list(@Who() visitor: Visitor, @Input() query: GamesQuery): Promise<Page<GameDto>> {
    return this.lobby.list(visitor, query);
  }

  @Endpoint({
    name: 'game',
    route: 'GET /v1/games/{id}',
    summary: 'Get a game',
    description: 'As it is now, or as it was at any version, with the legal moves of that moment.',
    access: 'anyone',
    evenIfClosed: true,
    input: GameQuery,
    output: GameDto,
    nullable: true,
    errors: ['FORBIDDEN'],
  })
  async game(@Who() visitor: Visitor, @Input() query: GameQuery): Promise<GameDto> {
    return this.views.read(await this.views.open(visitor, query.id, 'game', query));
  }

  @Endpoint({
    name: 'gameRules',
    route: 'GET /v1/games/{id}/rules',
    summary: 'Get a game’s rule book',
    description:
      'Every option resolved, the board to draw, and how to play. In one language, it never changes.',
    access: 'anyone',
    evenIfClosed: true,
    input: GameRulesQuery,
    output: RuleBookDto,
  })
  async rules(@Who() visitor: Visitor, @Input() query: GameRulesQuery): Promise<RuleBookDto> {
    const { state } = await this.views.open(visitor, query.gameId, 'gameRules', query);
    return ruleBookView(rulesOf(state.play), visitor.language);
  }

  @Endpoint({
    name: 'gameByInvite',
    route: 'GET /v1/invites/{code}',
    summary: 'Look at a table before joining it',
    description: 'Once the game has begun, the code shows it only to those who are in it.',
    access: 'anyone',
    evenIfClosed: true,
    input: InviteQuery,
    output: GameDto,
    errors: ['GAME_NOT_WAITING'],
  })
  preview(@Who() visitor: Visitor, @Input() { code }: InviteQuery): Promise<GameDto> {
    return this.lobby.preview(visitor, code);
  }

  @Endpoint({
    name: 'joinGame',
    route: 'POST /v1/games/{id}/join',
    summary: 'Take a seat',
    description:
      'One seat a player. The game starts when the last is taken. A substitute who is invited takes over their seat by this too.',
    access: 'player',
    input: JoinGameInput,
    output: GameDto,
    errors: ['SEAT_TAKEN', 'ALREADY_SEATED', 'GAME_NOT_WAITING', 'HOUSE_RULES', 'LIMIT_REACHED'],
  })
  join(@Who() caller: Caller, @Input() input: JoinGameInput): Promise<GameDto> {
    return this.lobby.join(caller, input);
  }
}
