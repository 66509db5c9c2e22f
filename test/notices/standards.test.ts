import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { Config } from '../../dist/src/platform/config.js';
import { Caller, register, until } from '../support/api.js';
import { ADMIN_TOKEN } from '../support/applications.js';
import { tokenIn } from '../support/mail-server.js';
import { DAY, HOUR, now, travelTo } from '../support/time-travel.js';
import { duel, MINUTE, settled, takeWarnings, useNotifyingService, wait } from './support.js';

const { service, smtp, pushService } = useNotifyingService({ ADMIN_TOKEN });
const nobody = new Caller(service);
const verify = (mail) => nobody.post('/v1/email-verifications', { token: tokenIn(mail) });
const pair = async () => ({ ann: await register(service), bo: await register(service) });

async function counted(series) {
  const headers = { authorization: `Bearer ${ADMIN_TOKEN}` };
  const lines = (await (await fetch(`${service.url}/metrics`, { headers })).text()).split('\n');
  return Number(lines.find((line) => line.startsWith(series))?.slice(series.length));
}

/** A new player and their address, to which a link is sent once `prepare` has seen it. */
async function askForLink(prepare) {
  const player = await register(service);
  const address = `${player.id}@example.com`;
  prepare(address);
  await player.ok('put', '/v1/me/email', { address });
  return address;
}

describe('mail', () => {
  test('waits ten minutes for the answer to its final dot, and nobody else’s waits behind it', async () => {
    const sockets = [];
    const note = ({ socket }) => sockets.push(socket);
    subscribe('net.client.socket', note);
    let answer;
    const answered = new Promise((resolve) => (answer = resolve));
    const slow = [];
    try {
      while (slow.length < 5)
        slow.push(await askForLink((it) => (smtp.afterContent[it] = () => answered)));
      await smtp.take(await askForLink(() => undefined));
      await until(() => slow.every((address) => smtp.to(address).length > 0));
      const waits = sockets.filter((it) => !it.destroyed && it.remotePort === smtp.port);
      expect(waits.filter(({ timeout }) => timeout >= 10 * MINUTE).length).toBeGreaterThanOrEqual(
        5,
      );
      await travelTo(now() + 5 * MINUTE);
    } finally {
      unsubscribe('net.client.socket', note);
      answer();
    }
    await wait(HOUR);
    expect(slow.map((address) => smtp.to(address).length)).toEqual([1, 1, 1, 1, 1]);
  });

  test('that is sent again leaves the link in its first copy working', async () => {
    const replies = ['451 4.3.0 Later'];
    const address = await askForLink((it) => (smtp.afterContent[it] = () => replies.shift()));
    const first = await smtp.take(address);
    await wait(MINUTE);
    const second = await smtp.take(address);
    expect(takeWarnings(service, 'a mail was not sent')).toHaveLength(1);
    expect([(await verify(first)).status, (await verify(second)).status]).toEqual([204, 204]);
  });

  test.each([
    ['atRecipient', '554 5.7.1 Relay access denied', 'tried again'],
    ['atRecipient', '550 relay not permitted', 'tried again'],
    ['atRecipient', '553 5.1.8 Sender address rejected', 'tried again'],
    ['atRecipient', '452 4.2.2 Mailbox full', 'tried again'],
    ['afterContent', '550 5.4.5 Daily sending quota exceeded', 'tried again'],
    ['afterContent', '550 5.7.26 Unauthenticated mail is not accepted', 'tried again'],
    ['atRecipient', '550 5.1.1 No such user', 'dropped'],
    ['atRecipient', '501 5.1.3 Bad address syntax', 'dropped'],
    ['afterContent', '552 5.3.4 Message too big', 'dropped'],
    ['afterContent', '554 5.6.0 Bad content', 'dropped'],
    ['afterContent', '550 5.7.1 Looks like spam', 'dropped'],
    ['afterContent', '554 Transaction failed', 'dropped'],
  ])('that is refused %s with “%s” is %s', async (step, reply, fate) => {
    let attempts = 0;
    await askForLink((it) => (smtp[step][it] = () => (++attempts === 1 ? reply : undefined)));
    await until(() => service.log.includes('a mail was not sent'));
    await wait(MINUTE);
    const warnings = takeWarnings(service, 'a mail was not sent');
    expect(attempts).toBe(fate === 'dropped' ? 1 : 2);
    expect(warnings).toMatchObject([{ responseCode: parseInt(reply) }]);
  });

  test('greets with the service’s own domain, and keeps List-Unsubscribe on one line', async () => {
    const { ann, bo } = await pair();
    const address = await smtp.verify(ann);
    await duel(ann, bo);
    await wait(6 * MINUTE);
    const { greeting, raw } = await smtp.take(address);
    expect([greeting, /^List-Unsubscribe: <https:\S+>\r\n\S/m.test(raw)]).toEqual([
      'marbled.example',
      true,
    ]);
  });

  test('may be reminders alone, which one click stops too', async () => {
    const { ann, bo } = await pair();
    const address = await smtp.verify(ann, { notices: false, reminders: true });
    await duel(ann, bo, { turnSeconds: 4 * 3600 });
    await wait(3.1 * HOUR);
    await wait(6 * MINUTE);
    expect(smtp.to(address).map(({ subject }) => subject)).toEqual([
      'Marbled: Your time is running out',
    ]);
    const [path] = /\/email\/unsubscribe\/[\w-]+/.exec((await smtp.take(address)).text);
    await fetch(service.url + path, { method: 'POST' });
    expect(await ann.read('/v1/me/email')).toMatchObject({ notices: false, reminders: false });
  });

  test('of a fresh turn does not go early because an older one has been played', async () => {
    const { ann, bo } = await pair();
    const address = await smtp.verify(ann);
    const played = await duel(ann, bo);
    await wait(4 * MINUTE);
    await ann.move(played);
    await duel(ann, bo);
    await wait(2 * MINUTE);
    expect(smtp.to(address)).toHaveLength(0);
    await wait(4 * MINUTE);
    expect(smtp.to(address)).toHaveLength(1);
  });
});

describe('a push', () => {
  test.each([
    [403, 'refused', { status: 403 }, 0],
    [429, 'failed', { status: 429 }, 1],
    ['reset', 'failed', { code: 'ECONNRESET' }, 1],
  ])(
    'that meets %s is logged and counted as %s, whatever other browsers got',
    async (status, outcome, cause, later) => {
      const { ann, bo } = await pair();
      const [browser, other] = [await pushService.subscribe(ann), await pushService.subscribe(ann)];
      const series = `marbled_push_attempts_total{outcome="${outcome}"}`;
      const before = await counted(series);
      browser.status = status;
      await duel(ann, bo);
      await until(() => browser.refused.length > 0);
      browser.status = 201;
      await wait(MINUTE);
      expect(service.log).not.toContain(new URL(browser.subscription.endpoint).pathname);
      expect(takeWarnings(service, 'a push was not sent')).toMatchObject([cause]);
      expect((await counted(series)) - before).toBe(1);
      expect([browser.pushes.length, other.pushes.length]).toEqual([later, 1]);
    },
  );

  test('waits as long as Retry-After says, and so does newer news', async () => {
    const { ann, bo } = await pair();
    const browser = await pushService.subscribe(ann);
    Object.assign(browser, { status: 429, headers: { 'retry-after': '1800' } });
    await duel(ann, bo);
    await until(() => browser.refused.length > 0);
    browser.status = 201;
    await duel(ann, bo);
    await wait(29 * MINUTE);
    takeWarnings(service, 'a push was not sent');
    expect(browser.pushes).toHaveLength(0);
    await wait(2 * MINUTE);
    expect(browser.pushes).toHaveLength(2);
  });

  test('has its game’s topic, which differs for each browser, and reuses its VAPID token', async () => {
    const { ann, bo } = await pair();
    const [browser, bos] = [await pushService.subscribe(ann), await pushService.subscribe(bo)];
    const game = await duel(ann, bo);
    await settled();
    await ann.move(game);
    await settled();
    await bo.move(game);
    await settled();
    await duel(ann, bo);
    await settled();
    const headers = [...browser.pushes, ...bos.pushes].map((it) => it.headers);
    const topics = headers.map(({ topic }) => topic);
    expect(topics).toEqual(Array(4).fill(expect.stringMatching(/^[\w-]{1,32}$/)));
    expect(topics.map((it) => topics.indexOf(it))).toEqual([0, 0, 2, 3]);
    expect(new Set(headers.map((it) => it.authorization)).size).toBe(1);
  });

  test.each([
    ['mailto:ops@localhost', false],
    ['https://localhost:3000/contact', false],
    ['mailto:ops@box.local', false],
    ['https://127.0.0.1', false],
    ['mailto:', false],
    ['mailto:ops@example.com?subject=Push', true],
    ['https://bücher.example/contact', true],
  ])('with the contact %s can be sent: %s', (PUSH_CONTACT, isTaken) => {
    const read = () => Config.from({ PUSH_CONTACT }).pushContact;
    if (isTaken) expect(read()).toBe(PUSH_CONTACT);
    else expect(read).toThrow(/^PUSH_CONTACT must be at a public domain/);
  });
});

test('quiet hours do not hold back the news of a turn that falls due before they end', async () => {
  const { ann, bo } = await pair();
  const [address, browser] = [await smtp.verify(ann), await pushService.subscribe(ann)];
  const quietHours = { from: '22:00', to: '08:00' };
  await ann.ok('put', '/v1/me/schedule', { timeZone: 'UTC', quietHours });
  await wait(DAY - (now() % DAY) + 23 * HOUR);
  const urgent = await duel(ann, bo, { turnSeconds: 4 * 3600 });
  await duel(ann, bo, { turnSeconds: 24 * 3600 });
  await wait(6 * MINUTE);
  expect(browser.pushes.map(({ gameId }) => gameId)).toEqual([urgent.id]);
  expect(smtp.to(address).map(({ subject }) => subject)).toEqual(['Marbled: It is your turn']);
});
