import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { type EntityManager, MoreThan, Repository } from 'typeorm';
import { Principals } from '../identity/principals.js';
import { TokenIssuer } from '../identity/token-issuer.js';
import { hashOf, PREFIXES, TokenRow } from '../identity/token.entity.js';
import { TokensService } from '../identity/tokens.service.js';
import { idCursorOf, Page, type PageQuery, Pager } from '../platform/api/index.js';
import { limitsOf } from '../platform/application-limits.js';
import { Config } from '../platform/config.js';
import { ApiError } from '../platform/errors.js';
import { isId } from '../platform/ids.js';
import { WallClock } from '../platform/wall-clock.js';
import { PlayerRow } from '../players/player.entity.js';
import { PlayersService } from '../players/players.service.js';
import { ApplicationRow } from './application.entity.js';
import type {
  ApplicationDto,
  CreateApplicationInput,
  CreateKeyInput,
  NewApplicationDto,
  NewKeyDto,
  UpdateApplicationInput,
} from './applications.dto.js';

const MOST_KEYS = 10;

const SET_LIMITS =
  'UPDATE applications SET limits = jsonb_strip_nulls(limits || $2::jsonb) WHERE id = $1';

function noSuchApplication(): ApiError {
  return new ApiError('NOT_FOUND', 'No application has this id.');
}

/** Applications themselves, with their keys and limits. */
@Injectable()
export class ApplicationsService {
  constructor(
    @InjectRepository(ApplicationRow) private readonly rows: Repository<ApplicationRow>,
    private readonly config: Config,
    private readonly players: PlayersService,
    private readonly issuer: TokenIssuer,
    private readonly tokens: TokensService,
    private readonly principals: Principals,
    private readonly pager: Pager,
    private readonly clock: WallClock,
  ) {}

  /** A repeat gets the first application, whose id is then not the one given. */
  async create(
    id: string,
    { name, idempotencyKey }: CreateApplicationInput,
  ): Promise<NewApplicationDto> {
    const request = {
      asked: ['application', name],
      idempotencyKey,
      label: null,
      prefix: PREFIXES.key,
    };
    const { playerId, token } = await this.issuer.issue(request, async (manager) => {
      await manager.insert(ApplicationRow, { id, limits: {} });
      await manager.insert(PlayerRow, {
        id,
        name,
        applicationId: id,
        createdAt: this.clock.date(),
      });
      return id;
    });
    return { ...(await this.find(playerId)), key: token };
  }

  async find(id: string): Promise<ApplicationDto> {
    const row = isId(id) && (await this.rows.findOneBy({ id }));
    if (!row) throw noSuchApplication();
    return this.viewOf(row);
  }

  /** Oldest first. */
  async page(query: PageQuery): Promise<Page<ApplicationDto>> {
    const [after, size] = [idCursorOf(query), this.pager.sizeOf(query)];
    const where = after ? { id: MoreThan(after) } : {};
    const rows = await this.rows.find({ where, order: { id: 'ASC' }, take: size + 1 });
    return Page.of(rows, size, ({ id }) => id).map((row) => this.viewOf(row));
  }

  async update({ id, name, limits, oidc }: UpdateApplicationInput): Promise<ApplicationDto> {
    if (name) await this.players.update(id, { name });
    if (oidc !== undefined) await this.rows.update({ id }, { oidc });
    if (limits) {
      await this.rows.query(SET_LIMITS, [id, JSON.stringify(limits)]);
      this.principals.forgetAll();
    }
    return this.find(id);
  }

  async addKey({ id, label = null, idempotencyKey }: CreateKeyInput): Promise<NewKeyDto> {
    const request = { asked: ['key', id, label], idempotencyKey, label, prefix: PREFIXES.key };
    const { token } = await this.issuer.issue(request, async (manager) => {
      await lockApplication(manager, id);
      if ((await manager.countBy(TokenRow, { playerId: id })) < MOST_KEYS) return id;
      throw new ApiError('LIMIT_REACHED', `It has ${MOST_KEYS} keys. Revoke one first.`);
    });
    const row = await this.rows.manager.findOneByOrFail(TokenRow, { hash: hashOf(token) });
    return { id: row.id, label, createdAt: row.createdAt, key: token };
  }

  async revokeKey(id: string, keyId: string): Promise<void> {
    if ((await this.tokens.revoke(id, (it) => it === keyId)) > 0) return;
    throw new ApiError('NOT_FOUND', 'The application has no key with this id.');
  }

  private async viewOf(row: ApplicationRow): Promise<ApplicationDto> {
    const { id, name, createdAt } = await this.players.me(row.id);
    const keys = (await this.tokens.list(id)).map((it) => ({
      id: it.id,
      label: it.label,
      createdAt: it.createdAt,
    }));
    return { id, name, limits: limitsOf(this.config, row.limits), oidc: row.oidc, keys, createdAt };
  }
}

/** Requests that race for the last place under one of its limits take turns here, and with its deletion. */
export async function lockApplication(manager: EntityManager, id: string): Promise<void> {
  const text = 'SELECT FROM applications WHERE id = $1 FOR UPDATE';
  if ((await manager.query<object[]>(text, [id])).length === 0) throw noSuchApplication();
}
