import { follow } from '../following.js';
import { Listing } from '../listing.js';
import type { CallOptions, CommandOptions, StreamOptions } from '../options.js';
import type {
  Entrant,
  EntrantStanding,
  QueryOf,
  Round,
  Schemas,
  Tournament,
  TournamentChange,
  WithRuleset,
} from '../types.js';
import { callGroup } from './group.js';

/** Making, entering and following tournaments. */
export const tournamentCalls = callGroup({
  createTournament(
    input: WithRuleset<Schemas['CreateTournamentInput']>,
    options?: CommandOptions,
  ): Promise<Tournament> {
    const body = input as Schemas['CreateTournamentInput'];
    return this.http.keyed(options, (api) => api.POST('/v1/tournaments', { body }));
  },

  tournaments(query: QueryOf<'tournaments'> = {}, options?: CallOptions): Listing<Tournament> {
    return new Listing(query.after, (after) => {
      const params = { query: { ...query, after } };
      return this.http.repeatable(options, (api) => api.GET('/v1/tournaments', { params }));
    });
  },

  tournament(
    id: string,
    query: QueryOf<'tournament'> = {},
    options?: CallOptions,
  ): Promise<Tournament> {
    const params = { path: { id }, query };
    return this.http.repeatable(options, (api) => api.GET('/v1/tournaments/{id}', { params }));
  },

  enterTournament(
    id: string,
    body: Schemas['EnterTournamentInput'] = {},
    options?: CommandOptions,
  ): Promise<Entrant> {
    const params = { path: { id } };
    return this.http.keyed(options, (api) =>
      api.POST('/v1/tournaments/{id}/entrants', { params, body }),
    );
  },

  async withdrawEntrant(id: string, entrantId: string, options?: CommandOptions): Promise<void> {
    const params = { path: { id, entrantId } };
    await this.http.keyed(options, (api) =>
      api.DELETE('/v1/tournaments/{id}/entrants/{entrantId}', { params }),
    );
  },

  startTournament(id: string, options?: CommandOptions): Promise<Tournament> {
    const params = { path: { id } };
    return this.http.keyed(options, (api) => api.POST('/v1/tournaments/{id}/start', { params }));
  },

  cancelTournament(id: string, options?: CommandOptions): Promise<Tournament> {
    const params = { path: { id } };
    return this.http.keyed(options, (api) => api.POST('/v1/tournaments/{id}/cancel', { params }));
  },

  tournamentRounds(
    id: string,
    query: QueryOf<'tournamentRounds'> = {},
    options?: CallOptions,
  ): Listing<Round, number> {
    return new Listing(query.after, (after) => {
      const params = { path: { id }, query: { ...query, after } };
      return this.http.repeatable(options, (api) =>
        api.GET('/v1/tournaments/{id}/rounds', { params }),
      );
    });
  },

  tournamentStandings(
    id: string,
    query: QueryOf<'tournamentStandings'> = {},
    options?: CallOptions,
  ): Listing<EntrantStanding> {
    return new Listing(query.after, (after) => {
      const params = { path: { id }, query: { ...query, after } };
      return this.http.repeatable(options, (api) =>
        api.GET('/v1/tournaments/{id}/standings', { params }),
      );
    });
  },

  /** Each change after `after`, once and in order, however often the connection drops. It ends with the tournament. */
  async *tournamentEvents(
    id: string,
    query: Omit<QueryOf<'tournamentEvents'>, 'ticket'> = {},
    options: StreamOptions = {},
  ): AsyncGenerator<TournamentChange, void> {
    let after = query.after ?? 0;
    const changes = follow<TournamentChange>(this.http.settings, options, (api) =>
      api.GET('/v1/tournaments/{id}/stream', {
        params: { path: { id }, query: { ...query, after } },
        parseAs: 'stream',
      }),
    );
    for await (const change of changes) {
      after = change.version;
      yield change;
      if (change.type === 'finished' || change.type === 'cancelled') return;
    }
  },
});
