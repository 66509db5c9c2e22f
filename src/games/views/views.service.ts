import { Injectable } from '@nestjs/common';
import type { Narrator } from '../../engine/index.js';
import { sharesTenant } from '../../identity/tenant.js';
import type { Visitor } from '../../identity/caller.js';
import type { Principal } from '../../identity/principal.js';
import type { Page } from '../../platform/api/index.js';
import { invalidInput } from '../../platform/errors.js';
import { sha256 } from '../../platform/ids.js';
import { type Payer, RateLimits } from '../../platform/limits.js';
import { Pacer } from '../../platform/pacer.js';
import { WallClock } from '../../platform/wall-clock.js';
import { wordsIn } from '../../platform/words/catalogues.js';
import type { Language } from '../../platform/words/message.js';
import { type NameList, Names, playerIn } from '../../players/names.js';
import { GameDoor } from '../access/game-door.js';
import { type Action, actionsOf } from '../access/rights.js';
import { isFormerPlayer, isItsApplication, isMember } from '../access/roles.js';
import { knownRematchOf } from '../access/table-rights.js';
import { type Viewpoint, viewpointOf, type ViewRequest } from '../access/viewpoint.js';
import { type Visit, visitOf } from '../access/visit.js';
import { type Entry, playerIdsIn } from '../model/events.js';
import { type GameState, hasEnded, seatsAsOf } from '../model/game.js';
import { narratorAt } from '../model/narration.js';
import { GameStore } from '../store/game.store.js';
import type { Outcome } from '../store/idempotency.js';
import { LabelStore } from '../store/label.store.js';
import { LogStore } from '../store/log.store.js';
import type { ListedGame, StoredGame } from '../store/stored-game.js';
import { EntryDto, type EntryExtras, type SharedStep } from './entry.dto.js';
import { gameView, type Moment, type People } from './game-view.js';
import type { GameDto } from './game.dto.js';

/** Showing so many games costs about as much as a request for one. */
const GAMES_IN_A_READ = 10;

@Injectable()
export class ViewsService {
  constructor(
    private readonly door: GameDoor,
    private readonly games: GameStore,
    private readonly log: LogStore,
    private readonly labels: LabelStore,
    private readonly names: Names,
    private readonly pacer: Pacer,
    private readonly limits: RateLimits,
    private readonly clock: WallClock,
  ) {}

  async open(
    visitor: Visitor,
    gameId: string,
    action: Action,
    query: ViewRequest & { readonly at?: number | null },
  ): Promise<Moment> {
    const visit = await this.door.open(visitor, gameId, action, query);
    const [game, viewpoint] = [visit.game, viewpointOf(visit, query)];
    const latest = game.state.version;
    const version = query.at ?? latest;
    if (version > latest) throw invalidInput('at', `the game has only reached version ${latest}.`);
    const isSnapshot = version === query.at;
    if (version === latest) return { game, state: game.state, viewpoint, isSnapshot };
    const { state } = await this.pacer.load(visitor, () => this.log.stepAt(gameId, version));
    return { game, state, viewpoint, isSnapshot };
  }

  async game(moment: Moment): Promise<GameDto> {
    const { game, state, viewpoint } = moment;
    const people = await this.peopleIn(game, state, moment.rematch?.state);
    const visit = await this.door.withCircumstances(viewpoint.visit);
    const showsExternalIds = isItsApplication(game, visit.who.playerId) && !game.importedBy;
    const externalIds = showsExternalIds ? await this.externalIdsAt(state) : undefined;
    return gameView(moment, people, actionsOf(visit), externalIds);
  }

  /** The game as it is now, in the caller's own view. */
  own(visit: Visit): Promise<GameDto> {
    return this.read(presentMomentOf(visit));
  }

  /** As `game`, with what has come of an ended game since. */
  async read(moment: Moment): Promise<GameDto> {
    const { game, viewpoint, isSnapshot } = moment;
    const isOutside =
      viewpoint.visit.who.kind !== 'operator' && !sharesTenant(viewpoint.visit.who, game);
    if (isSnapshot || isOutside || !hasEnded(game.state)) return this.game(moment);
    const visit = await this.door.withCircumstances(viewpoint.visit);
    return this.game({
      ...moment,
      viewpoint: { ...viewpoint, visit },
      rematch: knownRematchOf(visit),
      ratingChanges: await this.games.ratingChangesOf([game]),
    });
  }

  /** Reads a page of games, and shows as it is now each that the caller may see. */
  async page(visitor: Visitor, read: () => Promise<Page<ListedGame>>): Promise<Page<GameDto>> {
    const games = await this.pacer.load(visitor, async () => {
      await this.limits.requireReads(visitor);
      return read();
    });
    await this.chargeFor(visitor, games.nodes.length);
    const seen = games.nodes.flatMap((game) => this.door.openListed(visitor, game, 'game') ?? []);
    const visits = new Map(
      (await this.door.allWithCircumstances(seen)).map((it) => [it.game.id, it]),
    );
    const ratingChanges = await this.games.ratingChangesOf(seen.map(({ game }) => game));
    return games.mapOrDrop(async ({ id }) => {
      const visit = visits.get(id);
      if (!visit) return null;
      await this.pacer.turn(visitor);
      return this.game({
        ...presentMomentOf(visit),
        rematch: knownRematchOf(visit),
        ratingChanges,
      });
    });
  }

  chargeFor(payer: Payer, games: number): Promise<void> {
    return this.limits.chargeReads(payer, games / GAMES_IN_A_READ);
  }

  entry(
    game: StoredGame,
    { entry, state, spectators }: SharedStep,
    viewpoint: Viewpoint,
  ): EntryDto {
    const extras: EntryExtras = {
      game: () => this.game({ game, state, viewpoint }),
      narrator: () => this.narratorOf(game, viewpoint.visit.who.language, [entry], entry.version),
    };
    return new EntryDto(entry, viewpoint.viewer, extras, spectators);
  }

  /** It knows the table as it is now, or before the substitutes who came after a version, and anyone else whom these entries name. */
  async narratorOf(
    game: StoredGame,
    language: Language,
    entries: readonly Entry[] = [],
    version = game.state.version,
  ): Promise<Narrator> {
    const ids = [...idsNamedBy(game.state), ...playerIdsIn(entries)];
    const names = await this.namesIn(game, ids);
    const words = wordsIn(language);
    return narratorAt(
      { ...game.state, seats: seatsAsOf(game.state, version) },
      ids.map((id) => playerIn(names, id)),
      words,
    );
  }

  /** The game as a command left it, which for a repeated command may be long ago. */
  momentAfter({ game, step }: Outcome, who: Principal, text = false): Moment {
    const state = step?.state ?? game.state;
    const gameThen = state === game.state ? game : { ...game, state };
    const then = viewpointOf(visitOf(who, gameThen, this.clock.now()), { text });
    const showsCodes = then.showsCodes && isMember(game, who.playerId);
    const viewer = isFormerPlayer(game, who.playerId) ? 'spectator' : then.viewer;
    return { game, state, viewpoint: { ...then, viewer, showsCodes } };
  }

  /** The names behind the ids in a game's log. */
  namesIn(game: StoredGame, ids: readonly string[]): Promise<NameList> {
    return game.importedBy ? this.labels.of(game.id) : this.names.of(ids);
  }

  private externalIdsAt({ seats }: GameState): Promise<(string | null)[]> {
    return Promise.all(
      seats.map(async ({ playerId }) => playerId && (await this.names.one(playerId)).externalId),
    );
  }

  async peopleIn(game: StoredGame, state: GameState, rematch?: GameState): Promise<People> {
    const ids = [...idsNamedBy(state), ...(rematch ? idsNamedBy(rematch) : [])];
    const names = await this.namesIn(game, ids);
    const { importedBy } = game;
    if (!importedBy) {
      const named: People['named'] = (id) => playerIn(names, id);
      return { host: named(state.settings.hostId), named };
    }
    // Anyone can write a record, so its people must not pass for the players with those ids.
    return {
      host: await this.names.player(importedBy),
      named: (id) => ({ ...playerIn(names, id), id: `label-${sha256(id).toString('hex', 0, 4)}` }),
    };
  }
}

function idsNamedBy({
  settings,
  seats,
  invited,
  substitutions = [],
  corrections = [],
}: GameState): string[] {
  const ids = new Set([settings.hostId]);
  for (const { playerId } of [...seats, ...invited, ...substitutions.map(({ former }) => former)])
    if (playerId) ids.add(playerId);
  for (const { correctorId } of corrections) if (correctorId) ids.add(correctorId);
  return [...ids];
}

function presentMomentOf(visit: Visit): Moment {
  return { game: visit.game, state: visit.game.state, viewpoint: viewpointOf(visit) };
}
