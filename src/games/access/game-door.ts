import { Injectable } from '@nestjs/common';
import { tenantOf } from '../../identity/tenant.js';
import type { Principal } from '../../identity/principal.js';
import { nth } from '../../lib/lists.js';
import { ApiError } from '../../platform/errors.js';
import { WallClock } from '../../platform/wall-clock.js';
import { BlocksService } from '../../players/blocks/blocks.service.js';
import { hasEnded, type Status } from '../model/game.js';
import { type Decided, GameWriter } from '../store/game-writer.js';
import { GameStore } from '../store/game.store.js';
import type { Outcome } from '../store/idempotency.js';
import { MemberStore } from '../store/member.store.js';
import { type IdempotencyKey, isReadable, type ListedGame } from '../store/stored-game.js';
import { isAskedToTakeOver, isAtTable, isWaiting } from './conditions.js';
import { type Action, admitted, isAllowed, NO_SUCH_INVITE } from './rights.js';
import { type Presented, type Visit, visitOf } from './visit.js';

const NOBODY_BLOCKS: ReadonlySet<string> = new Set();

/** A request to change a game. Its input may hold an invite code or a version, which the door reads. */
export interface Command extends Presented {
  readonly gameId: string;
}

interface LobbyFilter {
  readonly playerId?: string | null;
  readonly statuses: readonly Status[];
  readonly rulesets: readonly string[];
}

/** The only way from a request to a game. ESLint keeps the stores from whatever else serves a caller. */
@Injectable()
export class GameDoor {
  constructor(
    private readonly games: GameStore,
    private readonly writer: GameWriter,
    private readonly members: MemberStore,
    private readonly blocks: BlocksService,
    private readonly clock: WallClock,
  ) {}

  /** The game as it is now, or the refusal of a caller who may not take this action on it. */
  async open(who: Principal, id: string, action: Action, presented?: Presented): Promise<Visit> {
    const visit = visitOf(who, await this.games.current(id), this.clock.now(), presented);
    const dependsOnMore = action === 'joinGame' || action === 'rematchGame';
    return admitted(dependsOnMore ? await this.withCircumstances(visit) : visit, action);
  }

  async openByInvite(who: Principal, invite: string): Promise<Visit> {
    const game = await this.games.findByInvite(invite);
    if (!game) throw new ApiError(...NO_SUCH_INVITE);
    return admitted(visitOf(who, game, this.clock.now(), { invite }), 'gameByInvite');
  }

  /** The public games that the caller may find, newest first. A block hides an open table both ways. */
  async lobby(
    who: Principal,
    filter: LobbyFilter,
    before: string | null,
    limit: number,
  ): Promise<ListedGame[]> {
    const { playerId, statuses, rulesets } = filter;
    const shunned =
      who.kind === 'player' && who.playerId ? await this.blocks.atOddsWith(who.playerId) : [];
    return playerId
      ? this.members.listed(tenantOf(who), { playerId, statuses, limit }, rulesets, shunned, before)
      : this.games.listed(tenantOf(who), statuses, rulesets, shunned, before, limit);
  }

  /** A game from a list, or null if it is damaged or the caller may not take this action on it. */
  openListed(who: Principal, game: ListedGame, action: Action): Visit | null {
    const visit = isReadable(game) ? visitOf(who, game, this.clock.now()) : null;
    return visit && isAllowed(visit, action) ? visit : null;
  }

  /** Changes a game. The right is judged on the very state that the commit replaces. */
  async change(
    who: Principal,
    command: Command,
    action: Exclude<Action, 'rematchGame'>,
    key: IdempotencyKey | null,
    decide: (visit: Visit) => Decided,
  ): Promise<Outcome> {
    const circumstances =
      action === 'joinGame' ? { blockers: await this.blockersOf(who), rematch: null } : undefined;
    return this.writer.change(command.gameId, key, (game, now) =>
      decide(admitted(visitOf(who, game, now, command, circumstances), action)),
    );
  }

  async withCircumstances(visit: Visit): Promise<Visit> {
    return visit.circumstances ? visit : nth(await this.allWithCircumstances([visit]), 0);
  }

  /** For one caller's visits. It takes at most two queries, and none for a game that the caller is playing or watching. */
  async allWithCircumstances(visits: readonly Visit[]): Promise<Visit[]> {
    const endedOwn = visits.filter((it) => hasEnded(it.game.state) && isAtTable(it));
    const rematches = await this.games.rematchesOf(endedOwn.map(({ game }) => game.id));
    const mightJoin = visits.find(
      (it) =>
        rematches.has(it.game.id) || (isWaiting(it) && it.seat === null) || isAskedToTakeOver(it),
    );
    const blockers = mightJoin ? await this.blockersOf(mightJoin.who) : NOBODY_BLOCKS;
    return visits.map((visit) => ({
      ...visit,
      circumstances: { blockers, rematch: rematches.get(visit.game.id) ?? null },
    }));
  }

  private async blockersOf({ playerId }: Principal): Promise<ReadonlySet<string>> {
    return playerId === null ? NOBODY_BLOCKS : this.blocks.blockersOf(playerId);
  }
}
