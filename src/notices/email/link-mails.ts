import { DAY_MS, HOUR_MS } from '../../lib/durations.js';
import { message, type Words } from '../../platform/words/message.js';
import type { LinkKind } from './email.entity.js';

interface LinkMail {
  readonly page: 'verify' | 'reset' | 'undo';
  /** From when the mail is sent. The catalogues say it too. */
  readonly lifeMs: number;
}

export const LINK_MAILS: Readonly<Record<LinkKind, LinkMail>> = {
  verification: { page: 'verify', lifeMs: DAY_MS },
  reset: { page: 'reset', lifeMs: HOUR_MS / 2 },
  undo: { page: 'undo', lifeMs: 7 * DAY_MS },
};

/** Only a reset names the login. A verification may go to a stranger, so it holds nothing that the player wrote. */
export function linkMailOf(
  kind: LinkKind,
  { url, login }: { readonly url: string; readonly login: string | null },
  words: Words,
): { subject: string; paragraphs: string[] } {
  return {
    subject: words.say(message(`mail.${kind}.subject`)),
    paragraphs: [
      ...(kind === 'undo' ? [words.say(message('mail.undo.before'))] : []),
      words.say(message(`mail.${kind}.open`, { login })),
      url,
      words.say(message(`mail.${kind}.after`)),
    ],
  };
}
