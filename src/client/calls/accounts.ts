import { Listing } from '../listing.js';
import type { CallOptions, CommandOptions } from '../options.js';
import type {
  Block,
  Delivery,
  Me,
  NewWebhook,
  Player,
  PlayerData,
  QueryOf,
  Schemas,
  SignedInPlayer,
  Ticket,
  Token,
  Webhook,
} from '../types.js';
import { callGroup } from './group.js';

/** Players, their tokens and their webhooks. */
export const accountCalls = callGroup({
  /** Makes a guest. Pass its token to `withToken` to act as that player. */
  registerPlayer(body: Schemas['NameInput'], options?: CommandOptions): Promise<SignedInPlayer> {
    return this.http.keyed(options, (api) => api.POST('/v1/players', { body }));
  },

  /** With a login and password, or an `idToken`. A client that has a token links its player to that. */
  signIn(body: Schemas['SignInInput'], options?: CommandOptions): Promise<SignedInPlayer> {
    return this.http.keyed(options, (api) => api.POST('/v1/tokens', { body }));
  },

  unlinkOidc(options?: CallOptions): Promise<void> {
    return this.http.repeatable(options, (api) => api.DELETE('/v1/me/oidc'));
  },

  player(id: string, options?: CallOptions): Promise<Player> {
    return this.http.repeatable(options, (api) =>
      api.GET('/v1/players/{id}', { params: { path: { id } } }),
    );
  },

  me(options?: CallOptions): Promise<Me> {
    return this.http.repeatable(options, (api) => api.GET('/v1/me'));
  },

  renameMe(body: Schemas['UpdateMeInput'], options?: CommandOptions): Promise<Me> {
    return this.http.keyed(options, (api) => api.PATCH('/v1/me', { body }));
  },

  setCredentials(body: Schemas['CredentialsInput'], options?: CallOptions): Promise<Me> {
    return this.http.repeatable(options, (api) => api.PUT('/v1/me/credentials', { body }));
  },

  recoverAccount(
    body: Schemas['RecoverAccountInput'],
    options?: CommandOptions,
  ): Promise<SignedInPlayer> {
    return this.http.keyed(options, (api) => api.POST('/v1/recoveries', { body }));
  },

  /** It holds every game, so give it a longer `timeoutMs` if there are many. */
  myData(options?: CallOptions): Promise<PlayerData> {
    return this.http.repeatable(options, (api) => api.GET('/v1/me/data'));
  },

  blockPlayer(playerId: string, options?: CallOptions): Promise<void> {
    const params = { path: { playerId } };
    return this.http.repeatable(options, (api) => api.PUT('/v1/me/blocks/{playerId}', { params }));
  },

  unblockPlayer(playerId: string, options?: CallOptions): Promise<void> {
    const params = { path: { playerId } };
    return this.http.repeatable(options, (api) =>
      api.DELETE('/v1/me/blocks/{playerId}', { params }),
    );
  },

  myBlocks(query: QueryOf<'myBlocks'> = {}, options?: CallOptions): Listing<Block> {
    return new Listing(query.after, (after) => {
      const params = { query: { ...query, after } };
      return this.http.repeatable(options, (api) => api.GET('/v1/me/blocks', { params }));
    });
  },

  deleteMe(options?: CallOptions): Promise<void> {
    return this.http.once(options, (api) => api.DELETE('/v1/me'));
  },

  myTokens(query: QueryOf<'myTokens'> = {}, options?: CallOptions): Listing<Token> {
    return new Listing(query.after, (after) => {
      const params = { query: { ...query, after } };
      return this.http.repeatable(options, (api) => api.GET('/v1/me/tokens', { params }));
    });
  },

  revokeToken(id: string, options?: CallOptions): Promise<void> {
    return this.http.once(options, (api) =>
      api.DELETE('/v1/me/tokens/{id}', { params: { path: { id } } }),
    );
  },

  revokeOtherTokens(options?: CallOptions): Promise<void> {
    return this.http.once(options, (api) => api.DELETE('/v1/me/tokens'));
  },

  /** Only for `EventSource`: the SDK's own streams send the token in a header. */
  createTicket(options?: CallOptions): Promise<Ticket> {
    return this.http.repeatable(options, (api) => api.POST('/v1/tickets'));
  },

  createWebhook(
    body: Schemas['CreateWebhookInput'],
    options?: CommandOptions,
  ): Promise<NewWebhook> {
    return this.http.keyed(options, (api) => api.POST('/v1/me/webhooks', { body }));
  },

  myWebhooks(query: QueryOf<'myWebhooks'> = {}, options?: CallOptions): Listing<Webhook> {
    return new Listing(query.after, (after) => {
      const params = { query: { ...query, after } };
      return this.http.repeatable(options, (api) => api.GET('/v1/me/webhooks', { params }));
    });
  },

  webhookDeliveries(
    id: string,
    query: QueryOf<'webhookDeliveries'> = {},
    options?: CallOptions,
  ): Listing<Delivery> {
    return new Listing(query.after, (after) => {
      const params = { path: { id }, query: { ...query, after } };
      return this.http.repeatable(options, (api) =>
        api.GET('/v1/me/webhooks/{id}/deliveries', { params }),
      );
    });
  },

  rotateWebhookSecret(
    id: string,
    body: Schemas['RotateWebhookSecretInput'] = {},
    options?: CommandOptions,
  ): Promise<NewWebhook> {
    return this.http.keyed(options, (api) =>
      api.POST('/v1/me/webhooks/{id}/secret', { params: { path: { id } }, body }),
    );
  },

  deleteWebhook(id: string, options?: CallOptions): Promise<void> {
    return this.http.once(options, (api) =>
      api.DELETE('/v1/me/webhooks/{id}', { params: { path: { id } } }),
    );
  },
});
