import { isIPv4 } from 'node:net';
import { Injectable } from '@nestjs/common';
import { MINUTE_MS } from '../../lib/durations.js';
import { FairQueue } from '../../lib/fair-queue.js';
import { Config } from '../../platform/config.js';
import { ApiError } from '../../platform/errors.js';
import type { JobKind } from '../../platform/jobs/job.js';
import { Log } from '../../platform/observability/log.js';
import { Metrics } from '../../platform/observability/metrics.js';
import { withinTime } from '../../platform/time-limit.js';
import { type Language, message } from '../../platform/words/message.js';
import { enhancedCodeOf, isForGood, type SmtpFailure } from './smtp-failures.js';

/** RFC 5321, 4.5.3.2: a client that gives up sooner on the answer to its final dot sends copies. */
const WAITS = {
  // Nodemailer counts the wait for the greeting against this one too.
  connectionTimeout: 5 * MINUTE_MS,
  greetingTimeout: 5 * MINUTE_MS,
  socketTimeout: 10 * MINUTE_MS,
};
const WHOLE_MS = 30 * MINUTE_MS;
/** How long a shutdown waits for a mail that is under way. */
const STOPPING_MS = 5000;
/** Mail servers limit a client's connections. One that has become slow is no longer counted. */
const QUICK_CONNECTIONS = 4;
const SLOW_AFTER_MS = 500;

export interface Mail {
  readonly to: string;
  /** Never a player's words. */
  readonly subject: string;
  /** Mail is plain text, so that no name can be markup. */
  readonly paragraphs: readonly string[];
  readonly language: Language;
  readonly unsubscribeLink?: string;
}

/** The way to the mail server. */
@Injectable()
export class Mailer {
  private readonly connections = new FairQueue(QUICK_CONNECTIONS);

  constructor(
    private readonly config: Config,
    private readonly log: Log,
    private readonly metrics: Metrics,
  ) {
    if (config.smtpUrl && !config.publicUrl) log.warn({ missing: 'PUBLIC_URL' }, 'email is off');
  }

  get isOn(): boolean {
    return this.config.smtpUrl !== null && this.config.publicUrl !== null;
  }

  /** What every kind of job that sends mail has in common. Its attempts last over three days. */
  get jobSettings(): Pick<JobKind<unknown>, 'isOff' | 'share' | 'retries'> {
    return {
      isOff: !this.isOn,
      share: { perLane: 1, inAll: 256 },
      retries: { mostAttempts: 1000, longestWaitMs: 5 * MINUTE_MS },
    };
  }

  requireOn(): void {
    if (!this.isOn) throw new ApiError('NOT_FOUND', message('email.off'));
  }

  /** With no `locale`, the page follows the browser that opens it. */
  linkTo(
    page: 'verify' | 'reset' | 'undo' | 'unsubscribe',
    token: string,
    locale: Language | null,
  ): string {
    return `${this.config.publicUrl}/email/${page}/${token}${locale ? `?lang=${locale}` : ''}`;
  }

  /** Gives `done` if the server took the mail or refused it for good. */
  async send(mail: Mail, stopping: AbortSignal): Promise<'done' | 'failed'> {
    try {
      await this.inTurn(mail.to, () => this.transmit(mail, stopping));
      this.metrics.mails.inc({ outcome: 'sent' });
      return 'done';
    } catch (error) {
      if (stopping.aborted) throw error;
      const failure = error as SmtpFailure;
      const outcome = isForGood(failure) ? 'refused' : 'failed';
      // The server's own words may quote the address.
      const { code, command, responseCode = 0 } = failure;
      const enhancedCode = enhancedCodeOf(failure);
      this.log.warn({ code, command, responseCode, enhancedCode, outcome }, 'a mail was not sent');
      this.metrics.mails.inc({ outcome });
      return outcome === 'refused' ? 'done' : outcome;
    }
  }

  private inTurn(address: string, transmit: () => Promise<void>): Promise<void> {
    return new Promise((resolve, reject) => {
      const sending = (): Promise<void> => transmit().then(resolve, reject);
      this.connections
        .run(address, () => withinTime(SLOW_AFTER_MS, sending, () => new Error('Slow')))
        .catch(() => 'The mail goes on, and only its place is given up.');
    });
  }

  private async transmit(mail: Mail, stopping: AbortSignal): Promise<void> {
    stopping.throwIfAborted();
    const { smtpUrl, publicUrl, mailFrom } = this.config;
    const { createTransport } = await import('nodemailer');
    const { hostname } = new URL(publicUrl ?? '');
    // A container's own name is no domain, and some relays refuse a greeting that has none.
    const name = isIPv4(hostname) ? `[${hostname}]` : hostname.replace('[', '[IPv6:');
    const cutOff = new AbortController();
    const cutOffIn = (ms: number): NodeJS.Timeout => setTimeout(() => cutOff.abort(), ms).unref();
    const [timer, stopSoon] = [cutOffIn(WHOLE_MS), (): void => void cutOffIn(STOPPING_MS)];
    stopping.addEventListener('abort', stopSoon);
    try {
      await createTransport({ url: smtpUrl ?? '', name, ...WAITS }).sendMail({
        from: mailFrom ?? { name: 'Marbled', address: `marbled@${hostname}` },
        to: { name: '', address: mail.to },
        subject: mail.subject,
        text: `${mail.paragraphs.join('\n\n')}\n`,
        headers: {
          'Auto-Submitted': 'auto-generated',
          'Content-Language': mail.language,
          ...(mail.unsubscribeLink && {
            // A prepared header is not folded, which would break some DKIM signers.
            'List-Unsubscribe': { prepared: true, value: `<${mail.unsubscribeLink}>` },
            'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
          }),
        },
        signal: cutOff.signal,
      });
    } finally {
      clearTimeout(timer);
      stopping.removeEventListener('abort', stopSoon);
    }
  }
}
