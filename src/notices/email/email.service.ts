import { Injectable } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository } from 'typeorm';
import { newSecret } from '../../platform/ids.js';
import { isStorableText } from '../../lib/text.js';
import { lockPlayer } from '../../players/lock-player.js';
import { AlertStore } from '../alerts/alert.store.js';
import { mailboxHashOf } from './addresses.js';
import type { EmailDto, SetEmailInput } from './email.dto.js';
import { EmailRow } from './email.entity.js';
import { DAY_MS, deadLink, Letters } from './letters.js';
import { Mailer } from './mailer.js';
import { EMAIL_CHANNEL } from './notice-mails.js';

const VERIFICATIONS_OF_A_MAILBOX = 3;
const VERIFICATIONS_BY_A_PLAYER = 5;
const NONE: EmailDto = { address: null, verified: false, notices: false, reminders: false };

/** Players' addresses. */
@Injectable()
export class EmailService {
  constructor(
    @InjectRepository(EmailRow) private readonly rows: Repository<EmailRow>,
    private readonly letters: Letters,
    private readonly mailer: Mailer,
    private readonly alerts: AlertStore,
  ) {}

  async view(playerId: string): Promise<EmailDto> {
    const { address, verified, notices, reminders } =
      (await this.rows.findOneBy({ playerId })) ?? NONE;
    return { address, verified, notices, reminders };
  }

  async set(playerId: string, { address, notices, reminders }: SetEmailInput): Promise<EmailDto> {
    this.mailer.requireOn();
    const choices = { notices: notices ?? true, reminders: reminders ?? false };
    await this.letters.forMailbox(address, async (manager) => {
      await lockPlayer(manager, playerId);
      const before = await manager.findOneBy(EmailRow, { playerId });
      if (before?.address === address) {
        await manager.update(EmailRow, { playerId }, choices);
        if (before.verified) return;
      } else {
        const fresh = { address, verified: false, unsubscribeToken: newSecret(24) };
        await manager.upsert(EmailRow, { playerId, ...fresh, ...choices }, ['playerId']);
        await this.letters.withdraw(playerId, manager);
      }
      const [kind, mailboxHash] = ['verification', mailboxHashOf(address)] as const;
      await this.letters.requireRoom(
        manager,
        { kind, playerId },
        VERIFICATIONS_BY_A_PLAYER,
        DAY_MS,
      );
      await this.letters.requireRoom(
        manager,
        { kind, mailboxHash },
        VERIFICATIONS_OF_A_MAILBOX,
        DAY_MS,
      );
      await this.letters.add(manager, { kind, mailboxHash, address, playerId });
    });
    return this.view(playerId);
  }

  async verify(token: string): Promise<void> {
    const { playerId, address } = await this.letters.opened('verification', token);
    const { affected } = await this.rows.update({ playerId, address }, { verified: true });
    if (!affected) throw deadLink();
  }

  async unsubscribe(token: string): Promise<void> {
    if (!isStorableText(token)) throw deadLink();
    const { affected } = await this.rows.update({ unsubscribeToken: token }, { notices: false });
    if (!affected) throw deadLink();
  }

  async remove(playerId: string): Promise<void> {
    await this.rows.delete({ playerId });
    await this.letters.withdraw(playerId);
  }

  async deleteAllOf(playerId: string): Promise<void> {
    await this.remove(playerId);
    await this.letters.disown(playerId);
    await this.alerts.deleteAllOf(EMAIL_CHANNEL, playerId);
  }
}
