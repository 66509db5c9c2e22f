import { Injectable } from '@nestjs/common';
import { flawMessageOfSetup, rulesOf, setupOf } from '../engine/index.js';
import { CommandsService } from '../games/commands.service.js';
import { GameCreator } from '../games/lobby/game-creator.js';
import type { GameDto } from '../games/views/game.dto.js';
import { ViewsService } from '../games/views/views.service.js';
import type { Caller } from '../identity/caller.js';
import { range } from '../lib/lists.js';
import { invalidInput } from '../platform/errors.js';
import { message } from '../platform/words/message.js';
import type { ForkGameInput } from './histories.dto.js';

@Injectable()
export class ForkService {
  constructor(
    private readonly commands: CommandsService,
    private readonly creator: GameCreator,
    private readonly views: ViewsService,
  ) {}

  fork(caller: Caller, input: ForkGameInput): Promise<GameDto> {
    return this.commands.run('fork', caller, input, async (key) => {
      const { game, state, viewpoint } = await this.views.open(caller, input.gameId, 'forkGame', {
        at: input.at,
        watch: input.watch,
      });
      const setup = setupOf(state.play);
      if (!setup) throw invalidInput('at', message('fork.nobodyOnTurn', { version: input.at }));
      const flaw = flawMessageOfSetup(rulesOf(state.play), setup);
      if (flaw) throw invalidInput('at', flaw);

      const { ruleset, rulesVersion, options } = state.settings;
      const free = range(ruleset.seats).filter(
        (seat) => !input.bots?.some((bot) => bot.seat === seat),
      );
      const usualSeat = free.find((seat) => seat === viewpoint.visit.seat) ?? free[0] ?? null;
      const origin = { forkOf: game.id, forkAt: input.at, setup };
      return this.creator.create(
        caller,
        { ruleset, rulesVersion, options, usualSeat, ...origin },
        input,
        key,
      );
    });
  }
}
