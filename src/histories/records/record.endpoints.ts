import { Readable } from 'node:stream';
import { StreamableFile } from '@nestjs/common';
import { GameDoor } from '../../games/access/game-door.js';
import { WatchQuery } from '../../games/views/game-input.dto.js';
import { GameDto } from '../../games/views/game.dto.js';
import { type Caller, type Visitor, Who } from '../../identity/caller.js';
import {
  Endpoint,
  Endpoints,
  Input,
  type Operation,
  type Page,
  Resolve,
  Route,
} from '../../platform/api/index.js';
import { ExportService } from './export.service.js';
import { ImportService } from './import.service.js';
import {
  DeleteImportInput,
  ExportQuery,
  GameRecordDto,
  GameRecordPage,
  ImportGameInput,
} from './record.dto.js';

const EXPORT_MY_GAMES: Operation = {
  name: 'exportMyGames',
  route: 'GET /v1/me/games/export',
  summary: 'Export my ended games',
  description:
    'Those in which I had a seat, or with `role` those that I hosted, newest first. REST streams them all, one record a line, and `after` is a game’s id. GraphQL gives up to ten a page.',
  access: 'host',
  rate: 'heavy',
  input: ExportQuery,
  output: GameRecordPage,
  media: {
    type: 'application/x-ndjson',
    item: GameRecordDto,
    example: '{"format":"marbled.game/2",…}\n{"format":"marbled.game/2",…}\n',
  },
};

@Endpoints('Histories')
export class RecordEndpoints {
  constructor(
    private readonly door: GameDoor,
    private readonly exports: ExportService,
    private readonly imports: ImportService,
  ) {}

  @Endpoint({
    name: 'exportGame',
    route: 'GET /v1/games/{id}/export',
    summary: 'Export a game',
    description:
      'Once it has ended the record holds every card and the seed. Before, it is what a spectator sees.',
    access: 'anyone',
    evenIfClosed: true,
    rate: 'heavy',
    input: WatchQuery,
    output: GameRecordDto,
  })
  async export(@Who() visitor: Visitor, @Input() query: WatchQuery): Promise<GameRecordDto> {
    const visit = await this.door.open(visitor, query.gameId, 'exportGame', query);
    return this.exports.recordOf(visitor, visit);
  }

  @Route(EXPORT_MY_GAMES)
  async streamMine(@Who() caller: Caller, @Input() query: ExportQuery): Promise<StreamableFile> {
    const lines = await this.exports.lines(caller, query);
    return new StreamableFile(Readable.from(lines, { objectMode: false }));
  }

  @Resolve(EXPORT_MY_GAMES)
  pageMine(@Who() caller: Caller, @Input() query: ExportQuery): Promise<Page<GameRecordDto>> {
    return this.exports.page(caller, query);
  }

  @Endpoint({
    name: 'importGame',
    route: 'POST /v1/games/import',
    summary: 'Import an ended game',
    description:
      'Every move and draw is replayed first. The copy is private to you and read-only, its players are mere labels, and it counts in no statistics.',
    access: 'host',
    rate: 'heavy',
    input: ImportGameInput,
    output: GameDto,
    creates: true,
    errors: ['INVALID_RECORD'],
  })
  import(@Who() caller: Caller, @Input() input: ImportGameInput): Promise<GameDto> {
    return this.imports.import(caller, input);
  }

  @Endpoint({
    name: 'deleteImport',
    route: 'DELETE /v1/games/{id}',
    summary: 'Remove a game that I imported',
    description: 'Its record can then be imported again. No other game can be removed.',
    access: 'host',
    input: DeleteImportInput,
    errors: ['FORBIDDEN'],
  })
  async remove(@Who() caller: Caller, @Input() { gameId }: DeleteImportInput): Promise<true> {
    await this.imports.remove(caller, gameId);
    return true;
  }
}
