import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import {
  ArrayContains,
  type EntityManager,
  type FindOptionsWhere,
  MoreThan,
  Repository,
} from 'typeorm';
import { hashOf } from '../../identity/token.entity.js';
import { ApiError } from '../../platform/errors.js';
import { newId, newSecret } from '../../platform/ids.js';
import { CleanUps } from '../../platform/jobs/clean-ups.js';
import type { Job } from '../../platform/jobs/job.js';
import { Jobs } from '../../platform/jobs/jobs.js';
import { WallClock } from '../../platform/wall-clock.js';
import { wordsIn } from '../../platform/words/catalogues.js';
import { message } from '../../platform/words/message.js';
import type { PlayerRow } from '../../players/player.entity.js';
import { mailboxHashOf } from './addresses.js';
import { type LinkKind, MailedLinkRow } from './email.entity.js';
import { LINK_MAILS, linkMailOf } from './link-mails.js';
import { Mailer } from './mailer.js';

/** Any attempt may have arrived, so the links of the last so many all work. */
const MOST_TOKENS = 50;

const ADD_TOKEN = `
  WITH link AS (
    UPDATE mailed_links SET token_hashes = ($2::text || token_hashes)[1:${MOST_TOKENS}], expires_at = $3
    WHERE id = $1 AND address IS NOT NULL RETURNING player_id
  )
  SELECT login, locale FROM link JOIN players ON id = player_id`;

export type Link = MailedLinkRow & { readonly playerId: string; readonly address: string };
type Links = FindOptionsWhere<MailedLinkRow>;

export function deadLink(): ApiError {
  return new ApiError('NOT_FOUND', message('email.deadLink'));
}

/** Links that prove who reads a mailbox. They were asked for just now, so they wait for no quiet time. */
@Injectable()
export class MailedLinks {
  /** A job's lane is its link's id. */
  private readonly queue = this.jobs.define({
    name: 'link-mail',
    ...this.mailer.jobSettings,
    run: ([job], stopping) => this.mail(job, stopping),
  });

  constructor(
    @InjectRepository(MailedLinkRow) private readonly rows: Repository<MailedLinkRow>,
    private readonly jobs: Jobs,
    private readonly mailer: Mailer,
    private readonly clock: WallClock,
    cleanUps: CleanUps,
  ) {
    cleanUps.add('old links', {
      table: 'mailed_links',
      where: `created_at < clock.now - interval '1 day' AND (expires_at > clock.now) IS NOT TRUE
        AND id::text NOT IN (SELECT lane FROM jobs WHERE kind = 'link-mail')`,
    });
  }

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

  /** Refuses if there are already `most` such links in the last `spanMs`. */
  async requireRoom(
    manager: EntityManager,
    like: Links,
    most: number,
    spanMs: number,
  ): Promise<void> {
    const since = this.clock.date(-spanMs);
    const where = { ...like, createdAt: MoreThan(since) };
    const order = { createdAt: 'DESC' } as const;
    const oldest = (await manager.find(MailedLinkRow, { where, order, take: most }))[most - 1];
    if (!oldest) return;
    const retryAfter = Math.ceil((oldest.createdAt.getTime() - since.getTime()) / 1000);
    const detail = message('rate.mails', { retryAfter });
    throw new ApiError('RATE_LIMITED', detail, { retryAfter });
  }

  async send(
    manager: EntityManager,
    link: Pick<Link, 'playerId' | 'address'> & { kind: LinkKind; passwordMark?: string },
  ): Promise<void> {
    const [id, mailboxHash] = [newId(), mailboxHashOf(link.address)];
    await manager.insert(MailedLinkRow, { ...link, id, mailboxHash, createdAt: this.clock.date() });
    await this.queue.add(manager, { owner: link.playerId, lane: id, payload: {} });
  }

  /** The link that has this token, while it works. */
  async opened(kind: LinkKind, token: string, manager = this.rows.manager): Promise<Link> {
    const link = await manager.findOneBy(MailedLinkRow, {
      kind,
      tokenHashes: ArrayContains([hashOf(token)]),
      expiresAt: MoreThan(this.clock.date()),
    });
    if (!link?.playerId || !link.address) throw deadLink();
    return { ...link, playerId: link.playerId, address: link.address };
  }

  /** Ends links and forgets their addresses. They still count towards the limits. */
  async withdraw(manager: EntityManager, which: Links & { playerId: string }): Promise<void> {
    await manager.update(MailedLinkRow, which, {
      address: null,
      tokenHashes: [],
      passwordMark: null,
    });
  }

  private async mail(job: Job<object>, stopping: AbortSignal): Promise<void> {
    const link = await this.rows.findOneBy({ id: job.lane });
    if (!link?.address || link.kind === 'reset-request') return;
    const { page, lifeMs } = LINK_MAILS[link.kind];
    const token = newSecret(32);
    const values = [link.id, hashOf(token), this.clock.date(lifeMs)];
    const [player] = await this.rows.query<Pick<PlayerRow, 'login' | 'locale'>[]>(
      ADD_TOKEN,
      values,
    );
    if (!player) return;
    const [{ login, locale }, words] = [player, wordsIn(player.locale)];
    const content = linkMailOf(
      link.kind,
      { url: this.mailer.linkTo(page, token, locale), login },
      words,
    );
    const mail = { to: link.address, language: words.language, ...content };
    if ((await this.mailer.send(mail, stopping)) === 'failed') job.retry();
  }
}
