import { Injectable } from '@nestjs/common';
import { faultInSetup, rulesOf, setupOf } from '../engine/index.js';
import { range } from '../engine/lists.js';
import { CommandsService } from '../games/commands.service.js';
import { FoundingService } from '../games/lobby/founding.service.js';
import { requireEnded, seatIn } from '../games/view/access.js';
import type { GameDto } from '../games/view/game.dto.js';
import { ViewsService } from '../games/view/views.service.js';
import type { Caller } from '../platform/api/index.js';
import { invalidInput } from '../platform/errors.js';
import type { ForkGameInput } from './histories.dto.js';

@Injectable()
export class ForkService {
  constructor(
    private readonly commands: CommandsService,
    private readonly founding: FoundingService,
    private readonly views: ViewsService,
  ) {}

  fork(caller: Caller, input: ForkGameInput): Promise<GameDto> {
    return this.commands.run('fork', caller, input, async (key) => {
      const { game, state } = await this.views.open(caller, input.gameId, {
        at: input.at,
        watch: input.watch,
      });
      requireEnded(game);
      const setup = setupOf(state.play);
      if (!setup) throw invalidInput('at', `no seat was on turn at version ${input.at}.`);
      const fault = faultInSetup(rulesOf(state.play), setup);
      if (fault) throw invalidInput('at', fault);

      const { ruleset, rulesVersion } = state.settings;
      const free = range(ruleset.seats).filter(
        (seat) => !input.bots?.some((bot) => bot.seat === seat),
      );
      const usualSeat =
        free.find((seat) => seat === seatIn(game, caller.playerId)) ?? free[0] ?? null;
      const origin = { forkOf: game.id, forkAt: input.at, setup };
      return this.founding.found(
        { ruleset, rulesVersion, hostId: caller.playerId, usualSeat, ...origin },
        input,
        key,
      );
    });
  }
}
