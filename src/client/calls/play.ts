import type { CallOptions, CommandOptions } from '../options.js';
import type { Game, GameDeck, Hint, QueryOf, Schemas } from '../types.js';
import { callGroup } from './group.js';

/** A game under way. */
export const playCalls = callGroup({
  game(id: string, query: QueryOf<'game'> = {}, options?: CallOptions): Promise<Game> {
    const params = { path: { id }, query };
    return this.http.repeatable(options, (api) => api.GET('/v1/games/{id}', { params }));
  },

  /** The game or the player that an id names. */
  node(id: string, options?: CallOptions): Promise<Schemas['Node']> {
    const params = { path: { id } };
    return this.http.repeatable(options, (api) => api.GET('/v1/nodes/{id}', { params }));
  },

  gameDeck(id: string, query: QueryOf<'gameDeck'> = {}, options?: CallOptions): Promise<GameDeck> {
    const params = { path: { id }, query };
    return this.http.repeatable(options, (api) => api.GET('/v1/games/{id}/deck', { params }));
  },

  hint(id: string, options?: CallOptions): Promise<Hint> {
    const params = { path: { id } };
    return this.http.repeatable(options, (api) => api.GET('/v1/games/{id}/hint', { params }));
  },

  updateSeat(
    id: string,
    body: Schemas['UpdateSeatInput'],
    options?: CommandOptions,
  ): Promise<Game> {
    const params = { path: { id } };
    return this.http.keyed(options, (api) => api.PATCH('/v1/games/{id}/seat', { params, body }));
  },

  pauseGame(id: string, options?: CommandOptions): Promise<Game> {
    const params = { path: { id } };
    return this.http.keyed(options, (api) => api.POST('/v1/games/{id}/pause', { params }));
  },

  resumeGame(id: string, options?: CommandOptions): Promise<Game> {
    const params = { path: { id } };
    return this.http.keyed(options, (api) => api.POST('/v1/games/{id}/resume', { params }));
  },

  extendDeadline(
    id: string,
    body: Schemas['ExtendDeadlineInput'],
    options?: CommandOptions,
  ): Promise<Game> {
    const params = { path: { id } };
    return this.http.keyed(options, (api) => api.POST('/v1/games/{id}/deadline', { params, body }));
  },

  endGame(id: string, body: Schemas['EndGameInput'] = {}, options?: CommandOptions): Promise<Game> {
    const params = { path: { id } };
    return this.http.keyed(options, (api) => api.POST('/v1/games/{id}/end', { params, body }));
  },

  /** A key seats its player at once. Anyone else's choice is invited, and takes the seat by `joinGame`. */
  substitutePlayer(
    id: string,
    seat: number,
    body: Schemas['SubstitutePlayerInput'],
    options?: CommandOptions,
  ): Promise<Game> {
    const params = { path: { id, seat } };
    return this.http.keyed(options, (api) =>
      api.PUT('/v1/games/{id}/seats/{seat}', { params, body }),
    );
  },

  correctResult(
    id: string,
    body: Schemas['CorrectResultInput'],
    options?: CommandOptions,
  ): Promise<Game> {
    const params = { path: { id } };
    return this.http.keyed(options, (api) => api.PUT('/v1/games/{id}/result', { params, body }));
  },

  reclaimSeat(id: string, options?: CommandOptions): Promise<Game> {
    const params = { path: { id } };
    return this.http.keyed(options, (api) => api.POST('/v1/games/{id}/reclaim', { params }));
  },

  resignGame(id: string, options?: CommandOptions): Promise<Game> {
    const params = { path: { id } };
    return this.http.keyed(options, (api) => api.POST('/v1/games/{id}/resign', { params }));
  },
});
