import { Caller, DUEL, refusal, register, until } from '../support/api.js';
import { ADMIN_TOKEN, newApplication, operatorOf } from '../support/applications.js';
import { gamesIn, pathIn, PUBLIC_URL, tokenIn } from '../support/mail-server.js';
import { DAY, HOUR, now, travelTo } from '../support/time-travel.js';
import { query } from '../support/time-travel.native.js';
import { duel, MINUTE, settled, takeWarnings, useNotifyingService, wait } from './support.js';

const { service, smtp, visit } = useNotifyingService({ ADMIN_TOKEN });
const nobody = new Caller(service);
const setEmail = (player, body) => player.send('put', '/v1/me/email', body);
const verify = (mail) => nobody.post('/v1/email-verifications', { token: tokenIn(mail) });
const subjectsTo = (address) => smtp.to(address).map(({ subject }) => subject);

const takeFailures = () =>
  takeWarnings(service, 'a mail was not sent').map((it) => it.responseCode);

async function pair(choices?, opponent = 'Bo') {
  const [ann, bo] = [await register(service, 'Ann'), await register(service, opponent)];
  return { ann, bo, address: await smtp.verify(ann, choices) };
}

describe('an address', () => {
  test('is taken as it is pasted, and gets nothing but its link until that is used', async () => {
    const [ann, bo] = [await register(service, 'Buy pills'), await register(service)];
    const address = 'ann.o+tock@xn--bcher-kva.example';
    expect((await setEmail(ann, { address: ' Ann <Ann.O+tock@Bücher.example> ' })).body).toEqual({
      address,
      verified: false,
      pendingAddress: null,
      notices: true,
      reminders: false,
    });
    await duel(ann, bo);
    await wait(6 * MINUTE);
    const [mail, ...others] = smtp.mails.splice(0);
    expect([mail.to, mail.text.includes('pills'), others]).toEqual([
      'ann.o+tock@bücher.example',
      false,
      [],
    ]);

    // A mail scanner opens every link.
    expect(await visit(pathIn(mail))).toBe('200 Verify your address');
    expect((await ann.read('/v1/me/email')).verified).toBe(false);
    expect(await visit(pathIn(mail), new URLSearchParams())).toBe('200 Your address is verified');
    const { data } = await ann.graphql('{ myEmail { address verified } }');
    expect(data.myEmail).toEqual({ address, verified: true });
  });

  test.each([
    'ann',
    'a@example.com, b@example.com',
    'a@example.com\r\nBcc: b@example.com',
    `${'a'.repeat(250)}@example.com`,
  ])('is not %j', async (address) => {
    const ann = await register(service);
    const answer = await setEmail(ann, { address });
    expect([refusal(answer), answer.body.field]).toEqual(['400 INVALID_INPUT', 'address']);
    expect((await ann.read('/v1/me/email')).address).toBeNull();
  });

  test('is not verified by the link to an earlier one, nor by one that is a day old', async () => {
    const ann = await register(service);
    await setEmail(ann, { address: 'first@example.com' });
    const first = await smtp.take('first@example.com');
    await setEmail(ann, { address: 'second@example.com' });
    const second = await smtp.take('second@example.com');
    expect(refusal(await verify(first))).toBe('404 NOT_FOUND');
    await wait(DAY + MINUTE);
    expect(refusal(await verify(second))).toBe('404 NOT_FOUND');
  });

  test('is sent three links a day however it is spelt, and one player sends five', async () => {
    const [ann, bo] = [await register(service), await register(service)];
    const statuses = [];
    for (const name of ['cy', 'c.y', 'cy+1', 'CY+2', 'di', 'ed', 'flo'])
      statuses.push((await setEmail(ann, { address: `${name}@example.com` })).status);
    expect(statuses).toEqual([200, 200, 200, 429, 200, 200, 429]);
    expect((await ann.read('/v1/me/email')).address).toBe('ed@example.com');
    expect(refusal(await setEmail(bo, { address: 'cy@example.com' }))).toBe('429 RATE_LIMITED');
  });

  test('that the mail server refuses for good is tried once', async () => {
    const before = smtp.turnedAway;
    await setEmail(await register(service), { address: 'unknown@example.com' });
    await settled();
    expect(smtp.turnedAway).toBe(before + 1);
    expect(service.log).not.toContain('unknown@');
    expect(takeFailures()).toEqual([550]);
  });
});

describe('a change of address', () => {
  const undo = (mail) => nobody.post('/v1/email-restorations', { token: tokenIn(mail) });
  const addressOf = async (player) => (await player.read('/v1/me/email')).address;

  /** Gives the mail that tells the old address. */
  async function change(player, address) {
    const old = await addressOf(player);
    await setEmail(player, { address });
    await verify(await smtp.take(address));
    await settled();
    return smtp.to(old).length > 0 ? smtp.take(old) : null;
  }

  test('leaves the verified one working until the new one is verified, and can be called off', async () => {
    const { ann, bo, address } = await pair();
    const { body } = await setEmail(ann, { address: 'slip@example.com' });
    expect(body).toMatchObject({ address, verified: true, pendingAddress: 'slip@example.com' });
    const link = await smtp.take('slip@example.com');
    await duel(ann, bo);
    await wait(6 * MINUTE);
    expect([address, 'slip@example.com'].map(subjectsTo)).toEqual([
      ['Marbled: It is your turn'],
      [],
    ]);
    expect((await setEmail(ann, { address })).body.pendingAddress).toBeNull();
    expect(refusal(await verify(link))).toBe('404 NOT_FOUND');
  });

  test('is told to the old address, whose link outlasts and ends whatever came after', async () => {
    const { ann, address } = await pair();
    const owners = await change(ann, 'thief1@example.com');
    expect(owners?.subject).toBe('Your Marbled address was changed');
    const thiefs = await change(ann, 'thief2@example.com');
    await ann.ok('delete', '/v1/me/email');
    const removal = await smtp.take('thief2@example.com');
    await wait(6 * DAY);
    expect(await visit(pathIn(owners))).toBe('200 Put your address back');
    expect(await addressOf(ann)).toBeNull();

    const mutation = `mutation { undoEmailChange(input: { token: "${tokenIn(owners)}" }) }`;
    expect((await nobody.graphql(mutation)).data).toEqual({ undoEmailChange: true });
    for (const mail of [thiefs, removal, owners])
      expect(refusal(await undo(mail))).toBe('404 NOT_FOUND');
    expect(await ann.read('/v1/me/email')).toMatchObject({ address, verified: true });
  });

  test('that goes back to the old address leaves the other no way to undo that', async () => {
    const { ann, address } = await pair();
    expect(await change(ann, 'thief3@example.com')).not.toBeNull();
    expect(await change(ann, address)).toBeNull();
    expect(await addressOf(ann)).toBe(address);
  });

  test('can be undone for seven days', async () => {
    const { ann } = await pair();
    const mail = await change(ann, 'moved@example.com');
    await wait(7 * DAY + MINUTE);
    expect(refusal(await undo(mail))).toBe('404 NOT_FOUND');
  });
});

describe('news', () => {
  test('waits, leaves out a turn that was played, and gathers the other games in one mail', async () => {
    const { ann, bo, address } = await pair();
    const [played, ...waiting] = [await duel(ann, bo), await duel(ann, bo), await duel(ann, bo)];
    await wait(4 * MINUTE);
    expect(subjectsTo(address)).toEqual([]);
    await ann.move(played);
    waiting.push(await duel(ann, bo));
    await wait(2 * MINUTE);
    await wait(HOUR);
    expect(subjectsTo(address)).toEqual(['Marbled: It is your turn in 3 games']);
    const [mail] = smtp.to(address);
    expect(gamesIn(mail).sort()).toEqual(waiting.map(({ id }) => id).sort());
    expect(mail.text).toContain(`${PUBLIC_URL}/#/games/${waiting[0].id}`);
  });

  test('keeps names as text, and is stopped by one click', async () => {
    const name = '<a href="//x">=?utf-8?q?Bcc:_x?= Żó😀</a>';
    const { ann, bo, address } = await pair({}, name);
    await duel(ann, bo);
    await wait(6 * MINUTE);
    const { text, html, headers } = await smtp.take(address);
    expect([text.split('\n')[0], html]).toEqual([
      `It is your turn, in the game with ${name}.`,
      undefined,
    ]);
    expect(JSON.stringify(headers)).not.toMatch(/href|bcc/i);

    expect(headers['list-unsubscribe-post']).toBe('List-Unsubscribe=One-Click');
    const path = headers['list-unsubscribe'].trim().slice(1 + PUBLIC_URL.length, -1);
    expect(await visit(path)).toBe('200 Stop mail about your games');
    expect((await ann.read('/v1/me/email')).notices).toBe(true);
    await duel(ann, bo);
    const click = new FormData();
    click.set('List-Unsubscribe', 'One-Click');
    expect(await visit(`${path}x`, click)).toBe('404 This link does not work');
    expect(await visit(path, click)).toBe('200 You are unsubscribed');
    await wait(6 * MINUTE);
    expect(subjectsTo(address)).toEqual([]);
    expect(await ann.read('/v1/me/email')).toMatchObject({ verified: true, notices: false });
  });

  test('waits for the end of quiet hours, gives the deadline in local time, and reminds if asked', async () => {
    const { ann, bo, address } = await pair({ reminders: true });
    const quietHours = { from: '22:00', to: '08:00' };
    await ann.ok('put', '/v1/me/schedule', { timeZone: 'Asia/Kolkata', quietHours });
    // 22:30 there.
    await wait(DAY - (now() % DAY) + 17 * HOUR);
    await duel(ann, bo, { turnSeconds: 4 * 3600, quietTime: true });
    await wait(9.4 * HOUR);
    expect(subjectsTo(address)).toEqual([]);
    await wait(0.2 * HOUR);
    expect((await smtp.take(address)).text).toMatch(/Move by .* 12:00 \(Asia\/Kolkata\)\./);
    await wait(3.5 * HOUR);
    await wait(6 * MINUTE);
    expect(subjectsTo(address)).toEqual(['Marbled: Your time is running out']);
  });

  test('tells of an ending, a rematch and an invitation, unless that was withdrawn', async () => {
    const { ann, bo, address } = await pair();
    const game = await duel(ann, bo);
    await bo.act(game, 'resign');
    const [rematch, open, withdrawn] = [
      await bo.act(game, 'rematch'),
      await bo.create({ ruleset: DUEL, invite: [ann.id] }),
      await bo.create({ ruleset: DUEL, invite: [ann.id] }),
    ];
    await bo.ok('delete', `/v1/games/${withdrawn.id}/invitations/${ann.id}`);
    await wait(6 * MINUTE);
    expect(subjectsTo(address)).toEqual(['Marbled: News of 3 games']);
    const line = (words, { id }) => `${words}, in the game with Bo.\n${PUBLIC_URL}/#/games/${id}`;
    expect(smtp.to(address)[0].text.split('\n\n')).toEqual(
      expect.arrayContaining([
        line('Play has ended', game),
        line('You are offered a rematch', rematch),
        line('You are invited', open),
      ]),
    );
  });

  test('outlasts a mail server that is down, and a restart, and comes once', async () => {
    const { ann, bo, address } = await pair();
    const game = await duel(ann, bo);
    await settled();
    smtp.isDown = true;
    await travelTo(now() + 6 * MINUTE);
    await setEmail(bo, { address: 'late@example.com' });
    const before = smtp.turnedAway;
    await until(() => smtp.turnedAway >= before + 2);
    await service.restart();
    smtp.isDown = false;
    await wait(HOUR);
    expect(smtp.to(address).map(gamesIn)).toEqual([[game.id]]);
    expect((await verify(await smtp.take('late@example.com'))).status).toBe(204);
    expect(takeFailures()).toContain(421);
  });

  test('goes to nobody who is banned or deleted, and a deleted address is nowhere', async () => {
    const [banned, deleted] = [await pair(), await pair()];
    await duel(banned.ann, deleted.ann);
    await duel(deleted.ann, deleted.bo);
    expect((await deleted.ann.read('/v1/me/data')).email.address).toBe(deleted.address);
    await operatorOf(service).ok('patch', `/v1/admin/players/${banned.ann.id}`, { banned: true });
    await deleted.ann.ok('delete', '/v1/me');
    await wait(6 * MINUTE);
    expect([...subjectsTo(banned.address), ...subjectsTo(deleted.address)]).toEqual([]);
    for (const table of ['emails', 'mailed_links', 'sent_alerts', 'jobs'])
      expect(JSON.stringify(await query(`SELECT * FROM ${table}`))).not.toContain(deleted.ann.id);
  });
});

test('a short-lived token can neither set nor see an address or a push subscription', async () => {
  const key = await newApplication(service);
  const player = await key.player('ann');
  const address = await smtp.verify(player);
  const short = await key.tokenFor(player);
  const path = '/v1/me/push-subscriptions';
  const answers = [
    await setEmail(short, { address: 'mine@example.com' }),
    await short.get('/v1/me/email'),
    await short.send('delete', '/v1/me/email'),
    await short.post(path, {}),
    await short.get(path),
    await short.send('delete', `${path}?endpoint=x`),
  ];
  expect(answers.map(refusal)).toEqual(answers.map(() => '403 FORBIDDEN'));
  expect(JSON.stringify(await short.read('/v1/me/data'))).not.toContain(address);
});
