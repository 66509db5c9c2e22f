import { type Caller, Who } from '../../identity/caller.js';
import {
  Endpoint,
  Endpoints,
  idCursorOf,
  Input,
  Page,
  PageQuery,
  Pager,
} from '../../platform/api/index.js';
import { LAST_ID } from '../../platform/ids.js';
import {
  JoinQueueInput,
  LeaveQueueInput,
  QueueTicketDto,
  QueueTicketPage,
  QueueTicketQuery,
} from './queue.dto.js';
import { QueueService } from './queue.service.js';

@Endpoints('Results')
export class QueueEndpoints {
  constructor(
    private readonly queue: QueueService,
    private readonly pager: Pager,
  ) {}

  @Endpoint({
    name: 'joinQueue',
    route: 'POST /v1/queue',
    summary: 'Wait for a game',
    description:
      'A match is a started game, and its `game-started` notice. With turns of under an hour, read the ticket every few seconds or keep a stream open, or it lapses. A repeat gets the same ticket, as it is by then.',
    access: 'player',
    input: JoinQueueInput,
    output: QueueTicketDto,
    creates: true,
    errors: ['ALREADY_QUEUED', 'LIMIT_REACHED'],
  })
  join(@Who() caller: Caller, @Input() input: JoinQueueInput): Promise<QueueTicketDto> {
    return this.queue.join(caller, input);
  }

  @Endpoint({
    name: 'myQueueTickets',
    route: 'GET /v1/queue',
    summary: 'List my waiting tickets',
    description: 'Newest first.',
    access: 'player',
    input: PageQuery,
    output: QueueTicketPage,
  })
  async list(@Who() caller: Caller, @Input() query: PageQuery): Promise<Page<QueueTicketDto>> {
    const [before, size] = [idCursorOf(query) ?? LAST_ID, this.pager.sizeOf(query)];
    const tickets = (await this.queue.waiting(caller)).filter(({ id }) => id < before);
    return Page.of(tickets, size, ({ id }) => id);
  }

  @Endpoint({
    name: 'queueTicket',
    route: 'GET /v1/queue/{id}',
    summary: 'Get one of my tickets',
    description: 'It can be read for a week after it stops waiting.',
    access: 'player',
    input: QueueTicketQuery,
    output: QueueTicketDto,
  })
  read(@Who() caller: Caller, @Input() { id }: QueueTicketQuery): Promise<QueueTicketDto> {
    return this.queue.read(caller, id);
  }

  @Endpoint({
    name: 'leaveQueue',
    route: 'DELETE /v1/queue/{id}',
    summary: 'Cancel a ticket',
    description:
      'If it succeeds, the ticket will never have a game. It is refused if the match came first, and does nothing to a ticket that was cancelled or has lapsed.',
    access: 'player',
    input: LeaveQueueInput,
    errors: ['GAME_NOT_WAITING'],
  })
  async leave(@Who() caller: Caller, @Input() { id }: LeaveQueueInput): Promise<true> {
    await this.queue.leave(caller, id);
    return true;
  }
}
