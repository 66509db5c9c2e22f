import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository, type SelectQueryBuilder } from 'typeorm';
import { type AccountDto, accountView } from '../accounts/accounts.dto.js';
import { Annulments } from '../accounts/annulments.js';
import { RemovalService } from '../accounts/removal.service.js';
import { AuditLog } from '../audit/audit-log.js';
import { Principals } from '../identity/principals.js';
import { idCursorOf, Page, Pager } from '../platform/api/index.js';
import { ApiError, invalidInput } from '../platform/errors.js';
import { isId, LAST_ID, newId } from '../platform/ids.js';
import { message } from '../platform/words/message.js';
import { localeOf } from '../players/locales.js';
import { PlayerRow } from '../players/player.entity.js';
import { noSuchPlayer, PlayersService } from '../players/players.service.js';
import type { RecoveryCodeDto } from '../players/recovery/recovery.dto.js';
import { RecoveryService } from '../players/recovery/recovery.service.js';
import type {
  CreatePlayerInput,
  FindPlayersQuery,
  NewPlayerDto,
  UpdatePlayerInput,
} from './admin.dto.js';

const MATCHES = `(id::text = lower(:q) OR external_id = :q
  OR strpos(lower(name), lower(:q)) > 0 OR strpos(login, lower(:q)) > 0)`;

/** What the operator does to players, whether or not they belong to an application. */
@Injectable()
export class AdminPlayersService {
  constructor(
    @InjectRepository(PlayerRow) private readonly rows: Repository<PlayerRow>,
    private readonly players: PlayersService,
    private readonly principals: Principals,
    private readonly recovery: RecoveryService,
    private readonly removals: RemovalService,
    private readonly annulments: Annulments,
    private readonly audit: AuditLog,
    private readonly pager: Pager,
  ) {}

  /** Newest first. */
  async search(query: FindPlayersQuery): Promise<Page<AccountDto>> {
    const size = this.pager.sizeOf(query);
    const found = this.people().andWhere('id < :before', { before: idCursorOf(query) ?? LAST_ID });
    if (query.q) found.andWhere(MATCHES, { q: query.q });
    const rows = await found
      .orderBy('id', 'DESC')
      .limit(size + 1)
      .getMany();
    return Page.of(rows.map(accountView), size, ({ id }) => id);
  }

  async find(id: string): Promise<AccountDto> {
    const row = isId(id) && (await this.people().andWhere('id = :id', { id }).getOne());
    if (!row) throw noSuchPlayer();
    return accountView(row);
  }

  async create({ name, locale, ...input }: CreatePlayerInput): Promise<NewPlayerDto> {
    const [id, bot] = [newId(), input.bot ?? false];
    const code = await this.audit.record('player-created', id, { name, ...(bot && { bot }) }, () =>
      this.recovery.makePlayer({ id, name, bot, locale: localeOf(locale) }),
    );
    return { id, name, bot, ...code };
  }

  async update({ id, name, banned, annul }: UpdatePlayerInput): Promise<AccountDto> {
    if (annul && !banned) throw invalidInput('annul', 'needs banned: true.');
    const before = await this.find(id);
    const details = {
      ...(name && { name, formerName: before.name }),
      banned: banned ?? undefined,
      ...(annul && { annul }),
    };
    await this.audit.record('player-updated', id, details, async () => {
      if (name) await this.players.update(id, { name });
      if (typeof banned === 'boolean') await this.setBanned(id, banned);
      if (annul) await this.annulments.annulGamesOf(id);
    });
    return this.find(id);
  }

  async recover(id: string): Promise<RecoveryCodeDto> {
    if ((await this.find(id)).applicationId)
      throw new ApiError('FORBIDDEN', message('player.ofApplication'));
    return this.audit.record('recovery-code-created', id, {}, () => this.recovery.issue(id));
  }

  async delete(id: string): Promise<void> {
    await this.find(id);
    await this.audit.record('player-deleted', id, {}, () => this.removals.deleteAccount(id));
  }

  async export<Data>(id: string, gather: () => Promise<Data>): Promise<Data> {
    await this.find(id);
    return this.audit.record('player-exported', id, {}, gather);
  }

  private async setBanned(id: string, banned: boolean): Promise<void> {
    if (banned) return this.removals.ban(id);
    await this.rows.update({ id }, { banned });
    this.principals.forgetAll();
  }

  /** Leaves out deleted accounts, and the rows that hold applications' names. */
  private people(): SelectQueryBuilder<PlayerRow> {
    return this.rows
      .createQueryBuilder()
      .where('name IS NOT NULL AND id IS DISTINCT FROM application_id');
  }
}
