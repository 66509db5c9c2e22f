import { Tag } from '../../games/lobby/search.dto.js';
import { In, InputFields, Out, OutputType, pageOf, PageQuery } from '../../platform/api/index.js';
import { PlayerDto } from '../../players/players.dto.js';

@InputFields()
export class StandingsQuery extends PageQuery {
  @In('id', 'The player or application that hosted the games. By default, the caller.', {
    optional: true,
  })
  readonly host?: string | null;

  @Tag
  readonly tag?: string | null;
}

@OutputType('PlayerStanding', 'One player’s row in a host’s table of results.')
export class PlayerStandingDto {
  @Out(PlayerDto, 'The player.')
  readonly player!: PlayerDto;

  @Out('int', 'Ended games that began with the player in a seat.', { example: 6 })
  readonly games!: number;

  @Out(
    'int',
    'Those that the player’s team won, unless the player resigned or a bot made most of their moves.',
    { example: 4 },
  )
  readonly wins!: number;

  @Out('int', 'Marbles that the player’s seat captured.', { example: 21 })
  readonly captures!: number;
}

export const PlayerStandingPage = pageOf(PlayerStandingDto, 'PlayerStanding');
