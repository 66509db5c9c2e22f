import { Listing } from '../listing.js';
import type { CallOptions, CommandOptions } from '../options.js';
import type { Game, QueryOf, Schemas, WithRuleset } from '../types.js';
import { callGroup } from './group.js';

/** Getting a table together. */
export const lobbyCalls = callGroup({
  games(query: QueryOf<'games'> = {}, options?: CallOptions): Listing<Game> {
    return new Listing(query.after, (after) => {
      const params = { query: { ...query, after } };
      return this.http.repeatable(options, (api) => api.GET('/v1/games', { params }));
    });
  },

  myGames(query: QueryOf<'myGames'> = {}, options?: CallOptions): Listing<Game> {
    return new Listing(query.after, (after) => {
      const params = { query: { ...query, after } };
      return this.http.repeatable(options, (api) => api.GET('/v1/me/games', { params }));
    });
  },

  createGame(
    input: WithRuleset<Schemas['CreateGameInput']>,
    options?: CommandOptions,
  ): Promise<Game> {
    const body = input as Schemas['CreateGameInput'];
    return this.http.keyed(options, (api) => api.POST('/v1/games', { body }));
  },

  gameByInvite(code: string, options?: CallOptions): Promise<Game> {
    const params = { path: { code } };
    return this.http.repeatable(options, (api) => api.GET('/v1/invites/{code}', { params }));
  },

  joinGame(
    id: string,
    body: Schemas['JoinGameInput'] = {},
    options?: CommandOptions,
  ): Promise<Game> {
    const params = { path: { id } };
    return this.http.keyed(options, (api) => api.POST('/v1/games/{id}/join', { params, body }));
  },

  invitePlayer(
    id: string,
    body: Schemas['InvitePlayerInput'],
    options?: CommandOptions,
  ): Promise<Game> {
    const params = { path: { id } };
    return this.http.keyed(options, (api) =>
      api.POST('/v1/games/{id}/invitations', { params, body }),
    );
  },

  seatBots(
    id: string,
    body: Schemas['SeatBotsInput'] = {},
    options?: CommandOptions,
  ): Promise<Game> {
    const params = { path: { id } };
    return this.http.keyed(options, (api) => api.POST('/v1/games/{id}/bots', { params, body }));
  },

  leaveGame(id: string, options?: CommandOptions): Promise<Game> {
    const params = { path: { id } };
    return this.http.keyed(options, (api) => api.POST('/v1/games/{id}/leave', { params }));
  },

  cancelGame(id: string, options?: CommandOptions): Promise<Game> {
    const params = { path: { id } };
    return this.http.keyed(options, (api) => api.POST('/v1/games/{id}/cancel', { params }));
  },

  freeSeat(id: string, seat: number, options?: CommandOptions): Promise<Game> {
    const params = { path: { id, seat } };
    return this.http.keyed(options, (api) => api.DELETE('/v1/games/{id}/seats/{seat}', { params }));
  },

  withdrawInvitation(id: string, playerId: string, options?: CommandOptions): Promise<Game> {
    const params = { path: { id, playerId } };
    return this.http.keyed(options, (api) =>
      api.DELETE('/v1/games/{id}/invitations/{playerId}', { params }),
    );
  },

  replaceCodes(id: string, options?: CommandOptions): Promise<Game> {
    const params = { path: { id } };
    return this.http.keyed(options, (api) => api.POST('/v1/games/{id}/codes', { params }));
  },

  rematchGame(id: string, options?: CommandOptions): Promise<Game> {
    const params = { path: { id } };
    return this.http.keyed(options, (api) => api.POST('/v1/games/{id}/rematch', { params }));
  },
});
