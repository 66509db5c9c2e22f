import { type Visitor, Who } from '../../identity/caller.js';
import type { Feed } from '../../lib/feed.js';
import { Endpoint, Endpoints, Input, type Page } from '../../platform/api/index.js';
import { EntryDto, EntryPage } from '../views/entry.dto.js';
import { LogQuery, StreamQuery } from './log.dto.js';
import { LogService } from './log.service.js';
import { StreamsService } from './streams.service.js';

@Endpoints('Playing')
export class LogEndpoints {
  constructor(
    private readonly log: LogService,
    private readonly streams: StreamsService,
  ) {}

  @Endpoint({
    name: 'gameLog',
    route: 'GET /v1/games/{id}/log',
    summary: 'Read a game’s log',
    description: 'Its entries in order, through one view.',
    access: 'anyone',
    evenIfClosed: true,
    input: LogQuery,
    output: EntryPage,
    errors: ['FORBIDDEN'],
  })
  async page(@Who() visitor: Visitor, @Input() query: LogQuery): Promise<Page<object>> {
    return (await this.log.page(visitor, query)).map((entry) => entry.asAsked(query));
  }

  @Endpoint({
    name: 'gameEvents',
    route: 'GET /v1/games/{id}/stream',
    kind: 'subscription',
    eventId: 'version',
    summary: 'Follow a game',
    description:
      'First the entries that you lack, then each new one, with no gap and no repeat. It ends after `GameEnded`, or after any corrections that have followed. Over REST these are server-sent events whose `id` is the version, and resuming from the end is answered with 204.',
    access: 'anyone',
    evenIfClosed: true,
    input: StreamQuery,
    output: EntryDto,
    media: {
      type: 'text/event-stream',
      example:
        'id: 13\ndata: {"version":13,"at":"2026-01-01T12:00:00.000Z","seat":1,"move":null,"by":"player","events":[{"type":"PauseRequested","seat":1}]}\n\n',
    },
    empty: 'The game has ended, and you have all its entries.',
    errors: ['FORBIDDEN', 'TOO_MANY_STREAMS'],
  })
  follow(@Who() visitor: Visitor, @Input() query: StreamQuery): Promise<Feed<object>> {
    return this.streams.follow(visitor, query);
  }
}
