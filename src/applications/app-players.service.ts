import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { MoreThan, Repository } from 'typeorm';
import { RemovalService } from '../accounts/removal.service.js';
import { whereTenantOf } from '../identity/tenant.js';
import type { KeyHolder } from '../identity/caller.js';
import { isExternalId } from '../identity/external-ids.js';
import { banned, Principals } from '../identity/principals.js';
import { TokenIssuer } from '../identity/token-issuer.js';
import { TokensService } from '../identity/tokens.service.js';
import { badCursor, Page, type PageQuery, Pager } from '../platform/api/index.js';
import type { LimitedApplication } from '../platform/application-limits.js';
import { ApiError } from '../platform/errors.js';
import { newId } from '../platform/ids.js';
import { WallClock } from '../platform/wall-clock.js';
import { requireSameKind } from '../players/bot-accounts.js';
import { localeOf } from '../players/locales.js';
import { NAMELESS, Names } from '../players/names.js';
import { PlayerRow } from '../players/player.entity.js';
import { LIVING } from '../players/players.service.js';
import {
  type AppPlayerDto,
  type CreateAppPlayerTokenInput,
  type PutAppPlayerInput,
  type ShortLivedTokenDto,
  USUAL_TOKEN_SECONDS,
} from './app-players.dto.js';
import { lockApplication } from './applications.service.js';

/** The players that an application makes for its own users. */
@Injectable()
export class AppPlayersService {
  constructor(
    @InjectRepository(PlayerRow) private readonly rows: Repository<PlayerRow>,
    private readonly names: Names,
    private readonly principals: Principals,
    private readonly issuer: TokenIssuer,
    private readonly tokens: TokensService,
    private readonly removals: RemovalService,
    private readonly pager: Pager,
    private readonly clock: WallClock,
  ) {}

  async put(key: KeyHolder, input: PutAppPlayerInput): Promise<AppPlayerDto> {
    const { name, metadata } = input;
    const row = await this.findOrCreate(key.application, input);
    requireSameKind(row, input.bot);
    const locale = input.locale === undefined ? row.locale : localeOf(input.locale);
    const wanted = { name, locale, metadata: metadata === undefined ? row.metadata : metadata };
    const isSameMetadata = JSON.stringify(wanted.metadata) === JSON.stringify(row.metadata);
    if (name !== row.name || locale !== row.locale || !isSameMetadata) {
      await this.rows.update({ id: row.id, ...LIVING }, wanted);
      this.names.forget(row.id);
      if (locale !== row.locale) this.principals.forgetPlayer(row.id);
    }
    return appPlayerView({ ...row, ...wanted });
  }

  async find(key: KeyHolder, externalId: string): Promise<AppPlayerDto> {
    const row = await this.rows.findOneBy({ ...whereTenantOf(key), externalId });
    if (row) return appPlayerView(row);
    throw new ApiError('NOT_FOUND', 'No player of this application has this external id.');
  }

  /** In the order of their external ids. */
  async page(key: KeyHolder, query: PageQuery): Promise<Page<AppPlayerDto>> {
    if (query.after && !isExternalId(query.after)) throw badCursor();
    const size = this.pager.sizeOf(query);
    const rows = await this.rows.find({
      where: { ...whereTenantOf(key), externalId: MoreThan(query.after ?? '') },
      order: { externalId: 'ASC' },
      take: size + 1,
    });
    return Page.of(rows.map(appPlayerView), size, ({ externalId }) => externalId);
  }

  async delete(key: KeyHolder, externalId: string): Promise<void> {
    await this.removals.deleteUnlessItLiftsBan((await this.find(key, externalId)).id);
  }

  async issueToken(key: KeyHolder, input: CreateAppPlayerTokenInput): Promise<ShortLivedTokenDto> {
    const player = await this.find(key, input.externalId);
    if (player.banned) throw banned();
    const expiresAt = this.clock.date((input.seconds ?? USUAL_TOKEN_SECONDS) * 1000);
    const token = await this.issuer.issueShortLived(player.id, expiresAt);
    await this.tokens.revokeSurplus(player.id);
    return { token, expiresAt };
  }

  /** It changes no player that exists, even one that another request has made meanwhile. */
  async findOrCreate(
    { id, limits }: LimitedApplication,
    { externalId, name, metadata, locale, bot }: PutAppPlayerInput,
  ): Promise<PlayerRow> {
    const ofTenant = { applicationId: id };
    const known = await this.rows.findOneBy({ ...ofTenant, externalId });
    if (known) return known;
    return this.rows.manager.transaction(async (manager) => {
      await lockApplication(manager, id);
      const made = await manager.findOneBy(PlayerRow, { ...ofTenant, externalId });
      if (made) return made;
      const count = await manager.countBy(PlayerRow, { ...ofTenant, externalId: MoreThan('') });
      if (count >= limits.maxPlayers)
        throw new ApiError(
          'LIMIT_REACHED',
          `The application has ${count} players, and may have no more.`,
        );
      const fields = {
        id: newId(),
        ...ofTenant,
        externalId,
        name,
        bot: bot ?? false,
        metadata: metadata ?? null,
      };
      const row = manager.create(PlayerRow, {
        ...fields,
        locale: localeOf(locale),
        banned: false,
        createdAt: this.clock.date(),
      });
      await manager.insert(PlayerRow, row);
      return row;
    });
  }
}

function appPlayerView(row: PlayerRow): AppPlayerDto {
  const { id, name, externalId, metadata, locale, createdAt } = row;
  return {
    id,
    name: name ?? NAMELESS,
    bot: row.bot,
    externalId: externalId ?? '',
    metadata: metadata ?? {},
    locale,
    banned: row.banned,
    createdAt,
  };
}
