import { AuditLog } from '../audit/audit-log.js';
import { type AuditEntryDto, AuditEntryPage, AuditQuery } from '../audit/audit.dto.js';
import { Endpoint, Endpoints, Input, type Page } from '../platform/api/index.js';

@Endpoints('Admin')
export class AdminAuditEndpoints {
  constructor(private readonly audit: AuditLog) {}

  @Endpoint({
    name: 'adminAudit',
    route: 'GET /v1/admin/audit',
    summary: 'Read the audit log',
    description: 'Every change and export that was made through the admin API, newest first.',
    access: 'operator',
    input: AuditQuery,
    output: AuditEntryPage,
  })
  list(@Input() query: AuditQuery): Promise<Page<AuditEntryDto>> {
    return this.audit.page(query);
  }
}
