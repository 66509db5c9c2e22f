import { VISIBILITIES } from '../../games/model/table-events.js';
import { Out, OutputType, pageOf } from '../../platform/api/index.js';
import { PlayerDto } from '../../players/players.dto.js';
import { RulesetDto } from '../../rulesets/rulesets.dto.js';
import { ACTIONS } from '../model/rights.js';
import { FORMATS } from '../pairing/field.js';
import { ENTRANT_STATUSES } from '../store/entrant.entity.js';
import { TOURNAMENT_STATUSES } from '../store/tournament.entity.js';

export const TOURNAMENT_ID_EXAMPLE = '019b76de-0a40-7000-8c11-3d5e7f9a1b2c';
export const ENTRANT_ID_EXAMPLE = '019b76de-f4a0-7000-a7d2-6b8c0e2f4a61';
export const NONE = { nullable: true, example: null };

@OutputType('Entrant', 'A whole team in a tournament: one player, or partners.')
export class EntrantDto {
  @Out('id', 'The entrant’s id.', { example: ENTRANT_ID_EXAMPLE })
  readonly id!: string;

  @Out('id', 'Its tournament.', { example: TOURNAMENT_ID_EXAMPLE })
  readonly tournamentId!: string;

  @Out(
    'string',
    'Its own name, or else its players’, marked if it has a bot account. Escape it where you show it.',
    {
      example: 'North',
    },
  )
  readonly name!: string;

  @Out([PlayerDto], 'In the order of their seats.')
  readonly players!: readonly PlayerDto[];

  @Out(['string'], 'Their external ids. Null but to their application.', NONE)
  readonly externalIds!: readonly string[] | null;

  @Out('string', 'It is `incomplete` until each partner has entered.', { known: ENTRANT_STATUSES })
  readonly status!: string;

  @Out(['id'], 'The partners who have yet to enter.', { example: [] })
  readonly awaitedIds!: readonly string[];

  @Out('int', 'Its place by rating, from 1. Null until the start.', NONE)
  readonly seed!: number | null;
}

@OutputType('Tournament', 'A tournament, as one caller sees it.')
export class TournamentDto {
  @Out('id', 'The tournament’s id.', { example: TOURNAMENT_ID_EXAMPLE })
  readonly id!: string;

  @Out('string', 'Plain text. Escape it where you show it.', { example: 'Winter cup' })
  readonly name!: string;

  @Out('string', 'How entrants are paired.', { known: FORMATS })
  readonly format!: string;

  @Out('string', 'How far it has come.', { known: TOURNAMENT_STATUSES })
  readonly status!: string;

  @Out('int', 'The number of its last change. Follow it from here.', { example: 1 })
  readonly version!: number;

  @Out(PlayerDto, 'The player or application that made it, and hosts its games.')
  readonly organiser!: PlayerDto;

  @Out('string', 'Who may find it and its games.', { known: VISIBILITIES })
  readonly visibility!: string;

  @Out('string', 'The code that lets one enter. Only the organiser and the entrants see it.', {
    nullable: true,
    example: 'EXAMPLE-invite',
  })
  readonly invite!: string | null;

  @Out('string', 'The code that shows it and its games to anyone. The same people see it.', {
    nullable: true,
    example: 'EXAMPLE-watch',
  })
  readonly watch!: string | null;

  @Out(RulesetDto, 'What is played.')
  readonly ruleset!: RulesetDto;

  @Out('boolean', 'Whether its games change ratings.', { example: false })
  readonly rated!: boolean;

  @Out('int', 'The time for each decision.', { example: 60 })
  readonly turnSeconds!: number;

  @Out('int', 'The limit for each whole game.', NONE)
  readonly gameSeconds!: number | null;

  @Out('int', 'Each seat’s reserve of time.', NONE)
  readonly bankSeconds!: number | null;

  @Out('boolean', 'Whether clocks stand still in their players’ quiet time.', { example: false })
  readonly quietTime!: boolean;

  @Out('int', 'The time between rounds.', { example: 0 })
  readonly breakSeconds!: number;

  @Out(
    'int',
    'How many rounds it is to have. Unless that was chosen, it is null until the start.',
    NONE,
  )
  readonly rounds!: number | null;

  @Out('int', 'The last round that has begun, or 0.', { example: 0 })
  readonly round!: number;

  @Out('int', 'Its whole teams, with those that have withdrawn since the start.', { example: 0 })
  readonly entrantCount!: number;

  @Out('int', 'How many it has room for.', { example: 1024 })
  readonly maxEntrants!: number;

  @Out(EntrantDto, 'The entrant that you have entered.', NONE)
  readonly you!: EntrantDto | null;

  @Out([EntrantDto], 'The first 16 teams that have named you as a partner, and wait for you.', {
    example: [],
  })
  readonly offers!: readonly EntrantDto[];

  @Out(EntrantDto, 'Once it has finished: the entrant in first place, unless that is shared.', NONE)
  readonly winner!: EntrantDto | null;

  @Out(['string'], 'The operations that you may call on it now.', { example: ACTIONS.slice(0, 2) })
  readonly actions!: readonly string[];

  @Out('time', 'When it starts by itself.', NONE)
  readonly startsAt!: Date | null;

  @Out('time', 'Between two rounds: when the next begins.', NONE)
  readonly nextRoundAt!: Date | null;

  @Out('time', 'When it was made.')
  readonly createdAt!: Date;

  @Out('time', 'When it started.', NONE)
  readonly startedAt!: Date | null;

  @Out('time', 'When it finished or was cancelled.', NONE)
  readonly endedAt!: Date | null;
}

export const TournamentPage = pageOf(TournamentDto, 'Tournament');
