import { HistoryCalls } from './calls/histories.js';
import { follow } from './following.js';
import type { StreamOptions } from './options.js';
import type { Entry, EntryWithGame, QueryOf, TurnNotice } from './types.js';

/** How many notices are remembered, to drop those that a new connection sends again. */
const NOTICES_REMEMBERED = 5000;

export type GameEventsQuery = Omit<QueryOf<'gameEvents'>, 'ticket'>;

/** The whole API, with one method for each operation and under the same name. */
export class MarbledClient extends HistoryCalls {
  /** A client with the same settings that acts as another player, or as nobody. */
  withToken(token: string | null): MarbledClient {
    return new MarbledClient({ ...this.http.settings, token });
  }

  /** Each entry after `after`, once and in order, however often the connection drops. It ends with the game. */
  gameEvents(
    id: string,
    query: GameEventsQuery & { include: 'game' },
    options?: StreamOptions,
  ): AsyncGenerator<EntryWithGame, void>;
  gameEvents(
    id: string,
    query?: GameEventsQuery,
    options?: StreamOptions,
  ): AsyncGenerator<Entry, void>;
  async *gameEvents(
    id: string,
    query: GameEventsQuery = {},
    options: StreamOptions = {},
  ): AsyncGenerator<Entry, void> {
    let after = query.after ?? 0;
    const entries = follow<Entry>(this.http.settings, options, (api) =>
      api.GET('/v1/games/{id}/stream', {
        params: { path: { id }, query: { ...query, after } },
        parseAs: 'stream',
      }),
    );
    for await (const entry of entries) {
      after = entry.version;
      yield entry;
      if (entry.events.some(({ type }) => type === 'GameEnded')) return;
    }
  }

  /** News of all my games, each notice once. No turn that still waits is missed. It never ends by itself. */
  async *myTurns(options: StreamOptions = {}): AsyncGenerator<TurnNotice, void> {
    const seen = new Set<string>();
    const notices = follow<TurnNotice>(this.http.settings, options, (api) =>
      api.GET('/v1/me/stream', { parseAs: 'stream' }),
    );
    for await (const notice of notices) {
      const isRepeat = seen.delete(notice.id);
      seen.add(notice.id);
      const [oldest = ''] = seen;
      if (seen.size > NOTICES_REMEMBERED) seen.delete(oldest);
      if (!isRepeat) yield notice;
    }
  }
}
