import { Injectable } from '@nestjs/common';
import DataLoader from 'dataloader';
import { rulesetKey, RULESETS } from '../../engine/index.js';
import { MemberStore, type RulesetRecord } from '../../games/store/member.store.js';
import type { Visitor } from '../../identity/caller.js';
import { Multimap } from '../../lib/multimap.js';
import { RateLimits } from '../../platform/limits.js';
import { Pacer } from '../../platform/pacer.js';
import { PlayersService } from '../../players/players.service.js';
import type { PlayerStatsDto } from './stats.dto.js';

const PLAYERS_AT_ONCE = 200;
const PLAYERS_IN_A_READ = 10;

type Found = PlayerStatsDto | null;

@Injectable()
export class StatsService {
  private readonly loaders = new WeakMap<Visitor, DataLoader<string, Found>>();

  constructor(
    private readonly players: PlayersService,
    private readonly members: MemberStore,
    private readonly pacer: Pacer,
    private readonly limits: RateLimits,
  ) {}

  async of(visitor: Visitor, playerId: string): Promise<PlayerStatsDto> {
    const { id } = await this.players.player(visitor, playerId);
    return statsFrom(await this.members.records([id]));
  }

  /** The players of one answer are looked up together. Null for one whom the caller cannot see. */
  ofOneAmongMany(visitor: Visitor, playerId: string): Promise<Found> {
    let loader = this.loaders.get(visitor);
    if (!loader) {
      loader = new DataLoader((ids) => this.pacer.load(visitor, () => this.ofMany(visitor, ids)), {
        // A subscription is one request for as long as it lasts.
        cache: false,
        maxBatchSize: PLAYERS_AT_ONCE,
        // A long list is resolved a turn at a time, and this turn comes after those.
        batchScheduleFn: (dispatch) => void this.pacer.turn(visitor).then(dispatch),
      });
      this.loaders.set(visitor, loader);
    }
    return loader.load(playerId);
  }

  private async ofMany(visitor: Visitor, ids: readonly string[]): Promise<Found[]> {
    const distinct = [...new Set(ids)];
    await this.limits.chargeReads(visitor, distinct.length / PLAYERS_IN_A_READ);
    const visible = await this.players.visible(visitor, distinct);
    const records = new Multimap<RulesetRecord>();
    for (const record of await this.members.records(visible)) records.add(record.playerId, record);
    const stats = new Map(visible.map((id) => [id, statsFrom([...records.get(id)])]));
    return ids.map((id) => stats.get(id) ?? null);
  }
}

function statsFrom(records: readonly RulesetRecord[]): PlayerStatsDto {
  const total = (count: 'games' | 'wins' | 'captures'): number =>
    records.reduce((sum, it) => sum + it[count], 0);
  const rulesets = RULESETS.flatMap((ruleset) =>
    records
      .filter((it) => it.ruleset === rulesetKey(ruleset))
      .map(({ games, wins, captures }) => ({ ruleset, games, wins, captures })),
  );
  return { games: total('games'), wins: total('wins'), captures: total('captures'), rulesets };
}
