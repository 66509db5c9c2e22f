import type { LinkKind } from './email.entity.js';

export const HOUR_MS = 60 * 60_000;
export const DAY_MS = 24 * HOUR_MS;

interface LinkMail {
  readonly page: 'verify' | 'reset' | 'undo';
  /** From when the mail is sent. */
  readonly lifeMs: number;
  readonly subject: string;
  readonly paragraphs: (url: string, login: string | null) => string[];
}

export const LINK_MAILS: Readonly<Record<LinkKind, LinkMail>> = {
  // It may go to a stranger, so it holds nothing that the player wrote.
  verification: {
    page: 'verify',
    lifeMs: DAY_MS,
    subject: 'Verify your address for Marbled',
    paragraphs: (url) => [
      'To hear of your games at this address, open this link within a day:',
      url,
      'If you did not ask for this, do nothing.',
    ],
  },
  reset: {
    page: 'reset',
    lifeMs: HOUR_MS / 2,
    subject: 'Reset your Marbled password',
    paragraphs: (url, login) => [
      `To choose a new password for the login ${login}, open this link within 30 minutes:`,
      url,
      'If you did not ask for this, do nothing, and your password stays as it is.',
    ],
  },
  undo: {
    page: 'undo',
    lifeMs: 7 * DAY_MS,
    subject: 'Your Marbled address was changed',
    paragraphs: (url) => [
      'This address was replaced or removed in your Marbled account, and gets no more mail.',
      'If you did not do that, open this link within seven days to put it back:',
      url,
      'Then reset your password, which signs out whoever made the change.',
    ],
  },
};
