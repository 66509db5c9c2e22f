import { Readable } from 'node:stream';
import { StreamableFile } from '@nestjs/common';
import type { Feed } from '../lib/feed.js';
import {
  Endpoints,
  type Operation,
  Out,
  OutputType,
  Resolve,
  Route,
} from '../platform/api/index.js';
import { type BackupPiece, LiveBackups } from './live-backups.js';

const EXAMPLE = '{"format":"marbled.backup/1",…}\n["players",{…}]\n{"sha256":"…"}\n';

@OutputType('BackupPiece', 'The next piece of a backup.')
class BackupPieceDto implements BackupPiece {
  @Out('string', 'Join them as they come. A piece may end in the middle of a line.')
  readonly text!: string;
}

const BACKUP: Operation = {
  name: 'adminBackup',
  route: 'GET /v1/admin/backup',
  summary: 'Back up the running service',
  description:
    'Everything as it stood at one moment, for `marbled restore`. It holds every secret. It is whole only if its last line has the `sha256`. An instance makes one at a time.',
  access: 'operator',
  output: BackupPieceDto,
  media: { type: 'application/x-ndjson', example: EXAMPLE },
  errors: ['LIMIT_REACHED'],
};

@Endpoints('Admin')
export class BackupEndpoints {
  constructor(private readonly backups: LiveBackups) {}

  @Route(BACKUP)
  download(): StreamableFile {
    const feed = this.backups.open();
    const bytes = new Readable({
      read(): void {
        feed.next().then(
          ({ value }) => this.push(value?.text ?? null),
          (error: Error) => this.destroy(error),
        );
      },
    });
    return new StreamableFile(bytes.on('close', () => feed.close()));
  }

  @Resolve({ ...BACKUP, kind: 'subscription' })
  pieces(): Feed<BackupPiece> {
    return this.backups.open();
  }
}
