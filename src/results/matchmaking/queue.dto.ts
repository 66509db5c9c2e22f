import { LONGEST_TURN_SECONDS } from '../../games/model/table-events.js';
import { KeyedInput } from '../../games/views/game-input.dto.js';
import { In, InputFields, InputType, Out, OutputType, pageOf } from '../../platform/api/index.js';
import { RulesetDto, RulesetInput } from '../../rulesets/rulesets.dto.js';
import { TICKET_STATUSES } from './queue-ticket.entity.js';

const TICKET_ID_EXAMPLE = '019b76dc-51e0-7000-9a43-0e7d2b6c81f5';
const LONGEST_WAIT_FOR_BOTS_SECONDS = 7 * 24 * 60 * 60;
const NONE = { nullable: true, example: null };
const optional = true;

const TicketId = In('id', 'The ticket’s id.', { path: 'id', example: TICKET_ID_EXAMPLE });

@OutputType('QueueTicket', 'A player’s wish for a game, and what has come of it.')
export class QueueTicketDto {
  @Out('id', 'The ticket’s id.', { example: TICKET_ID_EXAMPLE })
  readonly id!: string;

  @Out('string', 'Once it is not `waiting`, it never changes.', { known: TICKET_STATUSES })
  readonly status!: string;

  @Out('id', 'Null until it is matched. That game has then begun.', NONE)
  readonly gameId!: string | null;

  @Out(RulesetDto, 'What is to be played.')
  readonly ruleset!: RulesetDto;

  @Out('int', 'The time for each decision.', { nullable: true, example: 60 })
  readonly turnSeconds!: number | null;

  @Out('int', 'Each seat’s reserve of time.', NONE)
  readonly bankSeconds!: number | null;

  @Out('boolean', 'Whether clocks stand still in their players’ quiet time.', { example: false })
  readonly quietTime!: boolean;

  @Out('boolean', 'Whether the game changes its players’ ratings.', { example: false })
  readonly rated!: boolean;

  @Out('id', 'Who is to be on the same team.', NONE)
  readonly partnerId!: string | null;

  @Out('boolean', 'Whether bot accounts may sit at the table.', { example: false })
  readonly withBots!: boolean;

  @Out('time', 'When the service’s bots take the seats that are left.', NONE)
  readonly botsAt!: Date | null;

  @Out(
    'time',
    'Until when it is not matched, because its player keeps leaving games before all have moved.',
    NONE,
  )
  readonly heldUntil!: Date | null;

  @Out(
    'id',
    'With turns of under an hour: another such game, which its player must finish first.',
    NONE,
  )
  readonly heldByGameId!: string | null;

  @Out('time', 'When it was taken.')
  readonly createdAt!: Date;

  @Out(
    'time',
    'When it lapses, while it waits. With turns of under an hour, reading it or having a stream open puts that off.',
    { nullable: true },
  )
  readonly expiresAt!: Date | null;
}

export const QueueTicketPage = pageOf(QueueTicketDto, 'QueueTicket');

@InputType(
  'JoinQueueInput',
  'A game to wait for, with others who ask for the same rules and clock.',
)
export class JoinQueueInput extends KeyedInput {
  @In(RulesetInput, 'What to play.')
  readonly ruleset!: RulesetInput;

  @In('int', 'The time for each decision; by default, no limit.', {
    optional,
    min: 1,
    max: LONGEST_TURN_SECONDS,
    example: 60,
  })
  readonly turnSeconds?: number | null;

  @In('int', 'Each seat’s reserve of time. It needs `turnSeconds`.', {
    optional,
    max: LONGEST_TURN_SECONDS,
  })
  readonly bankSeconds?: number | null;

  @In('boolean', 'Whether clocks stand still in quiet time. It needs turns of an hour or more.', {
    optional,
  })
  readonly quietTime?: boolean | null;

  @In(
    'boolean',
    'Whether the game changes ratings. It then takes no `botsAfterSeconds` or house rules.',
    {
      optional,
    },
  )
  readonly rated?: boolean | null;

  @In('id', 'A player to be on my team, who must queue on the same terms and name me.', {
    optional,
  })
  readonly partnerId?: string | null;

  @In(
    'boolean',
    'Whether bot accounts may sit at my table; by default, not. For a bot account it is always true.',
    { optional },
  )
  readonly withBots?: boolean | null;

  @In(
    'int',
    'How long to wait before the service’s bots take the seats that are left; by default, they never do.',
    {
      optional,
      max: LONGEST_WAIT_FOR_BOTS_SECONDS,
    },
  )
  readonly botsAfterSeconds?: number | null;
}

@InputFields()
export class QueueTicketQuery {
  @TicketId
  readonly id!: string;
}

@InputType('LeaveQueueInput', 'A ticket to cancel.')
export class LeaveQueueInput {
  @TicketId
  readonly id!: string;
}
