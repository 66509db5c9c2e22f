import { Injectable } from '@nestjs/common';
import { DataSource, type EntityManager } from 'typeorm';
import { AppPlayersService } from '../applications/app-players.service.js';
import { ApplicationRow } from '../applications/application.entity.js';
import type { Caller, Visitor } from '../identity/caller.js';
import { isExternalId } from '../identity/external-ids.js';
import { banned } from '../identity/principals.js';
import { TokenIssuer } from '../identity/token-issuer.js';
import { TokensService } from '../identity/tokens.service.js';
import { limitsOf } from '../platform/application-limits.js';
import { Config } from '../platform/config.js';
import { brokenUnique } from '../platform/database/failures.js';
import { ApiError } from '../platform/errors.js';
import { isId, newId } from '../platform/ids.js';
import { PersonalData } from '../platform/personal-data.js';
import { WallClock } from '../platform/wall-clock.js';
import { message } from '../platform/words/message.js';
import { localeOf } from '../players/locales.js';
import { lockCaller } from '../players/lock-player.js';
import { NAMELESS } from '../players/names.js';
import { PlayerRow } from '../players/player.entity.js';
import type { SignedInDto } from '../players/players.dto.js';
import { LIVING } from '../players/players.service.js';
import { nameIn, standInName } from './claimed-names.js';
import type { IdClaims } from './id-tokens.js';
import { Providers } from './providers.js';
import { refusedToken } from './refusals.js';
import type { SignInInput } from './sign-in.dto.js';

const UNLINKED = { oidcIssuer: null, oidcSubject: null };

type Account = Readonly<Record<keyof typeof UNLINKED, string>>;

/** The players that ID tokens sign in. Each is known by an issuer and a subject, and never by an address. */
@Injectable()
export class OidcAccounts {
  constructor(
    private readonly source: DataSource,
    private readonly config: Config,
    private readonly providers: Providers,
    private readonly appPlayers: AppPlayersService,
    private readonly issuer: TokenIssuer,
    private readonly tokens: TokensService,
    private readonly clock: WallClock,
    personalData: PersonalData,
  ) {
    // A thief may have linked an account of their own.
    personalData.keep([], ({ manager, playerId }) => manager.update(PlayerRow, playerId, UNLINKED));
  }

  async signIn(visitor: Visitor, idToken: string, input: SignInInput): Promise<SignedInDto> {
    const { applicationId = null, label = null, idempotencyKey } = input;
    const { id, name, bot } =
      applicationId === null
        ? await this.ownPlayer(visitor, idToken, input)
        : await this.playerOf(applicationId, visitor, idToken, input);
    const request = { asked: ['sign in', id, label], idempotencyKey, label };
    const { playerId, ...issued } = await this.issuer.issue(request, async (manager) => {
      const lock = { mode: 'for_no_key_update' } as const;
      const row = await manager.findOne(PlayerRow, { where: { id, ...LIVING }, lock });
      // A deletion or a reset may have come since the player was found.
      if (!row || !(row.oidcSubject ?? row.externalId)) throw refusedToken('ACCOUNT_CHANGED');
      if (row.banned && !input.evenIfBanned) throw banned();
      return id;
    });
    await this.tokens.revokeSurplus(playerId);
    return { id, name: name ?? NAMELESS, bot, ...issued };
  }

  async unlink(playerId: string): Promise<void> {
    await this.source.manager.update(PlayerRow, playerId, UNLINKED);
  }

  private async ownPlayer(visitor: Visitor, token: string, input: SignInInput): Promise<PlayerRow> {
    if (visitor.application) throw new ApiError('FORBIDDEN', message('player.ofApplication'));
    const { provider, clientId } = await this.providers.own();
    const claims = await provider.verify(token, clientId);
    const account = { oidcIssuer: claims.iss, oidcSubject: claims.sub };
    const { manager } = this.source;

    if (visitor.credential) await manager.transaction((it) => link(it, visitor as Caller, account));
    else {
      const made = { id: newId(), createdAt: this.clock.date(), ...account };
      const row = { ...made, ...newcomerOf(claims, visitor, input) };
      await manager.createQueryBuilder().insert().into(PlayerRow).values(row).orIgnore().execute();
    }
    const player = await manager.findOneBy(PlayerRow, account);
    if (!player) throw refusedToken('ACCOUNT_CHANGED');
    return player;
  }

  private async playerOf(
    id: string,
    visitor: Visitor,
    token: string,
    input: SignInInput,
  ): Promise<PlayerRow> {
    const row = isId(id) ? await this.source.manager.findOneBy(ApplicationRow, { id }) : null;
    if (!row?.oidc) throw refusedToken('NO_PROVIDER');
    const provider = await this.providers.at(row.oidc.issuer);
    const claims = await provider.verify(token, row.oidc.audience);
    if (!isExternalId(claims.sub)) throw refusedToken('BAD_SUBJECT');
    return this.appPlayers.findOrCreate(
      { id, limits: limitsOf(this.config, row.limits) },
      { externalId: claims.sub, ...newcomerOf(claims, visitor, input) },
    );
  }
}

function newcomerOf(
  claims: IdClaims,
  { language }: Visitor,
  { name, locale }: SignInInput,
): { name: string; locale: PlayerRow['locale'] } {
  return { name: name ?? nameIn(claims) ?? standInName(language), locale: localeOf(locale) };
}

/** A link to a provider that the service no longer has gives way. */
async function link(manager: EntityManager, caller: Caller, account: Account): Promise<void> {
  await lockCaller(manager, caller);
  const player = await manager.findOneByOrFail(PlayerRow, { id: caller.playerId });
  if (player.oidcIssuer === account.oidcIssuer && player.oidcSubject !== account.oidcSubject)
    throw new ApiError('LIMIT_REACHED', message('oidc.alreadyLinked'));
  await manager.update(PlayerRow, player.id, account).catch((error: unknown) => {
    throw brokenUnique(error) ? new ApiError('LOGIN_TAKEN', message('oidc.taken')) : error;
  });
}
