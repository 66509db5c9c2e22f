import { AuditModule } from '../audit/audit.module.js';
import { FeatureModule } from '../platform/api/index.js';
import { BackupEndpoints } from './backup.endpoints.js';
import { LiveBackups } from './live-backups.js';

@FeatureModule({ imports: [AuditModule], endpoints: [BackupEndpoints], providers: [LiveBackups] })
export class OperationsModule {}
