import { GAME_ID_EXAMPLE, type GameDto, GamePage } from '../../games/views/game.dto.js';
import { type Caller, Who } from '../../identity/caller.js';
import type { Feed } from '../../lib/feed.js';
import { Endpoint, Endpoints, Input, type Page } from '../../platform/api/index.js';
import { PLAYER_ID_EXAMPLE } from '../../players/players.dto.js';
import { InboxQuery, NoticeDto, NoticesQuery } from './inbox.dto.js';
import { InboxService } from './inbox.service.js';
import { NoticesService } from './notices.service.js';

const EXAMPLE = {
  id: `${GAME_ID_EXAMPLE}_12_your-turn`,
  type: 'your-turn',
  gameId: GAME_ID_EXAMPLE,
  version: 12,
  deadline: null,
  seat: 0,
  waitingPlayerId: PLAYER_ID_EXAMPLE,
  externalId: null,
  metadata: {},
  result: null,
  text: 'It is North’s turn.',
};

@Endpoints('Playing by turns')
export class InboxEndpoints {
  constructor(
    private readonly inbox: InboxService,
    private readonly notices: NoticesService,
  ) {}

  @Endpoint({
    name: 'myGames',
    route: 'GET /v1/me/games',
    summary: 'List my games',
    description:
      'Those that I play, host or am invited to: open ones by soonest deadline, then ended ones, newest first. With `since` or `until`, only ended ones, the latest to end first.',
    access: 'host',
    input: InboxQuery,
    output: GamePage,
  })
  list(@Who() caller: Caller, @Input() query: InboxQuery): Promise<Page<GameDto>> {
    return this.inbox.list(caller, query);
  }

  @Endpoint({
    name: 'myTurns',
    route: 'GET /v1/me/stream',
    kind: 'subscription',
    summary: 'Follow all my games',
    description:
      'First a notice for each turn that waits for you, then news as it comes. A key by itself hears of all its application’s games. It never ends by itself. Over REST these are server-sent events.',
    access: 'host',
    input: NoticesQuery,
    output: NoticeDto,
    media: {
      type: 'text/event-stream',
      example: `id: ${EXAMPLE.id}\ndata: ${JSON.stringify(EXAMPLE)}\n\n`,
    },
    errors: ['TOO_MANY_STREAMS'],
  })
  follow(@Who() caller: Caller): Promise<Feed<NoticeDto>> {
    return this.notices.follow(caller);
  }
}
