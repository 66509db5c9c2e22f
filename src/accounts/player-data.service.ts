import { Readable } from 'node:stream';
import { Injectable, StreamableFile } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository } from 'typeorm';
import { AuditLog } from '../audit/audit-log.js';
import { STATUSES } from '../games/model/game.js';
import { MemberStore } from '../games/store/member.store.js';
import { isReadable, type ListedGame } from '../games/store/stored-game.js';
import { ExportService } from '../histories/records/export.service.js';
import type { Visitor } from '../identity/caller.js';
import { TokensService } from '../identity/tokens.service.js';
import { WebhooksService } from '../notices/webhooks/webhooks.service.js';
import { idCursorOf, Page } from '../platform/api/index.js';
import { BlocksService } from '../players/blocks/blocks.service.js';
import { PlayerRow } from '../players/player.entity.js';
import { SchedulesService } from '../players/schedules/schedules.service.js';
import { QueueService } from '../results/matchmaking/queue.service.js';
import { RatingsService } from '../results/ratings/ratings.service.js';
import { accountView, type PlayerDataDto, type PlayerDataQuery } from './accounts.dto.js';

/** A record may be a megabyte, so few are held at once. */
const GAMES_AT_ONCE = 10;

type DataButGames = Omit<PlayerDataDto, 'games' | 'next'>;

/** Gathers what every feature stores about a player. */
@Injectable()
export class PlayerDataService {
  constructor(
    @InjectRepository(PlayerRow) private readonly players: Repository<PlayerRow>,
    private readonly tokens: TokensService,
    private readonly webhooks: WebhooksService,
    private readonly blocks: BlocksService,
    private readonly schedules: SchedulesService,
    private readonly audit: AuditLog,
    private readonly ratings: RatingsService,
    private readonly queue: QueueService,
    private readonly members: MemberStore,
    private readonly exports: ExportService,
  ) {}

  /** With one page of the games. */
  async page(asker: Visitor, playerId: string, query: PlayerDataQuery): Promise<PlayerDataDto> {
    const games = await this.gamesBefore(playerId, idCursorOf(query));
    const records = await games.filter(isReadable).map((it) => this.exports.recordOf(asker, it));
    const { hasNextPage, endCursor } = games.pageInfo;
    const next = hasNextPage ? endCursor : null;
    return { ...(await this.allButGames(asker, playerId)), games: records.nodes, next };
  }

  /** With all the games, as one JSON document that is written no faster than it is read. */
  async file(asker: Visitor, playerId: string): Promise<StreamableFile> {
    const parts = this.partsOf(asker, playerId, await this.allButGames(asker, playerId));
    const type = 'application/json; charset=utf-8';
    return new StreamableFile(Readable.from(parts, { objectMode: false }), { type });
  }

  private async *partsOf(
    asker: Visitor,
    playerId: string,
    rest: DataButGames,
  ): AsyncGenerator<string> {
    yield `${JSON.stringify(rest).slice(0, -1)},"games":[`;
    let [separator, before]: [string, string | null] = ['', null];
    do {
      const games = await this.gamesBefore(playerId, before);
      for (const game of games.nodes.filter(isReadable)) {
        yield separator + (await this.exports.recordOf(asker, game)).json;
        separator = ',';
      }
      before = games.pageInfo.hasNextPage ? games.pageInfo.endCursor : null;
    } while (before);
    yield ']}';
  }

  private async gamesBefore(playerId: string, before: string | null): Promise<Page<ListedGame>> {
    const filter = { playerId, statuses: STATUSES, limit: GAMES_AT_ONCE + 1 };
    return Page.of(await this.members.newest(filter, before), GAMES_AT_ONCE, ({ id }) => id);
  }

  private async allButGames({ credential }: Visitor, id: string): Promise<DataButGames> {
    // A short-lived token is shown no webhooks by their own routes, and their URLs may be secret.
    const webhooks = credential?.expiresAt ? [] : await this.webhooks.list(id);
    const deliveries = await Promise.all(webhooks.map((it) => this.webhooks.deliveries(id, it.id)));
    return {
      account: accountView(await this.players.findOneByOrFail({ id })),
      tokens: await this.tokens.list(id, credential?.id),
      webhooks,
      deliveries: deliveries.flat(),
      blocks: await this.blocks.list(id),
      schedule: await this.schedules.view(id),
      ratings: await this.ratings.allOf(id),
      queueTickets: await this.queue.allOf(id),
      moderation: await this.audit.about(id),
    };
  }
}
