import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { In, IsNull, Not, Repository } from 'typeorm';
import { TokenIssuer } from '../identity/token-issuer.js';
import { TokensService } from '../identity/tokens.service.js';
import { brokenUnique } from '../platform/database/failures.js';
import { ApiError } from '../platform/errors.js';
import { isId, newId } from '../platform/ids.js';
import { consume } from '../platform/limits.js';
import { NAMELESS, Names } from './names.js';
import { hashPassword, isPassword } from './passwords.js';
import { PlayerRow } from './player.entity.js';
import type {
  CredentialsInput,
  MeDto,
  NameInput,
  PlayerDto,
  SignedInDto,
  SignInInput,
} from './players.dto.js';

const LIVING = { name: Not(IsNull()) };

@Injectable()
export class PlayersService {
  /** Guesses at one login's password. No setting lifts this. */
  private readonly guesses = new RateLimiterMemory({ points: 10, duration: 15 * 60 });

  constructor(
    @InjectRepository(PlayerRow) private readonly players: Repository<PlayerRow>,
    private readonly issuer: TokenIssuer,
    private readonly tokens: TokensService,
    private readonly names: Names,
  ) {}

  async register({ name, idempotencyKey }: NameInput): Promise<SignedInDto> {
    const request = { asked: ['register', name], idempotencyKey, label: null };
    const { playerId, ...issued } = await this.issuer.issue(request, async (manager) => {
      const id = newId();
      await manager.insert(PlayerRow, { id, name, createdAt: new Date() });
      return id;
    });
    return { id: playerId, name, ...issued };
  }

  async player(playerId: string): Promise<PlayerDto> {
    const { id, name } = await this.me(playerId);
    return { id, name };
  }

  async me(id: string): Promise<MeDto> {
    const row = isId(id) && (await this.players.findOneBy({ id, ...LIVING }));
    if (!row) throw new ApiError('NOT_FOUND', 'No player has this id.');
    return { id, name: row.name ?? NAMELESS, login: row.login, createdAt: row.createdAt };
  }

  /** Those of the ids whose players exist and have not deleted their accounts. */
  async living(ids: readonly string[]): Promise<string[]> {
    const rows = await this.players.findBy({ id: In(ids.filter(isId)), ...LIVING });
    return ids.filter((id) => rows.some((row) => row.id === id));
  }

  async rename(id: string, name: string): Promise<MeDto> {
    await this.players.update({ id, ...LIVING }, { name });
    this.names.forget(id);
    return this.me(id);
  }

  async setCredentials(id: string, { login, password }: CredentialsInput): Promise<MeDto> {
    const credentials = { login, passwordHash: await hashPassword(password) };
    await this.players.update({ id, ...LIVING }, credentials).catch((error: unknown) => {
      if (!brokenUnique(error)) throw error;
      throw new ApiError('LOGIN_TAKEN', 'Another player has that login.', { field: 'login' });
    });
    return this.me(id);
  }

  async signIn(input: SignInInput): Promise<SignedInDto> {
    const { login, password, label = null, idempotencyKey } = input;
    await consume(this.guesses, login, 'Too many wrong passwords for this login.');
    const row = await this.players.findOneBy({ login });
    if (!(await isPassword(password, row?.passwordHash ?? null)) || !row) {
      throw new ApiError('UNAUTHENTICATED', 'The login or the password is wrong.');
    }
    await this.guesses.delete(login);
    const request = { asked: ['sign in', row.id, label], idempotencyKey, label };
    const { playerId, ...issued } = await this.issuer.issue(request, () => Promise.resolve(row.id));
    return { id: playerId, name: row.name ?? NAMELESS, ...issued };
  }

  /** Removes all that identifies a player, and leaves the id that logs refer to. */
  async erase(id: string): Promise<void> {
    await this.players.update({ id }, { name: null, login: null, passwordHash: null });
    this.names.forget(id);
    await this.tokens.revoke(id, () => true);
  }
}
