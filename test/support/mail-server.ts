import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';

export const PUBLIC_URL = 'https://marbled.example';

/** An SMTP server on loopback that keeps each mail, as `{ to, subject, text, html, headers }`. */
export class MailServer {
  mails = [];
  /** How often it has refused: a connection while `isDown`, or an address that begins `unknown`. */
  turnedAway = 0;
  isDown = false;
  port = 0;
  /** By address, functions that may refuse it or its mail, by giving a reply such as `550 5.1.1 No`. */
  atRecipient = {};
  afterContent = {};
  private server;

  /** What a service needs to send to it. */
  get settings() {
    return { SMTP_URL: `smtp://127.0.0.1:${this.port}`, PUBLIC_URL };
  }

  /** Starts it, or starts it again on the same port. */
  async start() {
    const refusal = (responseCode) => Object.assign(new Error('No'), { responseCode });
    const errorOf = (reply) =>
      reply && Object.assign(new Error(reply.slice(4)), { responseCode: parseInt(reply) });
    this.server = new SMTPServer({
      disabledCommands: ['AUTH', 'STARTTLS'],
      disableReverseLookup: true,
      closeTimeout: 100,
      onConnect: (_session, done) => done(this.isDown && ++this.turnedAway ? refusal(421) : null),
      onRcptTo: ({ address }, _session, done) =>
        done(
          address.startsWith('unknown') && ++this.turnedAway
            ? refusal(550)
            : errorOf(this.atRecipient[address]?.()),
        ),
      onData: async (stream, { envelope, hostNameAppearsAs: greeting }, done) => {
        const raw = String(await buffer(stream));
        const { subject, text, html, headers } = await PostalMime.parse(raw);
        const to = envelope.rcptTo.map(({ address }) => address).join();
        const named = Object.fromEntries(headers.map(({ key, value }) => [key, value]));
        this.mails.push({ to, subject, text, html, headers: named, raw, greeting });
        done(errorOf(await this.afterContent[to]?.()));
      },
    });
    // A service that is killed leaves its connection broken.
    this.server.on('error', () => undefined);
    const listener = this.server.listen(this.port, '127.0.0.1');
    await once(listener, 'listening');
    this.port = listener.address().port;
    return this;
  }

  stop() {
    return new Promise((resolve) => this.server.close(resolve));
  }

  to(address) {
    return this.mails.filter(({ to }) => to === address);
  }

  /** Waits for the first mail to an address, and takes it out of `mails`. */
  async take(address) {
    for (let looks = 0; this.to(address).length === 0; looks++) {
      if (looks > 2000) throw new Error(`No mail came to ${address}`);
      await sleep(20);
    }
    return this.mails.splice(this.mails.indexOf(this.to(address)[0]), 1)[0];
  }

  /** Gives a player a verified address, and returns it. The mail that verified it is not kept. */
  async verify(player, choices = {}) {
    const address = `${player.id}@example.com`;
    await player.ok('put', '/v1/me/email', { address, ...choices });
    await player.ok('post', '/v1/email-verifications', {
      token: tokenIn(await this.take(address)),
    });
    return address;
  }
}

export const pathIn = ({ text }) => /\/email\/\w+\/[\w-]+/.exec(text)[0];
export const tokenIn = (mail) => pathIn(mail).split('/').at(-1);
export const gamesIn = ({ text }) => [...text.matchAll(/#\/games\/([\w-]+)/g)].map(([, id]) => id);

/** A mail server for a suite. Call it before `useService`, whose service `serviceOf` gives. */
export function useMailServer(serviceOf) {
  const server = new MailServer();
  beforeAll(async () => Object.assign(serviceOf().settings, (await server.start()).settings));
  afterServices(() => server.stop());
  return server;
}
