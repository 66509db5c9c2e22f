import { Listing } from '../listing.js';
import type { CallOptions, CommandOptions } from '../options.js';
import type {
  Leader,
  QueryOf,
  QueueTicket,
  RatedGame,
  Rating,
  Schemas,
  WithRuleset,
} from '../types.js';
import { callGroup } from './group.js';

/** Ratings, and the queue that finds a table. */
export const ratingCalls = callGroup({
  playerRatings(
    id: string,
    query: QueryOf<'playerRatings'> = {},
    options?: CallOptions,
  ): Listing<Rating> {
    return new Listing(query.after, (after) => {
      const params = { path: { id }, query: { ...query, after } };
      return this.http.repeatable(options, (api) =>
        api.GET('/v1/players/{id}/ratings', { params }),
      );
    });
  },

  ratingHistory(
    id: string,
    pool: string,
    query: QueryOf<'ratingHistory'> = {},
    options?: CallOptions,
  ): Listing<RatedGame> {
    return new Listing(query.after, (after) => {
      const params = { path: { id, pool }, query: { ...query, after } };
      return this.http.repeatable(options, (api) =>
        api.GET('/v1/players/{id}/ratings/{pool}/history', { params }),
      );
    });
  },

  leaderboard(
    pool: string,
    query: QueryOf<'leaderboard'> = {},
    options?: CallOptions,
  ): Listing<Leader> {
    return new Listing(query.after, (after) => {
      const params = { path: { pool }, query: { ...query, after } };
      return this.http.repeatable(options, (api) => api.GET('/v1/leaderboards/{pool}', { params }));
    });
  },

  joinQueue(
    input: WithRuleset<Schemas['JoinQueueInput']>,
    options?: CommandOptions,
  ): Promise<QueueTicket> {
    const body = input as Schemas['JoinQueueInput'];
    return this.http.keyed(options, (api) => api.POST('/v1/queue', { body }));
  },

  myQueueTickets(
    query: QueryOf<'myQueueTickets'> = {},
    options?: CallOptions,
  ): Listing<QueueTicket> {
    return new Listing(query.after, (after) => {
      const params = { query: { ...query, after } };
      return this.http.repeatable(options, (api) => api.GET('/v1/queue', { params }));
    });
  },

  queueTicket(id: string, options?: CallOptions): Promise<QueueTicket> {
    const params = { path: { id } };
    return this.http.repeatable(options, (api) => api.GET('/v1/queue/{id}', { params }));
  },

  async leaveQueue(id: string, options?: CallOptions): Promise<void> {
    const params = { path: { id } };
    await this.http.repeatable(options, (api) => api.DELETE('/v1/queue/{id}', { params }));
  },
});
