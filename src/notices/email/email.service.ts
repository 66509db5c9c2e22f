import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import {
  type EntityManager,
  IsNull,
  MoreThan,
  MoreThanOrEqual,
  Not,
  Or,
  Repository,
} from 'typeorm';
import type { Caller } from '../../identity/caller.js';
import { DAY_MS } from '../../lib/durations.js';
import { isStorableText } from '../../lib/text.js';
import { newSecret } from '../../platform/ids.js';
import { PersonalData } from '../../platform/personal-data.js';
import { WallClock } from '../../platform/wall-clock.js';
import { lockCaller, lockPlayer } from '../../players/lock-player.js';
import { mailboxHashOf } from './addresses.js';
import type { EmailDto, SetEmailInput } from './email.dto.js';
import { EmailRow, type LinkKind, MailedLinkRow } from './email.entity.js';
import { deadLink, type Link, MailedLinks } from './mailed-links.js';
import { Mailer } from './mailer.js';

const VERIFICATIONS_OF_A_MAILBOX = 3;
const VERIFICATIONS_BY_A_PLAYER = 5;
const NONE = {
  address: null,
  verified: false,
  pendingAddress: null,
  notices: false,
  reminders: false,
};
/** No token, and no later address, can end the link by which an earlier address is put back. */
const ALL_BUT_UNDO = Not<LinkKind>('undo');

/** Players' addresses. A verified one goes only with a mail to it, whose link puts it back. */
@Injectable()
export class EmailService {
  constructor(
    @InjectRepository(EmailRow) private readonly rows: Repository<EmailRow>,
    private readonly links: MailedLinks,
    private readonly mailer: Mailer,
    private readonly clock: WallClock,
    personalData: PersonalData,
  ) {
    personalData.register({
      table: 'emails',
      exported: async (id, { isShortLived }) => ({
        email: isShortLived ? null : await this.view(id),
      }),
      // An address that has not just proved its owner may be the thief's.
      onReset: ({ manager, playerId, isByMail }) =>
        isByMail
          ? manager.update(EmailRow, { playerId }, { pendingAddress: null })
          : manager.delete(EmailRow, { playerId }),
    });
    personalData.register({
      table: 'mailed_links',
      exported: ['created_at', 'kind', 'address'],
      erase: async (playerId) => {
        await links.withdraw(rows.manager, { playerId });
        await rows.manager.update(MailedLinkRow, { playerId }, { playerId: null });
      },
      onReset: ({ manager, playerId, isByMail }) =>
        links.withdraw(manager, { playerId, ...(isByMail && { kind: ALL_BUT_UNDO }) }),
    });
  }

  async view(playerId: string): Promise<EmailDto> {
    const { address, verified, pendingAddress, notices, reminders } =
      (await this.rows.findOneBy({ playerId })) ?? NONE;
    return { address, verified, pendingAddress, notices, reminders };
  }

  async set(caller: Caller, { address, notices, reminders }: SetEmailInput): Promise<EmailDto> {
    this.mailer.requireOn();
    const [{ playerId }, kind] = [caller, 'verification'] as const;
    const choices = { notices: notices ?? true, reminders: reminders ?? false };
    await this.links.forMailbox(address, async (manager) => {
      await lockCaller(manager, caller);
      const before = await manager.findOneBy(EmailRow, { playerId });
      await this.links.withdraw(manager, { playerId, kind, address: Not(address) });
      if (before?.verified) {
        const pendingAddress = address === before.address ? null : address;
        await manager.update(EmailRow, { playerId }, { ...choices, pendingAddress });
        if (!pendingAddress) return;
      } else await this.put(manager, { playerId, address, verified: false, ...choices });

      const mailboxHash = mailboxHashOf(address);
      await this.links.requireRoom(manager, { kind, playerId }, VERIFICATIONS_BY_A_PLAYER, DAY_MS);
      await this.links.requireRoom(
        manager,
        { kind, mailboxHash },
        VERIFICATIONS_OF_A_MAILBOX,
        DAY_MS,
      );
      await this.links.send(manager, { kind, playerId, address });
    });
    return this.view(playerId);
  }

  verify(token: string): Promise<void> {
    return this.following('verification', token, async (manager, { playerId, address }, before) => {
      if (!before || ![before.address, before.pendingAddress].includes(address)) throw deadLink();
      if (before.verified && before.address === address) return;
      const expiresAt = Or(IsNull(), MoreThan(this.clock.date()));
      const undo = await manager.findOneBy(MailedLinkRow, {
        kind: 'undo',
        playerId,
        address,
        expiresAt,
      });
      // Going back to an address is undoing the change, which leaves the other no way back.
      if (undo) await this.withdrawSince(manager, { ...undo, playerId });
      else await this.tellOfLoss(manager, before);
      await this.put(manager, { ...before, address, verified: true });
    });
  }

  undo(token: string): Promise<void> {
    return this.following('undo', token, async (manager, link, before) => {
      const { playerId, address } = link;
      await this.withdrawSince(manager, link);
      const { notices = true, reminders = false } = before ?? {};
      await this.put(manager, { playerId, address, verified: true, notices, reminders });
    });
  }

  async unsubscribe(token: string): Promise<void> {
    if (!isStorableText(token)) throw deadLink();
    const none = { notices: false, reminders: false };
    if (!(await this.rows.update({ unsubscribeToken: token }, none)).affected) throw deadLink();
  }

  remove(caller: Caller): Promise<void> {
    const { playerId } = caller;
    return this.rows.manager.transaction(async (manager) => {
      await lockCaller(manager, caller);
      await this.links.withdraw(manager, { playerId, kind: 'verification' });
      await this.tellOfLoss(manager, await manager.findOneBy(EmailRow, { playerId }));
      await manager.delete(EmailRow, { playerId });
    });
  }

  /** Acts on a link with its player locked, so that the link and the address stay as they were read. */
  private async following(
    kind: LinkKind,
    token: string,
    act: (manager: EntityManager, link: Link, email: EmailRow | null) => Promise<void>,
  ): Promise<void> {
    const { playerId } = await this.links.opened(kind, token);
    await this.rows.manager.transaction(async (manager) => {
      await lockPlayer(manager, playerId);
      const link = await this.links.opened(kind, token, manager);
      await act(manager, link, await manager.findOneBy(EmailRow, { playerId }));
    });
  }

  private async put(
    manager: EntityManager,
    email: Omit<EmailRow, 'pendingAddress' | 'unsubscribeToken'>,
  ): Promise<void> {
    const row = { ...email, pendingAddress: null, unsubscribeToken: newSecret(24) };
    await manager.upsert(EmailRow, row, ['playerId']);
  }

  private async tellOfLoss(manager: EntityManager, lost: EmailRow | null): Promise<void> {
    if (!lost?.verified) return;
    const { playerId, address } = lost;
    await this.links.withdraw(manager, { playerId, address, kind: ALL_BUT_UNDO });
    await this.links.send(manager, { kind: 'undo', playerId, address });
  }

  /** The earlier of two addresses wins: undoing a change ends every link that was made after it. */
  private withdrawSince(
    manager: EntityManager,
    { playerId, createdAt }: Pick<Link, 'playerId' | 'createdAt'>,
  ): Promise<void> {
    return this.links.withdraw(manager, { playerId, createdAt: MoreThanOrEqual(createdAt) });
  }
}
