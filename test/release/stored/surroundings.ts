import { MailServer } from '../../support/mail-server.js';
import { ADMIN_TOKEN } from './features.js';
import { startReceiver } from './receiver.js';

/** What a service sends to, on loopback, and the settings that turn every feature on. */
export async function startSurroundings() {
  const [receiver, mail] = [await startReceiver(), await new MailServer().start()];
  const settings = {
    ...mail.settings,
    ADMIN_TOKEN,
    MAIL_DELAY_SECONDS: '0',
    PUSH_CONTACT: 'mailto:ops@example.com',
    RATE_LIMIT: 'off',
    WEBHOOK_ALLOW_PRIVATE: 'on',
  };
  return { receiver, mail, hookUrl: receiver.url, settings };
}
