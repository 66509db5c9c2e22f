import { Injectable } from '@nestjs/common';
import { hasHouseRules, matchingRulesets, titleOf } from '../../engine/index.js';
import type { Caller, Visitor } from '../../identity/caller.js';
import { holdsKey } from '../../identity/principal.js';
import { idCursorOf, Page, Pager } from '../../platform/api/index.js';
import { ApiError } from '../../platform/errors.js';
import { requireRuleset } from '../../rulesets/require-ruleset.js';
import { GameDoor } from '../access/game-door.js';
import { CommandsService } from '../commands.service.js';
import { STATUSES } from '../model/game.js';
import { join } from '../model/seating.js';
import { basisOf } from '../model/settings.js';
import { acceptSeat } from '../model/substitutes.js';
import { filedUnder } from '../store/filing.js';
import type { GameDto } from '../views/game.dto.js';
import { ViewsService } from '../views/views.service.js';
import { Admission } from './admission.js';
import { GameCreator } from './game-creator.js';
import type { CreateGameInput, GamesQuery, JoinGameInput } from './lobby.dto.js';
import { playerIdIn } from './search.dto.js';

/** Making, finding and joining games. */
@Injectable()
export class LobbyService {
  constructor(
    private readonly commands: CommandsService,
    private readonly admission: Admission,
    private readonly creator: GameCreator,
    private readonly door: GameDoor,
    private readonly views: ViewsService,
    private readonly pager: Pager,
  ) {}

  create(caller: Caller, input: CreateGameInput): Promise<GameDto> {
    return this.commands.run('create', caller, input, async (key) => {
      const played = basisOf(requireRuleset(input.ruleset), input);
      const players = await this.admission.seatedBy(caller, input.players ?? []);
      if (input.rated && !holdsKey(caller)) {
        const detail = 'Only an application’s key or the queue makes a rated game.';
        throw new ApiError('FORBIDDEN', detail, { field: 'rated' });
      }
      const [tags, rated] = [input.tags ?? [], input.rated ?? false];
      const basis = { ...played, players, tags, rated, usualSeat: 0 };
      return this.creator.create(caller, basis, input, key);
    });
  }

  join(caller: Caller, input: JoinGameInput): Promise<GameDto> {
    return this.commands.run('join', caller, input, (key) =>
      this.admission.joinWithRoom(caller, input.gameId, () =>
        this.door.change(caller, input, 'joinGame', key, ({ game }) => {
          const sitDown = game.state.status === 'playing' ? acceptSeat : join;
          const joined = sitDown(game.state, caller.playerId, input);
          const { ruleset } = game.state.settings;
          if (input.rules === 'any' || !hasHouseRules(ruleset)) return joined;
          const detail = `This table plays ${titleOf(ruleset)}. If your client can draw and play any rules, join with rules set to any.`;
          throw new ApiError('HOUSE_RULES', detail, { field: 'rules' });
        }),
      ),
    );
  }

  async preview(visitor: Visitor, code: string): Promise<GameDto> {
    return this.views.own(await this.door.openByInvite(visitor, code));
  }

  list(visitor: Visitor, query: GamesQuery): Promise<Page<GameDto>> {
    const { status } = query;
    const player = playerIdIn('player', query.player);
    const after = idCursorOf(query);
    const size = this.pager.sizeOf(query);
    const rulesets = matchingRulesets(query).flatMap((it) =>
      query.rules === 'any' ? [filedUnder(it), filedUnder(it, true)] : filedUnder(it),
    );
    return this.views.page(visitor, async () => {
      const filter = { playerId: player, statuses: status ? [status] : STATUSES, rulesets };
      const games = await this.door.lobby(visitor, filter, after, size + 1);
      return Page.of(games, size, ({ id }) => id);
    });
  }
}
