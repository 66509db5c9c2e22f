import { Attempt } from '../attempt.js';
import { Listing } from '../listing.js';
import type { CallOptions, CommandOptions } from '../options.js';
import type {
  Account,
  Application,
  AuditEntry,
  Game,
  NewApplication,
  NewApplicationKey,
  PlayerData,
  QueryOf,
  RecoveryCode,
  Schemas,
} from '../types.js';
import { callGroup } from './group.js';

/** The embedded database is copied before the first byte is sent. */
const BACKUP_START_MS = 5 * 60_000;

/** Running the service. These need the admin token. */
export const adminCalls = callGroup({
  adminCreateApplication(
    body: Schemas['CreateApplicationInput'],
    options?: CommandOptions,
  ): Promise<NewApplication> {
    return this.http.keyed(options, (api) => api.POST('/v1/admin/applications', { body }));
  },

  adminApplications(
    query: QueryOf<'adminApplications'> = {},
    options?: CallOptions,
  ): Listing<Application> {
    return new Listing(query.after, (after) => {
      const params = { query: { ...query, after } };
      return this.http.repeatable(options, (api) => api.GET('/v1/admin/applications', { params }));
    });
  },

  adminApplication(id: string, options?: CallOptions): Promise<Application> {
    const params = { path: { id } };
    return this.http.repeatable(options, (api) =>
      api.GET('/v1/admin/applications/{id}', { params }),
    );
  },

  adminUpdateApplication(
    id: string,
    body: Schemas['UpdateApplicationInput'],
    options?: CallOptions,
  ): Promise<Application> {
    const params = { path: { id } };
    return this.http.repeatable(options, (api) =>
      api.PATCH('/v1/admin/applications/{id}', { params, body }),
    );
  },

  adminDeleteApplication(id: string, options?: CallOptions): Promise<void> {
    const params = { path: { id } };
    return this.http.once(options, (api) => api.DELETE('/v1/admin/applications/{id}', { params }));
  },

  adminCreateKey(
    id: string,
    body: Schemas['CreateApplicationKeyInput'] = {},
    options?: CommandOptions,
  ): Promise<NewApplicationKey> {
    const params = { path: { id } };
    return this.http.keyed(options, (api) =>
      api.POST('/v1/admin/applications/{id}/keys', { params, body }),
    );
  },

  adminRevokeKey(id: string, keyId: string, options?: CallOptions): Promise<void> {
    const params = { path: { id, keyId } };
    return this.http.once(options, (api) =>
      api.DELETE('/v1/admin/applications/{id}/keys/{keyId}', { params }),
    );
  },

  adminPlayers(query: QueryOf<'adminPlayers'> = {}, options?: CallOptions): Listing<Account> {
    return new Listing(query.after, (after) => {
      const params = { query: { ...query, after } };
      return this.http.repeatable(options, (api) => api.GET('/v1/admin/players', { params }));
    });
  },

  adminCreatePlayer(
    body: Schemas['AdminCreatePlayerInput'],
    options?: CallOptions,
  ): Promise<Schemas['NewPlayer']> {
    return this.http.once(options, (api) => api.POST('/v1/admin/players', { body }));
  },

  adminUpdatePlayer(
    id: string,
    body: Schemas['AdminUpdatePlayerInput'],
    options?: CallOptions,
  ): Promise<Account> {
    const params = { path: { id } };
    return this.http.repeatable(options, (api) =>
      api.PATCH('/v1/admin/players/{id}', { params, body }),
    );
  },

  adminCreateRecoveryCode(id: string, options?: CallOptions): Promise<RecoveryCode> {
    const params = { path: { id } };
    return this.http.repeatable(options, (api) =>
      api.POST('/v1/admin/players/{id}/recovery-code', { params }),
    );
  },

  adminExportPlayer(id: string, options?: CallOptions): Promise<PlayerData> {
    const params = { path: { id } };
    return this.http.repeatable(options, (api) =>
      api.GET('/v1/admin/players/{id}/data', { params }),
    );
  },

  adminDeletePlayer(id: string, options?: CallOptions): Promise<void> {
    const params = { path: { id } };
    return this.http.once(options, (api) => api.DELETE('/v1/admin/players/{id}', { params }));
  },

  adminGame(id: string, options?: CallOptions): Promise<Game> {
    const params = { path: { id } };
    return this.http.repeatable(options, (api) => api.GET('/v1/admin/games/{id}', { params }));
  },

  adminEndGame(id: string, options?: CallOptions): Promise<Game> {
    const params = { path: { id } };
    return this.http.once(options, (api) => api.POST('/v1/admin/games/{id}/end', { params }));
  },

  adminCorrectResult(
    id: string,
    body: Schemas['AdminCorrectResultInput'],
    options?: CallOptions,
  ): Promise<Game> {
    const params = { path: { id } };
    return this.http.repeatable(options, (api) =>
      api.PUT('/v1/admin/games/{id}/result', { params, body }),
    );
  },

  adminHideGame(
    id: string,
    body: Schemas['AdminHideGameInput'] = {},
    options?: CallOptions,
  ): Promise<Game> {
    const params = { path: { id } };
    return this.http.repeatable(options, (api) =>
      api.POST('/v1/admin/games/{id}/hide', { params, body }),
    );
  },

  /** The text of a backup, in pieces. One that breaks off throws, and cannot be resumed. */
  async *adminBackup(options: CallOptions = {}): AsyncGenerator<string, void> {
    const attempt = new Attempt(this.http.settings, options.signal);
    try {
      const body = await attempt.send(
        (api) => api.GET('/v1/admin/backup', { parseAs: 'stream' }),
        options.timeoutMs ?? BACKUP_START_MS,
      );
      yield* attempt.text(body);
    } finally {
      attempt.close();
    }
  },

  adminAudit(query: QueryOf<'adminAudit'> = {}, options?: CallOptions): Listing<AuditEntry> {
    return new Listing(query.after, (after) => {
      const params = { query: { ...query, after } };
      return this.http.repeatable(options, (api) => api.GET('/v1/admin/audit', { params }));
    });
  },
});
