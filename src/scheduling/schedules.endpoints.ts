import { type Caller, Who } from '../identity/caller.js';
import { Endpoint, Endpoints, Input } from '../platform/api/index.js';
import { ScheduleDto, ScheduleInput, VacationInput } from '../players/schedules/schedules.dto.js';
import { Schedules } from '../players/schedules/schedules.js';
import { VacationsService } from './vacations.service.js';

@Endpoints('Playing by turns')
export class SchedulesEndpoints {
  constructor(
    private readonly schedules: Schedules,
    private readonly vacations: VacationsService,
  ) {}

  @Endpoint({
    name: 'mySchedule',
    route: 'GET /v1/me/schedule',
    summary: 'Get my schedule',
    description: 'My quiet hours and days, and my vacation.',
    access: 'player',
    output: ScheduleDto,
  })
  get(@Who() { playerId }: Caller): Promise<ScheduleDto> {
    return this.schedules.view(playerId);
  }

  @Endpoint({
    name: 'setSchedule',
    route: 'PUT /v1/me/schedule',
    summary: 'Set my quiet hours and days',
    description:
      'In games with `quietTime` my clock stands still in them, from my next turn on. A second change within a week reaches running games when that week is out, unless it only shortens. No mail or push comes in them.',
    access: 'player',
    input: ScheduleInput,
    output: ScheduleDto,
  })
  set(@Who() { playerId }: Caller, @Input() input: ScheduleInput): Promise<ScheduleDto> {
    return this.schedules.setSchedule(playerId, input);
  }

  @Endpoint({
    name: 'setVacation',
    route: 'PUT /v1/me/vacation',
    summary: 'Go on vacation, or move its end',
    description:
      'My clock stops at once in games with `quietTime` and turns of a day or more, but not in one that I begin while on it. I have 30 days in any 365.',
    access: 'player',
    rate: 'heavy',
    input: VacationInput,
    output: ScheduleDto,
    errors: ['LIMIT_REACHED'],
  })
  leave(@Who() caller: Caller, @Input() { until }: VacationInput): Promise<ScheduleDto> {
    return this.vacations.set(caller, until);
  }

  @Endpoint({
    name: 'endVacation',
    route: 'DELETE /v1/me/vacation',
    summary: 'Come back from vacation',
    description: 'My clocks run again, and the days that I did not use are kept.',
    access: 'player',
    rate: 'heavy',
    output: ScheduleDto,
  })
  comeBack(@Who() caller: Caller): Promise<ScheduleDto> {
    return this.vacations.set(caller, null);
  }
}
