import { ApplicationRemoval } from '../applications/application-removal.js';
import {
  ApplicationDto,
  ApplicationPage,
  ApplicationQuery,
  CreateApplicationInput,
  CreateKeyInput,
  DeleteApplicationInput,
  NewApplicationDto,
  NewKeyDto,
  RevokeKeyInput,
  UpdateApplicationInput,
} from '../applications/applications.dto.js';
import { ApplicationsService } from '../applications/applications.service.js';
import { AuditLog } from '../audit/audit-log.js';
import { Endpoint, Endpoints, Input, type Page, PageQuery } from '../platform/api/index.js';
import { newId } from '../platform/ids.js';

@Endpoints('Admin')
export class AdminApplicationsEndpoints {
  constructor(
    private readonly applications: ApplicationsService,
    private readonly removal: ApplicationRemoval,
    private readonly audit: AuditLog,
  ) {}

  @Endpoint({
    name: 'adminCreateApplication',
    route: 'POST /v1/admin/applications',
    summary: 'Make an application',
    description: 'The answer holds its first key, which is not stored and cannot be shown again.',
    access: 'operator',
    input: CreateApplicationInput,
    output: NewApplicationDto,
    creates: true,
  })
  create(@Input() input: CreateApplicationInput): Promise<NewApplicationDto> {
    const id = newId();
    return this.audit.record(
      'application-created',
      id,
      { name: input.name },
      () => this.applications.create(id, input),
      (made) => made.id !== id,
    );
  }

  @Endpoint({
    name: 'adminApplications',
    route: 'GET /v1/admin/applications',
    summary: 'List applications',
    description: 'Oldest first.',
    access: 'operator',
    input: PageQuery,
    output: ApplicationPage,
  })
  list(@Input() query: PageQuery): Promise<Page<ApplicationDto>> {
    return this.applications.page(query);
  }

  @Endpoint({
    name: 'adminApplication',
    route: 'GET /v1/admin/applications/{id}',
    summary: 'Get an application',
    description: 'With its limits, and the ids of its keys.',
    access: 'operator',
    input: ApplicationQuery,
    output: ApplicationDto,
  })
  find(@Input() { id }: ApplicationQuery): Promise<ApplicationDto> {
    return this.applications.find(id);
  }

  @Endpoint({
    name: 'adminUpdateApplication',
    route: 'PATCH /v1/admin/applications/{id}',
    summary: 'Rename an application, or set its limits or its OpenID provider',
    description: 'A lower limit refuses what is new, and removes nothing.',
    access: 'operator',
    input: UpdateApplicationInput,
    output: ApplicationDto,
  })
  async update(@Input() input: UpdateApplicationInput): Promise<ApplicationDto> {
    const { id, ...changes } = input;
    await this.applications.find(id);
    return this.audit.record('application-updated', id, changes, () =>
      this.applications.update(input),
    );
  }

  @Endpoint({
    name: 'adminDeleteApplication',
    route: 'DELETE /v1/admin/applications/{id}',
    summary: 'Delete an application',
    description:
      'With its keys, players, games and all else that is its own. Its keys and its players’ tokens stop working at once. It cannot be undone.',
    access: 'operator',
    input: DeleteApplicationInput,
  })
  async delete(@Input() { id }: DeleteApplicationInput): Promise<true> {
    await this.applications.find(id);
    await this.audit.record('application-deleted', id, {}, () => this.removal.delete(id));
    return true;
  }

  @Endpoint({
    name: 'adminCreateKey',
    route: 'POST /v1/admin/applications/{id}/keys',
    summary: 'Give an application another key',
    description: 'To rotate a key, add one, put it to use, and revoke the old one.',
    access: 'operator',
    input: CreateKeyInput,
    output: NewKeyDto,
    creates: true,
    errors: ['LIMIT_REACHED'],
  })
  async addKey(@Input() input: CreateKeyInput): Promise<NewKeyDto> {
    const { id, keys } = await this.applications.find(input.id);
    return this.audit.record(
      'key-created',
      id,
      { label: input.label },
      () => this.applications.addKey(input),
      (made) => keys.some((it) => it.id === made.id),
    );
  }

  @Endpoint({
    name: 'adminRevokeKey',
    route: 'DELETE /v1/admin/applications/{id}/keys/{keyId}',
    summary: 'Revoke a key',
    description:
      'Its tickets stop working and its streams close. Players’ short-lived tokens last until they expire.',
    access: 'operator',
    input: RevokeKeyInput,
  })
  async revokeKey(@Input() { id, keyId }: RevokeKeyInput): Promise<true> {
    const { keys } = await this.applications.find(id);
    // What is no key's id may be a key itself, pasted by mistake, and must not be written down.
    const details = { keyId: keys.find((it) => it.id === keyId)?.id };
    await this.audit.record('key-revoked', id, details, () =>
      this.applications.revokeKey(id, keyId),
    );
    return true;
  }
}
