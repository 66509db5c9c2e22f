import { Injectable } from '@nestjs/common';
import { AuditLog } from '../audit/audit-log.js';
import { ChatService } from '../chat/chat.service.js';
import { resign } from '../games/model/absence.js';
import type { NewEntry } from '../games/model/events.js';
import { type GameState, isInvited, seatOf } from '../games/model/game.js';
import { callOff, leave } from '../games/model/seating.js';
import type { Cause } from '../games/model/table-events.js';
import { GameWriter } from '../games/store/game-writer.js';
import { LabelStore } from '../games/store/label.store.js';
import { MemberStore, OPEN_STATUSES } from '../games/store/member.store.js';
import { EmailService } from '../notices/email/email.service.js';
import { PushService } from '../notices/push/push.service.js';
import { WebhooksService } from '../notices/webhooks/webhooks.service.js';
import { BlocksService } from '../players/blocks/blocks.service.js';
import { PlayersService } from '../players/players.service.js';
import { Schedules } from '../players/schedules/schedules.js';
import { QueueService } from '../results/matchmaking/queue.service.js';
import { RatingsService } from '../results/ratings/ratings.service.js';

@Injectable()
export class DeletionService {
  constructor(
    private readonly players: PlayersService,
    private readonly members: MemberStore,
    private readonly labels: LabelStore,
    private readonly writer: GameWriter,
    private readonly webhooks: WebhooksService,
    private readonly emails: EmailService,
    private readonly push: PushService,
    private readonly chat: ChatService,
    private readonly blocks: BlocksService,
    private readonly schedules: Schedules,
    private readonly audit: AuditLog,
    private readonly ratings: RatingsService,
    private readonly queue: QueueService,
  ) {}

  /** The tokens go last, so a deletion that is cut short can be asked for again. */
  async deleteAccount(playerId: string): Promise<void> {
    await this.webhooks.deleteAllOf(playerId);
    await this.deleteAddressesAndTalk(playerId);
    await this.withdrawFromGames(playerId, 'deleted');
    await this.labels.forget(playerId);
    await this.blocks.deleteAllOf(playerId);
    await this.schedules.deleteAllOf(playerId);
    await this.audit.forget(playerId);
    await this.players.erase(playerId);
    await this.queue.deleteAllOf(playerId);
    await this.ratings.deleteAllOf(playerId);
    // Another device may have joined a game or added something in the meantime.
    await this.deleteAddressesAndTalk(playerId);
    await this.withdrawFromGames(playerId, 'deleted');
  }

  /** Leaves the queue, and every open game to go on without the player. */
  async withdrawFromGames(playerId: string, cause: Cause): Promise<void> {
    await this.queue.cancelAllOf(playerId);
    const filter = { playerId, statuses: OPEN_STATUSES, limit: 50 };
    let games = await this.members.newest(filter, null);
    for (let last = games.at(-1); last; last = games.at(-1)) {
      await Promise.all(
        games.map(({ id }) =>
          this.writer.change(id, null, ({ state }) => withdrawal(state, playerId, cause)),
        ),
      );
      games = await this.members.newest(filter, last.id);
    }
  }

  private async deleteAddressesAndTalk(playerId: string): Promise<void> {
    await this.emails.deleteAllOf(playerId);
    await this.push.deleteAllOf(playerId);
    await this.chat.deleteAllOf(playerId);
  }
}

function withdrawal(game: GameState, playerId: string, cause: Cause): NewEntry | null {
  const seat = seatOf(game, playerId);
  if (game.status === 'playing') return seat === null ? null : resign(game, seat, cause);
  if (game.status !== 'waiting') return null;
  if (game.settings.hostId === playerId) return callOff(game, 'cancelled');
  return seat !== null || isInvited(game, playerId) ? leave(game, playerId) : null;
}
