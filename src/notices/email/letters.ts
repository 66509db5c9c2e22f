import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import {
  type EntityManager,
  type FindOptionsWhere,
  IsNull,
  LessThan,
  MoreThan,
  Repository,
} from 'typeorm';
import { hashOf } from '../../identity/token.entity.js';
import { ApiError } from '../../platform/errors.js';
import { newId } from '../../platform/ids.js';
import { mailboxHashOf } from './addresses.js';
import { type LetterKind, LetterRow } from './email.entity.js';

export const HOUR_MS = 60 * 60_000;
export const DAY_MS = 24 * HOUR_MS;

export function deadLink(): ApiError {
  return new ApiError('NOT_FOUND', 'The link is wrong, used or out of date. Ask for a new one.');
}

/** The mails that hold a link: those to be sent, and those whose links still work. */
@Injectable()
export class Letters {
  constructor(@InjectRepository(LetterRow) private readonly rows: Repository<LetterRow>) {}

  /** Requests for one mailbox take turns, so that a limit on it holds on every instance. */
  forMailbox<Result>(
    address: string,
    work: (manager: EntityManager) => Promise<Result>,
  ): Promise<Result> {
    return this.rows.manager.transaction(async (manager) => {
      await manager.query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [
        mailboxHashOf(address),
      ]);
      return work(manager);
    });
  }

  /** Refuses if there are already `most` such letters in the last `spanMs`. */
  async requireRoom(
    manager: EntityManager,
    like: FindOptionsWhere<LetterRow>,
    most: number,
    spanMs: number,
  ): Promise<void> {
    const where = { ...like, createdAt: MoreThan(new Date(Date.now() - spanMs)) };
    const recent = await manager.find(LetterRow, {
      where,
      order: { createdAt: 'DESC' },
      take: most,
    });
    const oldest = recent[most - 1];
    if (!oldest) return;
    const retryAfter = Math.ceil((oldest.createdAt.getTime() + spanMs - Date.now()) / 1000);
    const detail = `Too many mails have been asked for. Try again in ${retryAfter} s.`;
    throw new ApiError('RATE_LIMITED', detail, { retryAfter });
  }

  async add(
    manager: EntityManager,
    letter: Pick<LetterRow, 'kind' | 'mailboxHash' | 'address' | 'playerId'>,
  ): Promise<void> {
    const now = new Date(Date.now());
    await manager.insert(LetterRow, {
      ...letter,
      id: newId(),
      createdAt: now,
      dueAt: now,
      attempts: 0,
    });
  }

  /** The letter whose link has this token, while that works. */
  async opened(
    kind: LetterKind,
    token: string,
  ): Promise<LetterRow & { playerId: string; address: string }> {
    const expiresAt = MoreThan(new Date(Date.now()));
    const letter = await this.rows.findOneBy({ kind, tokenHash: hashOf(token), expiresAt });
    if (!letter?.playerId || !letter.address) throw deadLink();
    return { ...letter, playerId: letter.playerId, address: letter.address };
  }

  /** Ends a player's links and forgets their addresses. The letters still count towards the limits. */
  async withdraw(playerId: string, manager = this.rows.manager): Promise<void> {
    await manager.update(
      LetterRow,
      { playerId },
      { address: null, dueAt: null, tokenHash: null, passwordMark: null },
    );
  }

  async disown(playerId: string): Promise<void> {
    await this.rows.update({ playerId }, { playerId: null });
  }

  async sweep(): Promise<void> {
    const old = { dueAt: IsNull(), createdAt: LessThan(new Date(Date.now() - DAY_MS)) };
    await this.rows.delete([
      { ...old, expiresAt: IsNull() },
      { ...old, expiresAt: LessThan(new Date(Date.now())) },
    ]);
  }
}
