import { GAME_ID_EXAMPLE } from '../../games/views/game.dto.js';
import { Out, OutputType, pageOf } from '../../platform/api/index.js';
import { OUTCOMES } from '../store/entrant.entity.js';
import { CHANGE_TYPES } from '../store/tournament.entity.js';
import { ENTRANT_ID_EXAMPLE, EntrantDto, NONE } from './tournament.dto.js';

@OutputType('Pairing', 'Two entrants who meet.')
export class PairingDto {
  @Out(
    'int',
    'Its place in the round, from 0. In a knockout the winners of places 0 and 1 meet in place 0, and so on; byes fill the places that no pairing has.',
    { example: 0 },
  )
  readonly place!: number;

  @Out(['id'], 'The entrants that are teams 0 and 1 of the game.', {
    example: [ENTRANT_ID_EXAMPLE, '019b76df-69d0-7000-b3e4-8d0f2a4c6e83'],
  })
  readonly entrants!: readonly string[];

  @Out('id', 'Null in a walkover, where an entrant had withdrawn.', {
    nullable: true,
    example: GAME_ID_EXAMPLE,
  })
  readonly gameId!: string | null;

  @Out('string', 'What it came to. Null while it is played.', { nullable: true, known: OUTCOMES })
  readonly outcome!: string | null;

  @Out('id', 'The entrant that won. A knockout has one whatever the outcome.', {
    nullable: true,
    example: ENTRANT_ID_EXAMPLE,
  })
  readonly winner!: string | null;
}

@OutputType('Round', 'One round of a tournament.')
export class RoundDto {
  @Out('int', 'From 1.', { example: 1 })
  readonly number!: number;

  @Out([PairingDto], 'Who meets whom.')
  readonly pairings!: readonly PairingDto[];

  @Out(['id'], 'The entrants that have no opponent.', { example: [] })
  readonly byes!: readonly string[];
}

export const RoundPage = pageOf(RoundDto, 'Round', 'position');

@OutputType('EntrantStanding', 'One entrant’s row in a tournament’s table.')
export class EntrantStandingDto {
  @Out('int', 'From 1. Entrants that nothing tells apart share one.', { example: 1 })
  readonly rank!: number;

  @Out(EntrantDto, 'The entrant.')
  readonly entrant!: EntrantDto;

  @Out('int', 'One for each win, and in a Swiss for each bye.', { example: 3 })
  readonly points!: number;

  @Out('int', 'Its pairings that are over, with walkovers and without void games.', { example: 4 })
  readonly games!: number;

  @Out('int', 'Those that it won.', { example: 3 })
  readonly wins!: number;

  @Out('int', 'The points of its opponents in them.', { example: 9 })
  readonly tieBreak!: number;
}

export const EntrantStandingPage = pageOf(EntrantStandingDto, 'EntrantStanding');

@OutputType('TournamentChange', 'Something that has happened in a tournament.')
export class TournamentChangeDto {
  @Out('int', 'Its number, from 1 and with no gap.', { example: 7 })
  readonly version!: number;

  @Out('time', 'When it happened.')
  readonly at!: Date;

  @Out('string', 'What happened. A `result` comes again if it is corrected.', {
    known: CHANGE_TYPES,
  })
  readonly type!: string;

  @Out('int', 'The round that it is about.', NONE)
  readonly round!: number | null;

  @Out('id', 'The entrant that it is about. With `result`, the winner.', NONE)
  readonly entrantId!: string | null;

  @Out('id', 'The game that it is about.', NONE)
  readonly gameId!: string | null;
}
