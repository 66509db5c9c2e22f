import { Injectable } from '@nestjs/common';
import type { AuditAction } from '../audit/audit.dto.js';
import { AuditLog } from '../audit/audit-log.js';
import { endByOperator } from '../games/model/hosting.js';
import { type Decision, GameWriter } from '../games/store/game-writer.js';
import { GameStore } from '../games/store/game.store.js';
import type { GameDto } from '../games/views/game.dto.js';
import { ViewsService } from '../games/views/views.service.js';

/** What the operator does to games. Each is shown as a spectator sees it, with no codes. */
@Injectable()
export class AdminGamesService {
  constructor(
    private readonly games: GameStore,
    private readonly writer: GameWriter,
    private readonly views: ViewsService,
    private readonly audit: AuditLog,
  ) {}

  async find(id: string): Promise<GameDto> {
    return this.views.own(await this.games.current(id), null);
  }

  end(id: string): Promise<GameDto> {
    return this.change('game-ended', id, ({ state }) => endByOperator(state));
  }

  setHidden(id: string, hidden: boolean): Promise<GameDto> {
    return this.change(hidden ? 'game-hidden' : 'game-shown', id, () => ({ amend: { hidden } }));
  }

  private async change(action: AuditAction, id: string, decide: Decision): Promise<GameDto> {
    await this.games.current(id);
    const { game } = await this.audit.record(action, id, {}, () =>
      this.writer.change(id, null, decide),
    );
    return this.views.own(game, null);
  }
}
