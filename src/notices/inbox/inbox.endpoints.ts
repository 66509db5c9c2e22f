import { Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { GAME_ID_EXAMPLE, type GameDto, GamePage } from '../../games/views/game.dto.js';
import { type Caller, Who } from '../../identity/caller.js';
import type { Feed } from '../../lib/feed.js';
import {
  Endpoint,
  Endpoints,
  Input,
  type Operation,
  type Page,
  Resolve,
  Route,
} from '../../platform/api/index.js';
import { Sse } from '../../platform/http/sse.js';
import { InboxQuery, NoticeDto, NoticesQuery } from './inbox.dto.js';
import { InboxService } from './inbox.service.js';
import { NoticesService } from './notices.service.js';

const EXAMPLE = {
  id: `${GAME_ID_EXAMPLE}_12_your-turn`,
  type: 'your-turn',
  gameId: GAME_ID_EXAMPLE,
  version: 12,
  deadline: null,
};

const MY_TURNS: Operation = {
  name: 'myTurns',
  route: 'GET /v1/me/stream',
  kind: 'subscription',
  summary: 'Follow all my games',
  description:
    'First a notice for each turn that waits for you, then news as it comes. It never ends by itself. Over REST these are server-sent events.',
  access: 'player',
  input: NoticesQuery,
  output: NoticeDto,
  media: {
    type: 'text/event-stream',
    example: `id: ${EXAMPLE.id}\ndata: ${JSON.stringify(EXAMPLE)}\n\n`,
  },
  errors: ['TOO_MANY_STREAMS'],
};

@Endpoints('Playing by turns')
export class InboxEndpoints {
  constructor(
    private readonly inbox: InboxService,
    private readonly notices: NoticesService,
    private readonly sse: Sse,
  ) {}

  @Endpoint({
    name: 'myGames',
    route: 'GET /v1/me/games',
    summary: 'List my games',
    description:
      'Those that I play, host or am invited to: open ones by soonest deadline, then ended ones, newest first.',
    access: 'player',
    input: InboxQuery,
    output: GamePage,
  })
  list(@Who() caller: Caller, @Input() query: InboxQuery): Promise<Page<GameDto>> {
    return this.inbox.list(caller.playerId, query);
  }

  @Route(MY_TURNS)
  async stream(@Who() caller: Caller, @Res() reply: FastifyReply): Promise<void> {
    this.sse.send(reply, await this.notices.follow(caller), (notice) => ({
      id: notice.id,
      data: JSON.stringify(notice),
    }));
  }

  @Resolve(MY_TURNS)
  subscribe(@Who() caller: Caller): Promise<Feed<NoticeDto>> {
    return this.notices.follow(caller);
  }
}
