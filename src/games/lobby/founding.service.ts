import { Injectable } from '@nestjs/common';
import { commitmentTo, randomSeed, seedFromText } from '../../decks/fair-chance.js';
import { type Ruleset, RULES_VERSION, type Setup } from '../../engine/index.js';
import { Config } from '../../platform/config.js';
import { ApiError, invalidInput } from '../../platform/errors.js';
import { Lanes } from '../../platform/lanes.js';
import { PlayersService } from '../../players/players.service.js';
import type { Settings } from '../model/events.js';
import type { Invitation } from '../model/game.js';
import { create } from '../model/seating.js';
import { GameWriter } from '../store/game-writer.js';
import type { Outcome } from '../store/idempotency.js';
import { MemberStore } from '../store/member.store.js';
import type { IdempotencyKey } from '../store/stored-game.js';
import type { TableInput } from './lobby.dto.js';

/** What a new game, a rematch and a fork each settle in their own way. */
export interface Founding extends Partial<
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
export class FoundingService {
  private readonly lanes = new Lanes();

  constructor(
    private readonly config: Config,
    private readonly members: MemberStore,
    private readonly writer: GameWriter,
    private readonly players: PlayersService,
  ) {}

  async found(founding: Founding, table: TableInput, key: IdempotencyKey | null): Promise<Outcome> {
    if (table.seed && table.entropy)
      throw invalidInput('entropy', 'a game with a chosen seed takes none.');
    const guests = table.invite ?? [];
    await this.requirePlayers(guests, 'invite');
    const deed = create({
      settings: settingsOf(founding, table),
      entropy: table.entropy ?? null,
      hostSeat: table.seat === undefined ? founding.usualSeat : table.seat,
      bots: table.bots ?? [],
      invited: founding.invited ?? guests.map((playerId) => ({ playerId, heldSeat: null })),
      setup: founding.setup ?? null,
    });
    return this.withRoom(founding.hostId, null, () => this.writer.create(deed, key));
  }

  /** Does what gives a player one more open game, if they have room for it. */
  withRoom(
    playerId: string,
    gameId: string | null,
    enter: () => Promise<Outcome>,
  ): Promise<Outcome> {
    const { rateLimit, maxOpenGames } = this.config;
    if (!rateLimit) return enter();
    return this.lanes.run(playerId, async () => {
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

function settingsOf(founding: Founding, table: TableInput): Settings {
  const { ruleset, rulesVersion = RULES_VERSION, hostId } = founding;
  const { dealer = null, forkOf = null, forkAt = null, rematchOf = null } = founding;
  const seed = table.seed ? seedFromText(table.seed) : randomSeed();
  return {
    ruleset,
    rulesVersion,
    origin: table.seed ? 'seeded' : forkOf ? 'fork' : 'normal',
    visibility: table.visibility ?? 'private',
    hostId,
    metadata: table.metadata ?? {},
    dealer,
    turnSeconds: table.turnSeconds ?? null,
    onTimeout: table.onTimeout ?? 'bot',
    hints: table.hints ?? false,
    forkOf,
    forkAt,
    rematchOf,
    commitment: commitmentTo(seed),
    seed,
  };
}
