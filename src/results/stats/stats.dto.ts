import { Out, OutputType } from '../../platform/api/index.js';
import { RulesetDto } from '../../rulesets/rulesets.dto.js';

@OutputType('Tally', 'Counts over ended games.')
class TallyDto {
  @Out('int', 'Games that began with the player in a seat.', { example: 12 })
  readonly games!: number;

  @Out(
    'int',
    'Those that the player’s team won, unless the player resigned or a bot made most of their moves.',
    {
      example: 7,
    },
  )
  readonly wins!: number;

  @Out('int', 'Marbles that the player’s seat captured.', { example: 58 })
  readonly captures!: number;
}

@OutputType('RulesetStats', 'A player’s counts under one ruleset.')
class RulesetStatsDto extends TallyDto {
  @Out(RulesetDto, 'The ruleset.')
  readonly ruleset!: RulesetDto;
}

@OutputType('PlayerStats', 'A player’s counts. Seeded, forked and imported games are left out.')
export class PlayerStatsDto extends TallyDto {
  @Out([RulesetStatsDto], 'The same for each ruleset that the player has played.')
  readonly rulesets!: readonly RulesetStatsDto[];
}
