import { ApiProperty } from '@nestjs/swagger';
import { SearchQuery } from '../../games/lobby/search.dto.js';
import { STATUSES } from '../../games/model/game.js';
import { RECORD_FORMAT, RECORD_FORMATS } from '../../games/model/record.js';
import { EntryDto } from '../../games/views/entry.dto.js';
import { GameId, KeyedInput } from '../../games/views/game-input.dto.js';
import { GAME_ID_EXAMPLE } from '../../games/views/game.dto.js';
import { ResultDto } from '../../games/views/result.dto.js';
import { In, InputFields, InputType, Out, OutputType, pageOf } from '../../platform/api/index.js';
import type { UnparsedJson } from '../../platform/json.js';
import { PLAYER_ID_EXAMPLE, PlayerDto } from '../../players/players.dto.js';
import { RulesetDto } from '../../rulesets/rulesets.dto.js';

const ABOUT_PLAYERS = 'A name for each player id in the entries.';

/** REST's form of a record's `Player`, which older records must fit. */
@OutputType('RecordedPlayer', 'A player in a game record.')
export class RecordedPlayerDto {
  @Out('id', 'The player’s id.', { example: PLAYER_ID_EXAMPLE })
  readonly id!: string;

  @Out('string', 'Plain text, and not unique. Escape it where you show it.', { example: 'North' })
  readonly name!: string;

  /** A bot account has its own value. JSON leaves this getter out, and GraphQL calls it. */
  @Out('boolean', 'True for a bot account. Left out for a person.', { optional: true })
  get bot(): boolean {
    return false;
  }
}

@OutputType('GameRecord', 'A game as one document, to keep, verify or import.')
export class GameRecordDto {
  @Out('string', 'The format and its version.', { known: RECORD_FORMATS, example: RECORD_FORMAT })
  readonly format!: string;

  @Out('id', 'The game’s id.', { example: GAME_ID_EXAMPLE })
  readonly id!: string;

  @Out(RulesetDto, 'What was played.')
  readonly ruleset!: RulesetDto;

  @Out('string', 'How far the game had come.', { known: STATUSES, example: 'finished' })
  readonly status!: string;

  @Out(ResultDto, 'Null if it had not ended.', { nullable: true })
  readonly result!: ResultDto | null;

  @Out([PlayerDto], ABOUT_PLAYERS, { only: 'graphql' })
  @ApiProperty({ type: [RecordedPlayerDto], description: ABOUT_PLAYERS })
  readonly players!: readonly PlayerDto[];

  @Out(
    [EntryDto],
    'The whole log: with every secret once the game has ended, and with none before.',
  )
  readonly entries!: readonly EntryDto[];

  @Out('string', 'This record as JSON text, to save or to import.', { only: 'graphql' })
  get json(): string {
    return JSON.stringify(this);
  }
}

export const GameRecordPage = pageOf(GameRecordDto, 'GameRecord');

@InputFields()
export class ExportQuery extends SearchQuery {
  @In('string', 'The games in which you had a seat, by default, or those you hosted without one.', {
    optional: true,
    oneOf: ['player', 'host'],
  })
  readonly role?: string | null;
}

@InputType('DeleteImportInput', 'An import to remove.')
export class DeleteImportInput {
  @GameId
  readonly gameId!: string;
}

@InputType('ImportGameInput', 'A game to import.')
export class ImportGameInput extends KeyedInput {
  @In('document', 'The game record. In GraphQL, its JSON text.', { body: GameRecordDto })
  readonly record!: UnparsedJson;
}
