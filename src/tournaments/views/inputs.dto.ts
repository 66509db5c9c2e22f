import { applyDecorators } from '@nestjs/common';
import {
  LONGEST_GAME_SECONDS,
  LONGEST_TURN_SECONDS,
  VISIBILITIES,
  type Visibility,
} from '../../games/model/table-events.js';
import { KeyedInput, Ticket } from '../../games/views/game-input.dto.js';
import { asOneLine } from '../../lib/shown-text.js';
import { In, InputFields, InputType, PageQuery, PageSizeQuery } from '../../platform/api/index.js';
import { IsHonestName } from '../../players/honest-names.js';
import { LONGEST_NAME, NAME_PATTERN } from '../../players/name-rules.js';
import { RulesetInput } from '../../rulesets/rulesets.dto.js';
import { LONGEST_BREAK_SECONDS, MOST_SWISS_ROUNDS } from '../model/limits.js';
import { type Format, FORMATS } from '../pairing/field.js';
import { TOURNAMENT_STATUSES, type TournamentStatus } from '../store/tournament.entity.js';
import { ENTRANT_ID_EXAMPLE, TOURNAMENT_ID_EXAMPLE } from './tournament.dto.js';

const optional = true;

const TournamentId = In('id', 'The tournament’s id.', {
  path: 'id',
  example: TOURNAMENT_ID_EXAMPLE,
});
const Watch = In('string', 'The tournament’s watch code, which opens it to anyone.', { optional });
const Invite = In('string', 'The invite code, which shows a private tournament until it starts.', {
  optional,
});

function Title(
  about: string,
  options: { optional?: boolean; example?: string },
): PropertyDecorator {
  const bounds = { min: 1, max: LONGEST_NAME, pattern: NAME_PATTERN, tidy: asOneLine };
  return applyDecorators(In('string', about, { ...bounds, ...options }), IsHonestName());
}

@InputType('CreateTournamentInput', 'A tournament to make.')
export class CreateTournamentInput extends KeyedInput {
  @Title('What it is called.', { example: 'Winter cup' })
  readonly name!: string;

  @In(RulesetInput, 'What to play. It must have two teams.')
  readonly ruleset!: RulesetInput;

  @In('string', 'How entrants are paired.', { oneOf: FORMATS, example: 'swiss' })
  readonly format!: Format;

  @In('int', 'The time for each decision.', { min: 1, max: LONGEST_TURN_SECONDS, example: 60 })
  readonly turnSeconds!: number;

  @In('int', 'The rounds of a Swiss; by default, as many as a knockout would take.', {
    optional,
    min: 1,
    max: MOST_SWISS_ROUNDS,
  })
  readonly rounds?: number | null;

  @In('int', 'A limit for each whole game; by default, none.', {
    optional,
    min: 1,
    max: LONGEST_GAME_SECONDS,
  })
  readonly gameSeconds?: number | null;

  @In('int', 'Each seat’s reserve of time.', { optional, max: LONGEST_TURN_SECONDS })
  readonly bankSeconds?: number | null;

  @In('boolean', 'Whether clocks stand still in quiet time. It needs turns of an hour or more.', {
    optional,
  })
  readonly quietTime?: boolean | null;

  @In('time', 'When it starts by itself. With fewer than two entrants it is then cancelled.', {
    optional,
  })
  readonly startsAt?: Date | null;

  @In('int', 'The time between rounds; by default, none.', { optional, max: LONGEST_BREAK_SECONDS })
  readonly breakSeconds?: number | null;

  @In(
    'string',
    'A private one, the default, is hidden from all who have no code. So are its games.',
    { optional, oneOf: VISIBILITIES },
  )
  readonly visibility?: Visibility | null;

  @In('boolean', 'For an application’s key: whether its games change ratings.', { optional })
  readonly rated?: boolean | null;
}

@InputType('TournamentCommandInput', 'Which tournament to act on.')
export class TournamentCommandInput extends KeyedInput {
  @TournamentId
  readonly tournamentId!: string;
}

@InputType('EnterTournamentInput', 'A team to enter.')
export class EnterTournamentInput extends TournamentCommandInput {
  @Title('The team’s name; by default, its players’ names.', { optional })
  readonly name?: string | null;

  @In(['id'], 'The rest of my team. Each must enter too, naming the same team.', { optional })
  readonly partnerIds?: readonly string[] | null;

  @In(['string'], 'For an application’s key: the whole team, which is entered at once.', {
    optional,
  })
  readonly externalIds?: readonly string[] | null;

  @In('string', 'The invite code. A private tournament needs it, unless a partner has named you.', {
    optional,
    example: 'EXAMPLE-invite',
  })
  readonly invite?: string | null;
}

@InputType('WithdrawEntrantInput', 'An entrant to withdraw.')
export class WithdrawEntrantInput extends TournamentCommandInput {
  @In('id', 'The entrant’s id.', { path: 'entrantId', example: ENTRANT_ID_EXAMPLE })
  readonly entrantId!: string;
}

@InputFields()
export class TournamentsQuery extends PageQuery {
  @In('string', 'Only those with this status.', { optional, oneOf: TOURNAMENT_STATUSES })
  readonly status?: TournamentStatus | null;

  @In('boolean', 'Only those that you organise, are in or are named for.', { optional })
  readonly mine?: boolean | null;
}

@InputFields()
export class TournamentQuery {
  @TournamentId
  readonly id!: string;

  @Watch
  readonly watch?: string | null;

  @Invite
  readonly invite?: string | null;
}

@InputFields()
class TournamentListQuery extends PageSizeQuery {
  @TournamentId
  readonly tournamentId!: string;

  @Watch
  readonly watch?: string | null;

  @Invite
  readonly invite?: string | null;
}

@InputFields()
export class RoundsQuery extends TournamentListQuery {
  @In('position', 'Begin with the round after this one; by default, with the first.', { optional })
  readonly after?: number | null;
}

@InputFields()
export class TournamentStandingsQuery extends TournamentListQuery {
  @In('string', 'The cursor at which the page before ended.', { optional })
  readonly after?: string | null;
}

@InputFields()
export class TournamentStreamQuery {
  @TournamentId
  readonly tournamentId!: string;

  @Watch
  readonly watch?: string | null;

  @Invite
  readonly invite?: string | null;

  @In('int', 'Begin with the change after this version; by default, with the first.', { optional })
  readonly after?: number | null;

  @In('int', 'As `after`, and overrides it. `EventSource` sends it by itself.', {
    optional,
    header: 'Last-Event-ID',
    only: 'rest',
  })
  readonly lastEventId?: number | null;

  @Ticket
  readonly ticket?: string | null;
}
