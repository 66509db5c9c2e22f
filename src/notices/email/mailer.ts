import { Injectable } from '@nestjs/common';
import { Config } from '../../platform/config.js';
import { ApiError } from '../../platform/errors.js';
import { Log } from '../../platform/observability/log.js';
import { withinTime } from '../../platform/time-limit.js';

const STEP_MS = 15_000;
const WHOLE_MS = 60_000;
/** Five minutes apart, they last over three days. */
export const MAIL_ATTEMPTS = 1000;

export interface Mail {
  readonly to: string;
  /** Never a player's words. */
  readonly subject: string;
  /** Mail is plain text, so that no name can be markup. */
  readonly paragraphs: readonly string[];
  readonly headers?: Readonly<Record<string, string>>;
}

interface SmtpFailure {
  readonly code?: string;
  readonly command?: string;
  readonly responseCode?: number;
}

/** The way to the mail server. */
@Injectable()
export class Mailer {
  constructor(
    private readonly config: Config,
    private readonly log: Log,
  ) {
    if (config.smtpUrl && !config.publicUrl) log.warn({ missing: 'PUBLIC_URL' }, 'email is off');
  }

  get isOn(): boolean {
    return this.config.smtpUrl !== null && this.config.publicUrl !== null;
  }

  requireOn(): void {
    if (!this.isOn) throw new ApiError('NOT_FOUND', 'This service sends no email.');
  }

  linkTo(page: 'verify' | 'reset' | 'unsubscribe', token: string): string {
    return `${this.config.publicUrl}/email/${page}/${token}`;
  }

  /** Gives false if it should be tried again: for any failure but a recipient refused for good. */
  async send(mail: Mail): Promise<boolean> {
    try {
      await withinTime(
        WHOLE_MS,
        () => this.transmit(mail),
        () => new Error('Too slow'),
      );
      return true;
    } catch (error) {
      // The error's own message may quote the address.
      const { code, command, responseCode = 0 } = error as SmtpFailure;
      this.log.warn({ code, command, responseCode }, 'a mail was not sent');
      return command === 'RCPT TO' && responseCode >= 550;
    }
  }

  private async transmit({ to, subject, paragraphs, headers }: Mail): Promise<void> {
    const { smtpUrl, publicUrl, mailFrom } = this.config;
    const { createTransport } = await import('nodemailer');
    const limits = ['connectionTimeout', 'greetingTimeout', 'socketTimeout', 'dnsTimeout'];
    const url = new URL(smtpUrl ?? '');
    for (const limit of limits) url.searchParams.set(limit, String(STEP_MS));
    await createTransport(url.href).sendMail({
      from: mailFrom ?? {
        name: 'Marbled',
        address: `marbled@${new URL(publicUrl ?? '').hostname}`,
      },
      to: { name: '', address: to },
      subject,
      text: `${paragraphs.join('\n\n')}\n`,
      headers: { 'Auto-Submitted': 'auto-generated', ...headers },
    });
  }
}
