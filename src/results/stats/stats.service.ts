import { Injectable } from '@nestjs/common';
import { rulesetKey, RULESETS } from '../../engine/index.js';
import { MemberStore } from '../../games/store/member.store.js';
import type { Principal } from '../../identity/principal.js';
import { PlayersService } from '../../players/players.service.js';
import type { PlayerStatsDto } from './stats.dto.js';

@Injectable()
export class StatsService {
  constructor(
    private readonly players: PlayersService,
    private readonly members: MemberStore,
  ) {}

  async of(asker: Principal, playerId: string): Promise<PlayerStatsDto> {
    const records = await this.members.records([(await this.players.player(asker, playerId)).id]);
    const total = (count: 'games' | 'wins' | 'captures'): number =>
      records.reduce((sum, it) => sum + it[count], 0);
    const rulesets = RULESETS.flatMap((ruleset) =>
      records
        .filter((it) => it.ruleset === rulesetKey(ruleset))
        .map(({ games, wins, captures }) => ({ ruleset, games, wins, captures })),
    );
    return { games: total('games'), wins: total('wins'), captures: total('captures'), rulesets };
  }
}
