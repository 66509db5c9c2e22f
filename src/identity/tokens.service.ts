import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { IsNull, MoreThan, Or, Repository } from 'typeorm';
import { afterCommit } from '../platform/database/after-commit.js';
import { Bus, type Topic } from '../platform/database/bus.js';
import { Sql } from '../platform/database/sql.js';
import { ApiError } from '../platform/errors.js';
import { CleanUps } from '../platform/jobs/clean-ups.js';
import { PersonalData } from '../platform/personal-data.js';
import { WallClock } from '../platform/wall-clock.js';
import { message } from '../platform/words/message.js';
import { OpenStreams } from './open-streams.js';
import { banned, Principals } from './principals.js';
import { TokenRow } from './token.entity.js';
import type { TokenDto } from './tokens.dto.js';

const WITHOUT_RIGHT = `
  SELECT place::int, banned FROM unnest($1::uuid[], $2::uuid[], $3::uuid[])
    WITH ORDINALITY AS open (player_id, owner_id, token_id, place)
  JOIN players ON players.id = open.player_id
  WHERE banned OR name IS NULL
    OR NOT EXISTS (SELECT FROM tokens WHERE (tokens.player_id, tokens.id) = (owner_id, token_id))`;

/** A page that asks for one whenever it loads must never be refused, so the oldest gives way. */
const MOST_TOKENS = 100;

export function revoked(): ApiError {
  return new ApiError('UNAUTHENTICATED', message('token.revoked'));
}

/** Lists tokens and keys, and ends them along with their streams, on every instance. */
@Injectable()
export class TokensService {
  private readonly revocations: Topic<Pick<TokenRow, 'id' | 'hash'>>;
  private readonly exclusions: Topic<{ playerId: string; isBanned: boolean }>;

  constructor(
    @InjectRepository(TokenRow) private readonly tokens: Repository<TokenRow>,
    bus: Bus,
    cleanUps: CleanUps,
    personalData: PersonalData,
    private readonly sql: Sql,
    private readonly streams: OpenStreams,
    private readonly principals: Principals,
    private readonly clock: WallClock,
  ) {
    this.revocations = bus.topic('revoked', ({ id, hash }) => {
      principals.forgetToken(hash);
      streams.closeAllOf(id, revoked());
    });
    this.exclusions = bus.topic('shut out', ({ playerId, isBanned }) =>
      streams.closeAllOf(playerId, isBanned ? banned() : revoked()),
    );
    bus.onResync('check the tokens of open streams', () => this.closeOrphanedStreams());
    cleanUps.add('expired tokens', { table: 'tokens', where: 'expires_at < clock.now' });
    personalData.register({
      table: 'tokens',
      exported: async (playerId, { tokenId }) => ({ tokens: await this.list(playerId, tokenId) }),
      onReset: ({ manager, playerId }) => this.revoke(playerId, () => true, manager),
    });
  }

  /** Oldest first. `currentId` is the token of the request. */
  async list(playerId: string, currentId: string | null = null): Promise<TokenDto[]> {
    const rows = await this.tokens.find({
      where: { playerId, expiresAt: Or(IsNull(), MoreThan(this.clock.date())) },
      order: { id: 'ASC' },
    });
    return rows.map(({ id, label, createdAt, expiresAt }) => ({
      id,
      label,
      current: id === currentId,
      createdAt,
      expiresAt,
    }));
  }

  /** Revokes those of a player's tokens that `isDoomed` picks, and gives their number. */
  async revoke(
    playerId: string,
    isDoomed: (tokenId: string) => boolean,
    manager = this.tokens.manager,
  ): Promise<number> {
    const doomed = (await manager.findBy(TokenRow, { playerId })).filter(({ id }) => isDoomed(id));
    for (const token of doomed) {
      await manager.delete(TokenRow, { playerId, id: token.id });
      afterCommit(manager, () => this.revocations.publish({ id: token.id, hash: token.hash }));
    }
    return doomed.length;
  }

  /** Call it after giving a player a token that a program may ask for again and again. */
  async revokeSurplus(playerId: string): Promise<void> {
    const surplus = (await this.list(playerId)).slice(0, -MOST_TOKENS);
    if (surplus.length > 0) await this.revoke(playerId, (id) => surplus.some((it) => it.id === id));
  }

  /** Makes a ban or a deletion, once it is committed, felt at once. A key's `Act-As` feels it too. */
  shutOut(playerId: string, why: 'banned' | 'deleted'): void {
    this.principals.forgetAll();
    this.exclusions.publish({ playerId, isBanned: why === 'banned' });
  }

  private async closeOrphanedStreams(): Promise<void> {
    const open = this.streams.allOwned();
    if (open.length === 0) return;
    const gone = await this.sql.rows<{ place: number; banned: boolean }>(WITHOUT_RIGHT, [
      open.map((it) => it.playerId),
      open.map((it) => it.ownerId),
      open.map((it) => it.tokenId),
    ]);
    for (const it of gone) open[it.place - 1]?.feed.close(it.banned ? banned() : revoked());
  }
}
