import { Injectable } from '@nestjs/common';
import { commitmentTo, randomSeed, seedFromText } from '../../decks/fair-chance.js';
import { hasHouseRules, RULES_VERSION, type Ruleset, rulesOf, type Setup } from '../../engine/index.js';
import { sideOf } from '../../identity/application-line.js';
import type { Identity } from '../../identity/principal.js';
import { invalidInput } from '../../platform/errors.js';
import type { Settings } from '../model/events.js';
import type { Invitation } from '../model/game.js';
import { create, type PlayerSeat } from '../model/seating.js';
import { SHORTEST_QUIET_TURN_SECONDS } from '../model/table-events.js';
import { GameWriter } from '../store/game-writer.js';
import type { Outcome } from '../store/idempotency.js';
import type { IdempotencyKey } from '../store/stored-game.js';
import { Admission } from './admission.js';
import type { GameOptionsInput } from './lobby.dto.js';

/** What a new game, a rematch and a fork each settle in their own way. */
export interface GameBasis extends Partial<
  Pick<Settings, 'rulesVersion' | 'options' | 'dealer' | 'forkOf' | 'forkAt' | 'rematchOf' | 'tags' | 'rated'>
> {
  readonly ruleset: Ruleset;
  /** By default, the caller. */
  readonly hostId?: string;
  /** The caller's seat, if the input names none. */
  readonly usualSeat: number | null;
  readonly players?: readonly PlayerSeat[];
  readonly invited?: readonly Invitation[];
  readonly setup?: Setup;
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
      this.writer.create(newEntry, sideOf(caller), key),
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

export function settingsOf(basis: GameBasis, hostId: string, options: GameOptionsInput): Settings {
  const { ruleset, rulesVersion = RULES_VERSION } = basis;
  const { dealer = null, forkOf = null, forkAt = null, rematchOf = null } = basis;
  const seed = options.seed ? seedFromText(options.seed) : randomSeed();
  return {
    ruleset,
    rulesVersion,
    origin: options.seed ? 'seeded' : forkOf ? 'fork' : 'normal',
    visibility: options.visibility ?? 'private',
    hostId,
    metadata: options.metadata ?? {},
    dealer,
    turnSeconds: options.turnSeconds ?? null,
    onTimeout: options.onTimeout ?? 'bot',
    hints: options.hints ?? false,
    forkOf,
    forkAt,
    rematchOf,
    commitment: commitmentTo(seed),
    seed,
    ...(hasHouseRules(ruleset) && { options: rulesOf(basis).options }),
    ...clocksOf(options),
    ...(basis.tags?.length ? { tags: [...new Set(basis.tags)] } : {}),
    ...(basis.rated ? { rated: true } : {}),
  };
}

/** What is not used is left out of the log. */
export function clocksOf({
  turnSeconds,
  bankSeconds,
  quietTime,
}: Pick<GameOptionsInput, 'turnSeconds' | 'bankSeconds' | 'quietTime'>): Pick<
  Settings,
  'bankSeconds' | 'quietTime'
> {
  if (bankSeconds && !turnSeconds) throw invalidInput('bankSeconds', 'needs turnSeconds.');
  if (quietTime && (turnSeconds ?? 0) < SHORTEST_QUIET_TURN_SECONDS)
    throw invalidInput(
      'quietTime',
      `needs a turnSeconds of ${SHORTEST_QUIET_TURN_SECONDS} or more.`,
    );
  return { ...(bankSeconds ? { bankSeconds } : {}), ...(quietTime ? { quietTime } : {}) };
}
