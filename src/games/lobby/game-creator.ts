import { Injectable } from '@nestjs/common';
import { commitmentTo, randomSeed, seedFromText } from '../../decks/fair-chance.js';
import { RULES_VERSION, type Ruleset, type Setup } from '../../engine/index.js';
import { KeyedQueue } from '../../lib/keyed-queue.js';
import { Config } from '../../platform/config.js';
import { ApiError, invalidInput } from '../../platform/errors.js';
import { PlayersService } from '../../players/players.service.js';
import type { Settings } from '../model/events.js';
import type { Invitation } from '../model/game.js';
import { create } from '../model/seating.js';
import { GameWriter } from '../store/game-writer.js';
import type { Outcome } from '../store/idempotency.js';
import { MemberStore } from '../store/member.store.js';
import type { IdempotencyKey } from '../store/stored-game.js';
import type { GameOptionsInput } from './lobby.dto.js';

/** What a new game, a rematch and a fork each settle in their own way. */
export interface GameBasis extends Partial<
  Pick<Settings, 'rulesVersion' | 'dealer' | 'forkOf' | 'forkAt' | 'rematchOf'>
> {
  readonly ruleset: Ruleset;
  readonly hostId: string;
  /** The host's seat, if the input names none. */
  readonly usualSeat: number | null;
  readonly invited?: readonly Invitation[];
  readonly setup?: Setup;
}

/** Makes games. */
@Injectable()
export class GameCreator {
  private readonly queue = new KeyedQueue();

  constructor(
    private readonly config: Config,
    private readonly members: MemberStore,
    private readonly writer: GameWriter,
    private readonly players: PlayersService,
  ) {}

  async create(
    basis: GameBasis,
    options: GameOptionsInput,
    key: IdempotencyKey | null,
  ): Promise<Outcome> {
    if (options.seed && options.entropy)
      throw invalidInput('entropy', 'a game with a chosen seed takes none.');
    const guests = options.invite ?? [];
    await this.requirePlayers(guests, 'invite');
    const newEntry = create({
      settings: settingsOf(basis, options),
      entropy: options.entropy ?? null,
      hostSeat: options.seat === undefined ? basis.usualSeat : options.seat,
      bots: options.bots ?? [],
      invited: basis.invited ?? guests.map((playerId) => ({ playerId, heldSeat: null })),
      setup: basis.setup ?? null,
    });
    return this.withRoom(basis.hostId, null, () => this.writer.create(newEntry, key));
  }

  /** Does what gives a player one more open game, if they have room for it. */
  withRoom(
    playerId: string,
    gameId: string | null,
    enter: () => Promise<Outcome>,
  ): Promise<Outcome> {
    const { rateLimit, maxOpenGames } = this.config;
    if (!rateLimit) return enter();
    return this.queue.run(playerId, async () => {
      if ((await this.members.countOpen(playerId, gameId)) < maxOpenGames) return enter();
      throw new ApiError(
        'LIMIT_REACHED',
        `You have ${maxOpenGames} open games. End or leave one first.`,
      );
    });
  }

  async requirePlayers(ids: readonly string[], field: string): Promise<void> {
    if (ids.length === 0 || (await this.players.living(ids)).length === ids.length) return;
    throw invalidInput(field, 'no player has that id.');
  }
}

function settingsOf(basis: GameBasis, options: GameOptionsInput): Settings {
  const { ruleset, rulesVersion = RULES_VERSION, hostId } = basis;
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
  };
}
