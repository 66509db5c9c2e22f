import { Injectable } from '@nestjs/common';
import { holdsKey, type Identity } from '../../identity/principal.js';
import { KeyedQueue } from '../../lib/keyed-queue.js';
import { Config } from '../../platform/config.js';
import { ApiError, invalidInput } from '../../platform/errors.js';
import { message } from '../../platform/words/message.js';
import { BlocksService } from '../../players/blocks/blocks.service.js';
import { PlayersService } from '../../players/players.service.js';
import type { PlayerSeat } from '../model/seating.js';
import type { Outcome } from '../store/idempotency.js';
import { MemberStore } from '../store/member.store.js';
import type { PlayerSeatInput } from '../seats/seats.dto.js';

/** Who may be brought to a table: by their tenant, their blocks and their open games. */
@Injectable()
export class Admission {
  private readonly queue = new KeyedQueue();

  constructor(
    private readonly config: Config,
    private readonly members: MemberStore,
    private readonly players: PlayersService,
    private readonly blocks: BlocksService,
  ) {}

  async requireInvitable(caller: Identity, ids: readonly string[], field: string): Promise<void> {
    if (ids.length === 0) return;
    if ((await this.players.available(caller, ids)).length < ids.length)
      throw invalidInput(field, message('player.unknownId'));
    const blockers = await this.blocks.blockersOf(caller.playerId);
    if (ids.some((id) => blockers.has(id)))
      throw new ApiError('FORBIDDEN', message('invitation.refused'), { field });
  }

  /** Those of these players whom the caller may invite. */
  async invitable(caller: Identity, ids: readonly string[]): Promise<string[]> {
    const blockers = await this.blocks.blockersOf(caller.playerId);
    return (await this.players.available(caller, ids)).filter((id) => !blockers.has(id));
  }

  /** The players whom an application seats. */
  async seatedBy(caller: Identity, wanted: readonly PlayerSeatInput[]): Promise<PlayerSeat[]> {
    if (wanted.length === 0) return [];
    if (caller.kind !== 'application')
      throw new ApiError('FORBIDDEN', 'Only a key by itself seats players.', { field: 'players' });
    const ids = await this.players.idsOf(
      caller,
      wanted.map((it) => it.externalId),
    );
    const seated = wanted.map(({ seat, externalId }, index) => {
      const playerId = ids.get(externalId);
      if (playerId) return { seat, playerId };
      throw invalidInput(`players[${index}].externalId`, 'no player has it, or they are banned.');
    });
    if (await this.blocks.isAnyAmong([...ids.values()]))
      throw new ApiError('FORBIDDEN', 'One of them has blocked another.', { field: 'players' });
    return seated;
  }

  /** The player whom the caller names to take over a seat beside these others. */
  async substituteFor(
    caller: Identity,
    {
      playerId = null,
      externalId = null,
    }: { readonly playerId?: string | null; readonly externalId?: string | null },
    others: readonly string[],
  ): Promise<string> {
    if (playerId !== null && externalId !== null)
      throw invalidInput('externalId', 'cannot go with playerId.');
    const field = externalId === null ? 'playerId' : 'externalId';
    const id = externalId === null ? playerId : await this.idBehind(caller, externalId);
    if (id === null) throw invalidInput('playerId', message('input.required'));
    await this.requireInvitable(caller, [id], field);
    // One who is invited decides for themselves, and is turned away as they join if they are blocked.
    const shunned = caller.kind === 'application' ? await this.blocks.atOddsWith(id) : [];
    if (others.some((other) => shunned.includes(other)))
      throw new ApiError('FORBIDDEN', 'One of them has blocked another.', { field });
    return id;
  }

  /** For a player whom an application seats in a game that exists. */
  async requireRoomOf(caller: Identity, playerId: string, gameId: string): Promise<void> {
    if (this.config.rateLimit) await this.requireRoom(caller, playerId, gameId);
  }

  /** Makes a game, if its people and their application all have room for one more. */
  makeWithRoom<Made>(
    caller: Identity,
    people: readonly string[],
    make: () => Promise<Made>,
  ): Promise<Made> {
    const { application } = caller;
    if (!this.config.rateLimit) return make();
    const checked = async (): Promise<Made> => {
      for (const id of new Set([...people, application?.id ?? caller.playerId]))
        await this.requireRoom(caller, id, null);
      return make();
    };
    return this.queue.run(caller.playerId, () =>
      application && caller.kind === 'player' ? this.queue.run(application.id, checked) : checked(),
    );
  }

  /** Joins a game, if the player has room for one more. */
  joinWithRoom(caller: Identity, gameId: string, join: () => Promise<Outcome>): Promise<Outcome> {
    if (!this.config.rateLimit || caller.kind === 'application') return join();
    return this.queue.run(caller.playerId, async () => {
      await this.requireRoom(caller, caller.playerId, gameId);
      return join();
    });
  }

  private async idBehind(caller: Identity, externalId: string): Promise<string> {
    if (!holdsKey(caller))
      throw new ApiError('FORBIDDEN', 'Only a key knows external ids.', { field: 'externalId' });
    const id = (await this.players.idsOf(caller, [externalId])).get(externalId);
    if (!id) throw invalidInput('externalId', 'no player has it, or they are banned.');
    return id;
  }

  private async requireRoom(
    { playerId, application }: Identity,
    id: string,
    except: string | null,
  ): Promise<void> {
    const isApplication = id === application?.id;
    const most = isApplication ? application.limits.maxOpenGames : this.config.maxOpenGames;
    if ((await this.members.countOpen(id, except)) < most) return;
    if (!isApplication && id !== playerId) {
      const detail = `Player ${id} has ${most} open games. End or leave one first.`;
      throw new ApiError('LIMIT_REACHED', detail);
    }
    const key = isApplication ? 'game.applicationFull' : 'game.tooManyOpen';
    throw new ApiError('LIMIT_REACHED', message(key, { most }));
  }
}
