import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { In, IsNull, Not, Repository } from 'typeorm';
import { whereTenantOf } from '../identity/tenant.js';
import type { Identity, Principal } from '../identity/principal.js';
import { banned, Principals } from '../identity/principals.js';
import { TokenIssuer } from '../identity/token-issuer.js';
import { TokensService } from '../identity/tokens.service.js';
import { brokenUnique } from '../platform/database/failures.js';
import { ApiError } from '../platform/errors.js';
import { Guesses } from '../platform/guesses.js';
import { isId, newId } from '../platform/ids.js';
import { WallClock } from '../platform/wall-clock.js';
import { message } from '../platform/words/message.js';
import { requireSameKind } from './bot-accounts.js';
import { localeOf } from './locales.js';
import { lockCaller, lockPlayer } from './lock-player.js';
import { NAMELESS, Names } from './names.js';
import { hashPassword, isPassword } from './passwords.js';
import { PlayerRow } from './player.entity.js';
import {
  type CredentialsInput,
  type MeDto,
  oidcAccountOf,
  type PlayerDto,
  type RegisterInput,
  type SignedInDto,
  type UpdateMeInput,
} from './players.dto.js';
import { Registration } from './registration.js';

export interface PasswordSignIn {
  readonly login: string;
  readonly password: string;
  readonly label?: string | null;
  readonly evenIfBanned?: boolean | null;
  readonly idempotencyKey?: string | null;
}

export const LIVING = { name: Not(IsNull()) };

/** The same for a player who does not exist and for one who belongs to another tenant. */
export function noSuchPlayer(): ApiError {
  return new ApiError('NOT_FOUND', message('player.notFound'));
}

export function playerView({ id, name, bot }: PlayerRow): PlayerDto {
  return { id, name: name ?? NAMELESS, bot };
}

function wrongPassword(): ApiError {
  return new ApiError('UNAUTHENTICATED', message('login.wrong'));
}

@Injectable()
export class PlayersService {
  constructor(
    @InjectRepository(PlayerRow) private readonly players: Repository<PlayerRow>,
    private readonly issuer: TokenIssuer,
    private readonly tokens: TokensService,
    private readonly names: Names,
    private readonly principals: Principals,
    private readonly registration: Registration,
    private readonly guesses: Guesses,
    private readonly clock: WallClock,
  ) {}

  async register({ name, idempotencyKey, ...input }: RegisterInput): Promise<SignedInDto> {
    const [locale, bot] = [localeOf(input.locale), input.bot ?? false];
    const request = {
      asked: ['register', name, ...(locale ? [locale] : []), ...(bot ? ['bot'] : [])],
      idempotencyKey,
      label: null,
    };
    const refusal = await this.registration.refusalOf(input.invite);
    const { playerId, ...issued } = await this.issuer.issue(request, async (manager) => {
      // Thrown here, so that a repeat gets its first answer even if the table has filled since.
      if (refusal) throw refusal;
      const id = newId();
      await manager.insert(PlayerRow, { id, name, bot, locale, createdAt: this.clock.date() });
      return id;
    });
    return { id: playerId, name, bot, ...issued };
  }

  async player(asker: Principal, id: string): Promise<PlayerDto> {
    const [row] = await this.knownTo(asker, [id]);
    if (!row) throw noSuchPlayer();
    return playerView(row);
  }

  async me(id: string): Promise<MeDto> {
    const row = isId(id) && (await this.players.findOneBy({ id, ...LIVING }));
    if (!row) throw noSuchPlayer();
    const { login, locale, createdAt } = row;
    return { ...playerView(row), login, oidc: oidcAccountOf(row), locale, createdAt };
  }

  /** Those of the ids for which `player` would find one. */
  async visible(asker: Principal, ids: readonly string[]): Promise<string[]> {
    return (await this.knownTo(asker, ids)).map(({ id }) => id);
  }

  /** Those of the ids whose players the asker could sit at a table with. */
  async available(asker: Principal, ids: readonly string[]): Promise<string[]> {
    const rows = await this.knownTo(asker, ids);
    return ids.filter(
      (id) => id !== asker.application?.id && rows.some((row) => row.id === id && !row.banned),
    );
  }

  /** The ids of those of an application's players who may play, by their external ids. */
  async idsOf(key: Principal, externalIds: readonly string[]): Promise<Map<string | null, string>> {
    const where = { ...whereTenantOf(key), externalId: In(externalIds), banned: false };
    return new Map((await this.players.findBy(where)).map((it) => [it.externalId, it.id]));
  }

  async update(id: string, { name, locale, bot }: UpdateMeInput): Promise<MeDto> {
    requireSameKind(await this.names.one(id), bot);
    const changes = {
      ...(name && { name }),
      ...(locale !== undefined && { locale: localeOf(locale) }),
    };
    if (Object.keys(changes).length > 0) await this.players.update({ id, ...LIVING }, changes);
    this.names.forget(id);
    if (locale !== undefined) this.principals.forgetPlayer(id);
    return this.me(id);
  }

  async setCredentials(caller: Identity, input: CredentialsInput): Promise<MeDto> {
    const { playerId: id, application, credential } = caller;
    const { login, password, signOutOthers } = input;
    // Logins are one space for all, and would outlast the application's say.
    if (application) throw new ApiError('FORBIDDEN', message('player.ofApplication'));
    const credentials = { login, passwordHash: await hashPassword(password) };
    const saving = this.players.manager.transaction(async (manager) => {
      await lockCaller(manager, caller);
      await manager.update(PlayerRow, id, credentials);
    });
    await saving.catch((error: unknown) => {
      if (!brokenUnique(error)) throw error;
      throw new ApiError('LOGIN_TAKEN', message('login.taken'), { field: 'login' });
    });
    if (signOutOthers) await this.tokens.revoke(id, (tokenId) => tokenId !== credential.id);
    return this.me(id);
  }

  async signIn(input: PasswordSignIn): Promise<SignedInDto> {
    const { login, password, label = null, idempotencyKey } = input;
    // Counted before it is judged, so that guesses which are sent at once count too.
    await this.guesses.count('rate.passwords', login);
    const row = await this.players.findOneBy({ login });
    const passwordHash = row?.passwordHash ?? null;
    if (!(await isPassword(password, passwordHash)) || !row || !passwordHash) throw wrongPassword();
    await this.forgetGuesses(login);
    if (row.banned && !input.evenIfBanned) throw banned();
    const request = { asked: ['sign in', row.id, label], idempotencyKey, label };
    const { playerId, ...issued } = await this.issuer.issue(request, async (manager) => {
      // The password may have been reset while it was being checked.
      await lockPlayer(manager, row.id);
      if (await manager.existsBy(PlayerRow, { id: row.id, passwordHash })) return row.id;
      throw wrongPassword();
    });
    return { ...playerView(row), id: playerId, ...issued };
  }

  /** One who has reset a password has mostly just guessed at it, and must not be locked out. */
  async forgetGuesses(login: string): Promise<void> {
    await this.guesses.forget('rate.passwords', login);
  }

  /** Every player that a request names by id is found through this. */
  private knownTo(asker: Principal, ids: readonly string[]): Promise<PlayerRow[]> {
    return this.players.findBy({ id: In(ids.filter(isId)), ...LIVING, ...whereTenantOf(asker) });
  }
}
