import { accountCalls } from './calls/accounts.js';
import { adminCalls } from './calls/admin.js';
import { applicationCalls } from './calls/applications.js';
import { addCalls } from './calls/group.js';
import { historyCalls } from './calls/histories.js';
import { lobbyCalls } from './calls/lobby.js';
import { noticeCalls } from './calls/notices.js';
import { playCalls } from './calls/play.js';
import { ratingCalls } from './calls/ratings.js';
import { rulesCalls } from './calls/rules.js';
import { talkCalls } from './calls/talk.js';
import { tournamentCalls } from './calls/tournaments.js';
import { turnCalls } from './calls/turns.js';
import { follow } from './following.js';
import { Listing } from './listing.js';
import {
  type CallOptions,
  type ClientOptions,
  type CommandOptions,
  settingsOf,
  type StreamOptions,
} from './options.js';
import { Transport } from './transport.js';
import type {
  Entry,
  EntryWithGame,
  Game,
  LegalMove,
  MinimalMoveResult,
  MoveResult,
  QueryOf,
  TurnNotice,
} from './types.js';

/** How many notices are remembered, to drop those that a new connection sends again. */
const NOTICES_REMEMBERED = 5000;

export type GameEventsQuery = Omit<QueryOf<'gameEvents'>, 'ticket'>;

type ChosenIn = Pick<Game, 'id' | 'version'>;
type ChosenMove = string | Pick<LegalMove, 'move'>;
type MoveOptions = CommandOptions & QueryOf<'makeMove'>;

type Calls = typeof accountCalls &
  typeof rulesCalls &
  typeof lobbyCalls &
  typeof playCalls &
  typeof turnCalls &
  typeof noticeCalls &
  typeof talkCalls &
  typeof historyCalls &
  typeof ratingCalls &
  typeof tournamentCalls &
  typeof applicationCalls &
  typeof adminCalls;

/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging, @typescript-eslint/no-empty-object-type
   -- `addCalls` gives the class every member that this interface promises. */
export interface MarbledClient extends Calls {}

/** The whole API, with one method for each operation and under the same name. */
export class MarbledClient {
  static {
    addCalls(this, {
      ...accountCalls,
      ...rulesCalls,
      ...lobbyCalls,
      ...playCalls,
      ...turnCalls,
      ...noticeCalls,
      ...talkCalls,
      ...historyCalls,
      ...ratingCalls,
      ...tournamentCalls,
      ...applicationCalls,
      ...adminCalls,
    } satisfies Calls);
  }

  protected readonly http: Transport;

  constructor(options: ClientOptions) {
    this.http = new Transport(settingsOf(options));
  }

  /** A client with the same settings that acts as another player, or as nobody. */
  withToken(token: string | null): MarbledClient {
    return new MarbledClient({ ...this.http.settings, token, actAs: null });
  }

  /** The same client in another language. With null, a browser's own or the player's `locale` decides. */
  withLanguage(language: string | null): MarbledClient {
    return new MarbledClient({ ...this.http.settings, language });
  }

  /** A client with the same key that acts as one of the application's players. */
  actingAs(externalId: string): MarbledClient {
    // A missing id would otherwise leave the key to act as itself, with a host's powers.
    if (typeof externalId !== 'string' || !/^[!-~]+$/.test(externalId))
      throw new TypeError('actingAs needs a player’s externalId.');
    return new MarbledClient({ ...this.http.settings, actAs: externalId });
  }

  /** With `minimal: true` the answer has no `game`. That is for a caller who follows the game's stream. */
  makeMove(
    game: ChosenIn,
    move: ChosenMove,
    options: MoveOptions & { readonly minimal: boolean },
  ): Promise<MinimalMoveResult>;
  /** Takes the game in which the move was chosen, so that it is never played in another position. */
  makeMove(game: ChosenIn, move: ChosenMove, options?: MoveOptions): Promise<MoveResult>;
  async makeMove(
    { id, version }: ChosenIn,
    move: ChosenMove,
    options?: MoveOptions & { readonly minimal?: boolean },
  ): Promise<MinimalMoveResult> {
    if (!Number.isInteger(version))
      throw new TypeError('makeMove needs the game’s id and version.');
    const header = { Prefer: options?.minimal ? 'return=minimal' : undefined };
    const params = { path: { id }, query: { text: options?.text }, header };
    const body = { move: typeof move === 'string' ? move : move.move, version };
    return this.http.keyed(options, (api) => api.POST('/v1/games/{id}/moves', { params, body }));
  }

  gameLog(
    id: string,
    query: QueryOf<'gameLog'> & { include: 'game' },
    options?: CallOptions,
  ): Listing<EntryWithGame, number>;
  gameLog(id: string, query?: QueryOf<'gameLog'>, options?: CallOptions): Listing<Entry, number>;
  gameLog(
    id: string,
    query: QueryOf<'gameLog'> = {},
    options?: CallOptions,
  ): Listing<Entry, number> {
    return new Listing(query.after, (after) => {
      const params = { path: { id }, query: { ...query, after } };
      return this.http.repeatable(options, (api) => api.GET('/v1/games/{id}/log', { params }));
    });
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
