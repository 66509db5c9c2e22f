import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { tenantOf } from '../../identity/tenant.js';
import type { Identity } from '../../identity/principal.js';
import { invalidInput } from '../../platform/errors.js';
import type { Invitation } from '../model/game.js';
import { create, type PlayerSeat } from '../model/seating.js';
import { type Basis, settingsOf } from '../model/settings.js';
import { GameWriter } from '../store/game-writer.js';
import type { Outcome } from '../store/idempotency.js';
import type { IdempotencyKey } from '../store/stored-game.js';
import { Admission } from './admission.js';
import type { GameOptionsInput } from './lobby.dto.js';

/** A game's basis, and who is at its table from the outset. */
export interface GameBasis extends Basis {
  /** By default, the caller. */
  readonly hostId?: string;
  /** The caller's seat, if the input names none. */
  readonly usualSeat: number | null;
  readonly players?: readonly PlayerSeat[];
  readonly invited?: readonly Invitation[];
  /** It runs in the transaction that writes the game, and throws to prevent it. */
  readonly check?: (manager: EntityManager) => Promise<void>;
}

/** Makes games. */
@Injectable()
export class GameCreator {
  constructor(
    private readonly writer: GameWriter,
    private readonly admission: Admission,
  ) {}

  async create(
    caller: Identity,
    basis: GameBasis,
    options: GameOptionsInput,
    key: IdempotencyKey | null,
  ): Promise<Outcome> {
    if (options.seed && options.entropy)
      throw invalidInput('entropy', 'a game with a chosen seed takes none.');
    const guests = options.invite ?? [];
    await this.admission.requireInvitable(caller, guests, 'invite');
    const { hostId = caller.playerId, players = [] } = basis;
    const seat = seatOfMaker(caller, basis, options);
    const newEntry = create({
      settings: settingsOf(basis, hostId, options),
      entropy: options.entropy ?? null,
      maker: seat === null ? null : { seat, playerId: caller.playerId },
      players,
      bots: options.bots ?? [],
      invited: basis.invited ?? guests.map((playerId) => ({ playerId, heldSeat: null })),
      setup: basis.setup ?? null,
    });
    const people = [caller.playerId, hostId, ...players.map(({ playerId }) => playerId)];
    return this.admission.makeWithRoom(caller, people, () =>
      this.writer.create(newEntry, tenantOf(caller), key, basis.check),
    );
  }
}

function seatOfMaker(
  { kind }: Identity,
  basis: GameBasis,
  { seat }: GameOptionsInput,
): number | null {
  if (kind === 'player') return seat === undefined ? basis.usualSeat : seat;
  if (typeof seat === 'number')
    throw invalidInput('seat', 'a key takes none. Send Act-As to play.');
  return null;
}
