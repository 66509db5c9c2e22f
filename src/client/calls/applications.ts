import { Listing } from '../listing.js';
import type { CallOptions } from '../options.js';
import type { AppPlayer, QueryOf, Schemas, ShortLivedToken } from '../types.js';
import { callGroup } from './group.js';

/** An application's own players. These need its key. */
export const applicationCalls = callGroup({
  /** Makes or updates a player. Pass the same id to `actingAs` to act as them. */
  putAppPlayer(
    externalId: string,
    body: Schemas['PutAppPlayerInput'],
    options?: CallOptions,
  ): Promise<AppPlayer> {
    const params = { path: { externalId } };
    return this.http.repeatable(options, (api) =>
      api.PUT('/v1/app/players/{externalId}', { params, body }),
    );
  },

  appPlayer(externalId: string, options?: CallOptions): Promise<AppPlayer> {
    const params = { path: { externalId } };
    return this.http.repeatable(options, (api) =>
      api.GET('/v1/app/players/{externalId}', { params }),
    );
  },

  appPlayers(query: QueryOf<'appPlayers'> = {}, options?: CallOptions): Listing<AppPlayer> {
    return new Listing(query.after, (after) => {
      const params = { query: { ...query, after } };
      return this.http.repeatable(options, (api) => api.GET('/v1/app/players', { params }));
    });
  },

  deleteAppPlayer(externalId: string, options?: CallOptions): Promise<void> {
    const params = { path: { externalId } };
    return this.http.once(options, (api) => api.DELETE('/v1/app/players/{externalId}', { params }));
  },

  createAppPlayerToken(
    externalId: string,
    body: Schemas['CreateAppPlayerTokenInput'] = {},
    options?: CallOptions,
  ): Promise<ShortLivedToken> {
    const params = { path: { externalId } };
    return this.http.repeatable(options, (api) =>
      api.POST('/v1/app/players/{externalId}/tokens', { params, body }),
    );
  },
});
