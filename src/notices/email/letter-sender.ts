import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { InjectRepository } from '@nestjs/typeorm';
import { Repository } from 'typeorm';
import { hashOf } from '../../identity/token.entity.js';
import { BackgroundTasks } from '../../platform/background-tasks.js';
import { Sql } from '../../platform/database/sql.js';
import { newSecret } from '../../platform/ids.js';
import { PlayerRow } from '../../players/player.entity.js';
import { CLAIM_MS } from '../alerts/alert.store.js';
import { retryTime } from '../alerts/backoff.js';
import { LetterRow } from './email.entity.js';
import { DAY_MS, HOUR_MS, Letters } from './letters.js';
import { type Mail, MAIL_ATTEMPTS, Mailer } from './mailer.js';

const POLL_MS = 500;
const LETTERS_AT_ONCE = 4;
const RESET_MINUTES = 30;

/** Turns requests into a letter for each account, five at most, and forgets every other address. */
const ANSWER_REQUESTS = `
  WITH asked AS MATERIALIZED (
    SELECT id, address, mailbox_hash FROM letters
    WHERE kind = 'reset-request' AND due_at IS NOT NULL LIMIT 500 FOR UPDATE SKIP LOCKED
  ), answered AS (
    UPDATE letters SET due_at = NULL, address = NULL WHERE id IN (SELECT id FROM asked)
  )
  INSERT INTO letters (id, kind, mailbox_hash, address, player_id, created_at, attempts, due_at)
  SELECT gen_random_uuid(), 'reset', mailbox_hash, address, player_id, $1::timestamptz, 0, $1::timestamptz
  FROM asked, LATERAL (
    SELECT player_id FROM emails JOIN players ON players.id = player_id
    WHERE emails.address = asked.address AND verified AND login IS NOT NULL AND NOT banned
    ORDER BY player_id LIMIT 5
  ) AS owners`;

const CLAIM = `
  UPDATE letters SET due_at = $2 WHERE id = ANY (ARRAY(
    SELECT id FROM letters WHERE due_at <= $1 AND kind <> 'reset-request'
    ORDER BY due_at LIMIT $3 FOR UPDATE SKIP LOCKED
  ))
  RETURNING id, kind, address, player_id AS "playerId", attempts`;

type Claimed = Pick<LetterRow, 'id' | 'kind' | 'attempts'> & { address: string; playerId: string };

/** Sends the mails that hold a link. They were asked for just now, so they wait for no quiet time. */
@Injectable()
export class LetterSender implements OnApplicationBootstrap {
  private sendSoon: (() => void) | undefined;

  constructor(
    @InjectRepository(LetterRow) private readonly rows: Repository<LetterRow>,
    @InjectRepository(PlayerRow) private readonly players: Repository<PlayerRow>,
    private readonly letters: Letters,
    private readonly mailer: Mailer,
    private readonly tasks: BackgroundTasks,
    private readonly sql: Sql,
  ) {}

  onApplicationBootstrap(): void {
    if (!this.mailer.isOn) return;
    this.sendSoon = this.tasks.every('send letters', POLL_MS, () => this.sendDue());
    this.tasks.every('drop old letters', HOUR_MS, () => this.letters.sweep());
  }

  private async sendDue(): Promise<void> {
    const [now, until] = [new Date(Date.now()), new Date(Date.now() + CLAIM_MS)];
    await this.sql.rows(ANSWER_REQUESTS, [now]);
    const claimed = await this.sql.rows<Claimed>(CLAIM, [now, until, LETTERS_AT_ONCE]);
    await Promise.all(claimed.map((letter) => this.send(letter)));
    if (claimed.length === LETTERS_AT_ONCE) this.sendSoon?.();
  }

  private async send({ id, kind, address, playerId, attempts }: Claimed): Promise<void> {
    const token = newSecret(32);
    const { login, passwordHash } = await this.players.findOneByOrFail({ id: playerId });
    const isReset = kind === 'reset';
    // The address is gone from a letter that has been withdrawn.
    const { affected } = await this.rows.update(
      { id, address },
      {
        tokenHash: hashOf(token),
        passwordMark: isReset && passwordHash ? hashOf(passwordHash) : null,
        expiresAt: new Date(Date.now() + (isReset ? RESET_MINUTES * 60_000 : DAY_MS)),
      },
    );
    if (!affected) return;
    const words = isReset ? this.reset(token, login ?? '') : this.verification(token);
    const isDone = await this.mailer.send({ to: address, ...words });
    const dueAt = isDone || attempts + 1 >= MAIL_ATTEMPTS ? null : new Date(retryTime(attempts));
    await this.rows.update({ id, address }, { dueAt, attempts: attempts + 1 });
  }

  /** It may go to a stranger, so it holds nothing that the player wrote. */
  private verification(token: string): Omit<Mail, 'to'> {
    return {
      subject: 'Verify your address for Marbled',
      paragraphs: [
        'To hear of your games at this address, open this link within a day:',
        this.mailer.linkTo('verify', token),
        'If you did not ask for this, do nothing.',
      ],
    };
  }

  private reset(token: string, login: string): Omit<Mail, 'to'> {
    return {
      subject: 'Reset your Marbled password',
      paragraphs: [
        `To choose a new password for the login ${login}, open this link within ${RESET_MINUTES} minutes:`,
        this.mailer.linkTo('reset', token),
        'If you did not ask for this, do nothing, and your password stays as it is.',
      ],
    };
  }
}
