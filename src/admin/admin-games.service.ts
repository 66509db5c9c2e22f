import { Injectable } from '@nestjs/common';
import type { AuditAction } from '../audit/audit.dto.js';
import { AuditLog } from '../audit/audit-log.js';
import { GameDoor } from '../games/access/game-door.js';
import type { Visit } from '../games/access/visit.js';
import { correct, type CorrectionRequest } from '../games/model/corrections.js';
import { endByOperator } from '../games/model/hosting.js';
import type { Decided } from '../games/store/game-writer.js';
import type { GameDto } from '../games/views/game.dto.js';
import { ViewsService } from '../games/views/views.service.js';
import { OPERATOR } from '../identity/principal.js';

/** What the operator does to games. Each is shown as a spectator sees it, with no codes. */
@Injectable()
export class AdminGamesService {
  constructor(
    private readonly door: GameDoor,
    private readonly views: ViewsService,
    private readonly audit: AuditLog,
  ) {}

  async find(id: string): Promise<GameDto> {
    return this.views.own(await this.door.open(OPERATOR, id, 'adminGame'));
  }

  end(id: string): Promise<GameDto> {
    return this.change('game-ended', id, 'adminEndGame', ({ game }) => endByOperator(game.state));
  }

  correct(id: string, request: CorrectionRequest): Promise<GameDto> {
    const decide = ({ game }: Visit): Decided => correct(game.state, request, null);
    return this.change('result-corrected', id, 'adminCorrectResult', decide, request);
  }

  setHidden(id: string, hidden: boolean): Promise<GameDto> {
    return this.change(hidden ? 'game-hidden' : 'game-shown', id, 'adminHideGame', () => ({
      amend: { hidden },
    }));
  }

  private async change(
    audited: AuditAction,
    gameId: string,
    action: 'adminEndGame' | 'adminCorrectResult' | 'adminHideGame',
    decide: (visit: Visit) => Decided,
    details: object = {},
  ): Promise<GameDto> {
    await this.door.open(OPERATOR, gameId, action);
    const outcome = await this.audit.record(audited, gameId, details, () =>
      this.door.change(OPERATOR, { gameId }, action, null, decide),
    );
    return this.views.read(this.views.momentAfter(outcome, OPERATOR));
  }
}
