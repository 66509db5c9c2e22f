import { Injectable } from '@nestjs/common';
import type { Visitor } from '../../identity/caller.js';
import { invalidInput } from '../../platform/errors.js';
import { sha256 } from '../../platform/ids.js';
import { NAMELESS, Names } from '../../players/names.js';
import { isMember, seatIn } from '../access/rights.js';
import {
  ownViewpoint,
  type Viewpoint,
  viewpointOf,
  type ViewRequest,
} from '../access/viewpoint.js';
import type { GameState } from '../model/game.js';
import { peopleOf } from '../model/notices.js';
import { GameStore } from '../store/game.store.js';
import type { Outcome } from '../store/idempotency.js';
import { LogStore } from '../store/log.store.js';
import type { Step, StoredGame } from '../store/stored-game.js';
import { EntryDto } from './entry.dto.js';
import { gameView, type People } from './game-view.js';
import type { GameDto } from './game.dto.js';

/** A game that a caller may see, at the version and through the eyes that they asked for. */
export interface Moment {
  readonly game: StoredGame;
  readonly state: GameState;
  readonly viewpoint: Viewpoint;
}

@Injectable()
export class ViewsService {
  constructor(
    private readonly games: GameStore,
    private readonly log: LogStore,
    private readonly names: Names,
  ) {}

  async open(
    { playerId }: Visitor,
    gameId: string,
    query: ViewRequest & { readonly at?: number | null },
  ): Promise<Moment> {
    const game = await this.games.current(gameId);
    const viewpoint = viewpointOf(game, playerId, query);
    const latest = game.state.version;
    const version = query.at ?? latest;
    if (version > latest) throw invalidInput('at', `the game has only reached version ${latest}.`);
    const state = version === latest ? game.state : (await this.log.stepAt(gameId, version)).state;
    return { game, state, viewpoint };
  }

  async game({ game, state, viewpoint }: Moment): Promise<GameDto> {
    return gameView(game, state, viewpoint, await this.peopleIn(game, state));
  }

  /** The game as it is now, for one who is already known to be allowed to see it. */
  own(game: StoredGame, playerId: string | null): Promise<GameDto> {
    return this.game({ game, state: game.state, viewpoint: ownViewpoint(game, playerId) });
  }

  entry(game: StoredGame, { entry, state }: Step, viewpoint: Viewpoint): EntryDto {
    return new EntryDto(entry, viewpoint.viewer, () => this.game({ game, state, viewpoint }));
  }

  /** The game as a command left it, which for a repeated command may be long ago. */
  momentAfter({ game, step }: Outcome, playerId: string): Moment {
    const then = { ...game, state: step?.state ?? game.state };
    const showsCodes = isMember(then, playerId) && isMember(game, playerId);
    return {
      game,
      state: then.state,
      viewpoint: { viewer: seatIn(then, playerId) ?? 'spectator', showsCodes },
    };
  }

  /** The names behind the ids in a game's log. */
  namesIn(game: StoredGame, ids: readonly string[]): Promise<ReadonlyMap<string, string>> {
    return game.importedBy ? this.games.labels(game.id) : this.names.of(ids);
  }

  async peopleIn(game: StoredGame, state: GameState): Promise<People> {
    const ids = [...peopleOf(state), ...state.invited.map(({ playerId }) => playerId)];
    const names = await this.namesIn(game, ids);
    const nameOf = (id: string): string => names.get(id) ?? NAMELESS;
    const { importedBy } = game;
    if (!importedBy) {
      const named: People['named'] = (id) => ({ id, name: nameOf(id) });
      return { host: named(state.settings.hostId), named };
    }
    // Anyone can write a record, so its people must not pass for the players with those ids.
    const importer = (await this.names.of([importedBy])).get(importedBy) ?? NAMELESS;
    return {
      host: { id: importedBy, name: importer },
      named: (id) => ({ id: `label-${sha256(id).toString('hex', 0, 4)}`, name: nameOf(id) }),
    };
  }
}
