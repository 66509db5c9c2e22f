import { Readable } from 'node:stream';
import { Injectable, StreamableFile } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository } from 'typeorm';
import { ChatService } from '../chat/chat.service.js';
import { STATUSES } from '../games/model/game.js';
import { MemberStore } from '../games/store/member.store.js';
import type { ListedGame } from '../games/store/stored-game.js';
import { ExportService } from '../histories/records/export.service.js';
import type { Visitor } from '../identity/caller.js';
import { Page } from '../platform/api/index.js';
import { isId } from '../platform/ids.js';
import { PersonalData } from '../platform/personal-data.js';
import { PlayerRow } from '../players/player.entity.js';
import { accountView, type PlayerDataDto, type PlayerDataQuery } from './accounts.dto.js';

/** A record may be a megabyte, so few are held at once. */
const GAMES_AT_ONCE = 10;

type DataButLists = Omit<PlayerDataDto, 'messages' | 'games' | 'next'>;

/** Gathers what every feature stores about a player. */
@Injectable()
export class PlayerDataService {
  constructor(
    @InjectRepository(PlayerRow) private readonly players: Repository<PlayerRow>,
    private readonly personalData: PersonalData,
    private readonly chat: ChatService,
    private readonly members: MemberStore,
    private readonly exports: ExportService,
  ) {}

  /** With one page of the messages and then, once those are all given, of the games. */
  async page(asker: Visitor, playerId: string, query: PlayerDataQuery): Promise<PlayerDataDto> {
    const { after = null } = query;
    const isAtGames = after !== null && isId(after);
    const said = isAtGames ? null : await this.chat.writtenBy(playerId, after);
    const data = { ...(await this.allButLists(asker, playerId)), messages: said?.nodes ?? [] };
    if (said?.pageInfo.hasNextPage) return { ...data, games: [], next: said.pageInfo.endCursor };
    const games = await this.gamesBefore(playerId, isAtGames ? after : null);
    const records = await games.mapOrDrop((it) => this.exports.recordOfListed(asker, it));
    const { hasNextPage, endCursor } = games.pageInfo;
    const next = hasNextPage ? endCursor : null;
    return { ...data, games: records.nodes, next };
  }

  /** With all the games, as one JSON document that is written no faster than it is read. */
  async file(asker: Visitor, playerId: string): Promise<StreamableFile> {
    const parts = this.partsOf(asker, playerId, await this.allButLists(asker, playerId));
    const type = 'application/json; charset=utf-8';
    return new StreamableFile(Readable.from(parts, { objectMode: false }), { type });
  }

  private async *partsOf(
    asker: Visitor,
    playerId: string,
    rest: DataButLists,
  ): AsyncGenerator<string> {
    yield `${JSON.stringify(rest).slice(0, -1)},"messages":[`;
    yield* this.messagesOf(playerId);
    yield '],"games":[';
    let [separator, before]: [string, string | null] = ['', null];
    do {
      const games = await this.gamesBefore(playerId, before);
      for (const game of games.nodes) {
        const record = await this.exports.recordOfListed(asker, game);
        if (!record) continue;
        yield separator + record.json;
        separator = ',';
      }
      before = games.pageInfo.hasNextPage ? games.pageInfo.endCursor : null;
    } while (before);
    yield ']}';
  }

  private async *messagesOf(playerId: string): AsyncGenerator<string> {
    let [separator, after]: [string, string | null] = ['', null];
    do {
      const { nodes, pageInfo } = await this.chat.writtenBy(playerId, after);
      if (nodes.length > 0) yield separator + JSON.stringify(nodes).slice(1, -1);
      [separator, after] = [',', pageInfo.hasNextPage ? pageInfo.endCursor : null];
    } while (after);
  }

  private async gamesBefore(playerId: string, before: string | null): Promise<Page<ListedGame>> {
    const filter = { playerId, statuses: STATUSES, limit: GAMES_AT_ONCE + 1 };
    return Page.of(await this.members.newest(filter, before), GAMES_AT_ONCE, ({ id }) => id);
  }

  private async allButLists({ credential }: Visitor, id: string): Promise<DataButLists> {
    const reader = {
      tokenId: credential?.id ?? null,
      isShortLived: Boolean(credential?.expiresAt),
    };
    const account = accountView(await this.players.findOneByOrFail({ id }));
    return { account, ...(await this.personalData.export(id, reader)) } as DataButLists;
  }
}
