/** What nodemailer tells of a mail that was not sent. */
export interface SmtpFailure {
  /** `EMESSAGE` if the server had been given the whole mail. */
  readonly code?: string;
  readonly command?: string;
  readonly responseCode?: number;
  readonly response?: string;
}

/**
 * The enhanced codes of RFC 3463 that blame the recipient's address, mailbox or domain, or the
 * mail's size or content. 5.1.7 and 5.1.8 blame the sender's address, which is the operator's.
 */
const ABOUT_THIS_MAIL = /^5\.(1\.(?![78]$)\d+|2\.\d+|3\.4|4\.[146]|6\.\d+)$/;
/** How a server that gives no enhanced code says that it does not serve this client. */
const ABOUT_THE_CLIENT = /^53\d|relay|auth/i;

export function enhancedCodeOf({ response = '' }: SmtpFailure): string | undefined {
  return /^\d{3}[ -]([245]\.\d{1,3}\.\d{1,3})\b/.exec(response)?.[1];
}

/** Whether no later attempt can succeed. A refusal that the operator can put right is not for good. */
export function isForGood(failure: SmtpFailure): boolean {
  const { code, command, responseCode = 0, response = '' } = failure;
  const isAfterContent = code === 'EMESSAGE';
  if (responseCode < 500 || !(command === 'RCPT TO' || isAfterContent)) return false;
  const enhanced = enhancedCodeOf(failure) ?? '5.0.0';
  // A filter refuses a mail that it has read with the code by which a relay refuses a client.
  if (enhanced === '5.0.0' || (enhanced === '5.7.1' && isAfterContent))
    return !ABOUT_THE_CLIENT.test(response);
  return ABOUT_THIS_MAIL.test(enhanced);
}
