import { Attempt } from '../attempt.js';
import { importAll, type ImportOptions, type ImportSummary } from '../bulk/import-all.js';
import type { RecordSource } from '../bulk/sources.js';
import { ConnectionError } from '../errors.js';
import { Listing } from '../listing.js';
import type { CallOptions, CommandOptions } from '../options.js';
import { isPassing } from '../retrying.js';
import type {
  DealProof,
  Game,
  GameRecord,
  PlayerStanding,
  PlayerStats,
  QueryOf,
  Review,
  Schemas,
} from '../types.js';
import { callGroup } from './group.js';

/** What has been played. */
export const historyCalls = callGroup({
  exportGame(
    id: string,
    query: QueryOf<'exportGame'> = {},
    options?: CallOptions,
  ): Promise<GameRecord> {
    const params = { path: { id }, query };
    return this.http.repeatable(options, (api) => api.GET('/v1/games/{id}/export', { params }));
  },

  dealProof(
    id: string,
    query: QueryOf<'dealProof'> = {},
    options?: CallOptions,
  ): Promise<DealProof> {
    const params = { path: { id }, query };
    return this.http.repeatable(options, (api) => api.GET('/v1/games/{id}/deck/proof', { params }));
  },

  gameReview(
    id: string,
    query: QueryOf<'gameReview'> = {},
    options?: CallOptions,
  ): Promise<Review> {
    const params = { path: { id }, query };
    return this.http.repeatable(options, (api) => api.GET('/v1/games/{id}/review', { params }));
  },

  boardSvg(id: string, query: QueryOf<'boardSvg'> = {}, options?: CallOptions): Promise<string> {
    const params = { path: { id }, query };
    return this.http.repeatable(options, (api) =>
      api.GET('/v1/games/{id}/board.svg', { params, parseAs: 'text' }),
    );
  },

  /** The bytes of the PNG. */
  async boardPng(
    id: string,
    query: QueryOf<'boardPng'> = {},
    options?: CallOptions,
  ): Promise<Uint8Array> {
    const params = { path: { id }, query };
    const bytes = await this.http.repeatable(options, (api) =>
      api.GET('/v1/games/{id}/board.png', { params, parseAs: 'arrayBuffer' }),
    );
    return new Uint8Array(bytes);
  },

  forkGame(id: string, body: Schemas['ForkGameInput'], options?: CommandOptions): Promise<Game> {
    const params = { path: { id } };
    return this.http.keyed(options, (api) => api.POST('/v1/games/{id}/fork', { params, body }));
  },

  importGame(body: GameRecord, options?: CommandOptions): Promise<Game> {
    return this.http.keyed(options, (api) => api.POST('/v1/games/import', { body }));
  },

  /** Imports one record or many, going on past those that fail. A repeat doubles nothing. */
  importGames(source: RecordSource, options: ImportOptions = {}): Promise<ImportSummary> {
    return importAll(this.http, source, options);
  },

  async deleteImport(id: string, options?: CallOptions): Promise<void> {
    const params = { path: { id } };
    await this.http.once(options, (api) => api.DELETE('/v1/games/{id}', { params }));
  },

  playerStats(id: string, options?: CallOptions): Promise<PlayerStats> {
    const params = { path: { id } };
    return this.http.repeatable(options, (api) => api.GET('/v1/players/{id}/stats', { params }));
  },

  /** A host's table of results, best first. */
  standings(query: QueryOf<'standings'> = {}, options?: CallOptions): Listing<PlayerStanding> {
    return new Listing(query.after, (after) => {
      const params = { query: { ...query, after } };
      return this.http.repeatable(options, (api) => api.GET('/v1/standings', { params }));
    });
  },

  /** My ended games, newest first. A download that breaks off goes on after its last whole record. */
  async *exportMyGames(
    query: QueryOf<'exportMyGames'> = {},
    options: CallOptions = {},
  ): AsyncGenerator<GameRecord, void> {
    const { signal, timeoutMs = this.http.settings.timeoutMs } = options;
    let { after, limit } = query;
    for (let failures = 0; ; failures++) {
      const attempt = new Attempt(this.http.settings, signal);
      const params = { query: { ...query, after, limit } };
      try {
        const body = await attempt.send(async (api) => {
          const answer = await api.GET('/v1/me/games/export', { params, parseAs: 'stream' });
          // An export of no games has no body, which is not a broken connection.
          return { ...answer, data: answer.data ?? null };
        }, timeoutMs);
        for await (const line of linesOf(attempt.text(body))) {
          const record = JSON.parse(line) as GameRecord;
          [after, failures] = [record.id, 0];
          yield record;
          if (limit !== undefined && --limit === 0) return;
        }
        return;
      } catch (error) {
        if (!isPassing(error)) throw error;
        await this.http.backOff(error, failures, signal);
      } finally {
        attempt.close();
      }
    }
  },
});

async function* linesOf(texts: AsyncIterable<string>): AsyncGenerator<string, void> {
  let rest = '';
  for await (const text of texts) {
    const lines = (rest + text).split('\n');
    rest = lines.pop() ?? '';
    yield* lines;
  }
  if (rest !== '') throw new ConnectionError('NETWORK');
}
