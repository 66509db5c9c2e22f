import { readFileSync } from 'node:fs';
import { Caller, DUEL, register, until } from '../support/api.js';
import { ADMIN_TOKEN } from '../support/applications.js';
import { pathIn, useMailServer } from '../support/mail-server.js';
import { PUSH_SETTINGS, usePushReceiver } from '../support/push-receiver.js';
import { useService } from '../support/service.js';
import { button, heading, PHONE, useBrowser } from './browser.js';
import { expectSoundScreen, MARKUP, region, select } from './screens.js';

const smtp = useMailServer(() => service);
const pushService = usePushReceiver();
const service = useService({ ...PUSH_SETTINGS, ADMIN_TOKEN });
const visit = useBrowser(service);

test('quiet time is saved or refused with a reason, and a vacation begins and ends', async () => {
  const player = await register(service);
  const page = await visit('/#/account', { as: player, timezoneId: 'Asia/Tokyo' });
  expect(await select(page, 'Time zone').inputValue()).toBe('Asia/Tokyo');
  await page.getByLabel('Quiet hours each day').check();
  await page.getByLabel('From', { exact: true }).fill('23:30');
  for (const day of ['Sat', 'Sun']) await page.getByLabel(day, { exact: true }).check();
  expect(await page.getByLabel('Fri', { exact: true }).isDisabled()).toBe(true);
  await page.getByLabel('To', { exact: true }).fill('22:00');
  await button(page, 'Save quiet time').click();
  expect(await region(page, 'Quiet time').getByRole('alert').textContent()).toBe(
    'Quiet hours must last from a minute to 12 hours.',
  );
  await page.getByLabel('To', { exact: true }).fill('08:00');
  await button(page, 'Save quiet time').click();
  await page.getByText('It applies from your next turn.').waitFor();

  const date = new Date(Date.now() + 5 * 86_400_000).toISOString().slice(0, 10);
  await page.getByLabel('Back on').fill(date);
  await button(page, 'Begin now').click();
  await page.getByText('You are on vacation until').waitFor();
  expect(await player.read('/v1/me/schedule')).toMatchObject({
    timeZone: 'Asia/Tokyo',
    quietHours: { from: '23:30', to: '08:00' },
    quietDays: ['sat', 'sun'],
    vacationUntil: new Date(`${date}T00:00+09:00`).toISOString(),
  });
  await page.reload();
  expect(await page.getByLabel('From', { exact: true }).inputValue()).toBe('23:30');
  await button(page, 'End my vacation').click();
  await page.getByLabel('Back on').waitFor();
  expect((await player.read('/v1/me/schedule')).vacationUntil).toBeNull();
});

test('an address is verified by its mail, and then resets a forgotten password', async () => {
  const [player, address] = [await register(service), 'north@example.com'];
  await player.ok('put', '/v1/me/credentials', { login: 'north', password: 'soon forgotten' });
  const page = await visit('/#/account', { as: player });
  await region(page, 'Email').getByLabel('Address').fill(address);
  await page.getByLabel('Remind me when').check();
  await button(page, 'Send me a link to verify it').click();
  await page.getByText('Not verified yet').waitFor();
  const other = await visit(pathIn(await smtp.take(address)));
  await button(other, 'Verify').click();
  await other.getByRole('link', { name: 'Go to your games' }).click();
  await page.evaluate('dispatchEvent(new Event("focus"))');
  await page.getByText('This address is verified').waitFor();
  expect(await player.read('/v1/me/email')).toEqual({
    address,
    verified: true,
    pendingAddress: null,
    notices: true,
    reminders: true,
  });

  await other.getByRole('link', { name: 'Sign in' }).click();
  await other.getByText('I cannot sign in').click();
  await other.getByLabel('Your verified email').fill(address);
  await button(other, 'Mail a reset link').click();
  await other.getByText('a link is on its way').waitFor();
  await expectSoundScreen(other, 'sign-in');
  const resetLink = service.url + pathIn(await smtp.take(address));
  await other.goto(resetLink);
  await expectSoundScreen(other, 'mail-page');
  await other.getByLabel('New password').fill('four marbles go home');
  await button(other, 'Set the password').click();
  await other.getByRole('link', { name: 'Go to your games' }).waitFor();
  await other.goto(resetLink);
  expect([await other.locator('h1').textContent(), await other.locator('form').count()]).toEqual([
    'This link does not work',
    0,
  ]);
  await other.getByRole('link', { name: 'Ask for a new one' }).click();
  await other.getByLabel('Login').fill('north');
  await other.getByLabel('Password').fill('four marbles go home');
  await button(other, 'Sign in').click();
  await other.waitForURL(/#\/$/);
  await other.getByRole('link', { name: 'Player', exact: true }).click();
  await button(other, 'Remove the address').click();
  await button(other, 'Remove the address').waitFor({ state: 'detached' });
  expect(await other.getByLabel('Address').inputValue()).toBe('');
});

test('a new address waits beside the old, whose owner can undo the change', async () => {
  const player = await register(service);
  const old = await smtp.verify(player);
  const page = await visit('/#/account', { as: player });
  const field = region(page, 'Email').getByLabel('Address');
  const change = async (address) => {
    await field.fill(address);
    await button(page, 'Send me a link to verify it').click();
    await page.getByText(`your mail still goes to ${old}.`).waitFor();
  };
  await change('slip@example.com');
  await button(page, 'Keep my old address').click();
  await page.getByText('This address is verified').waitFor();
  expect(await field.inputValue()).toBe(old);

  await change('south@example.com');
  const other = await visit(pathIn(await smtp.take('south@example.com')));
  await button(other, 'Verify').click();
  await other.goto(service.url + pathIn(await smtp.take(old)));
  await button(other, 'Put it back').click();
  await heading(other, 'Your address is back').waitFor();
  expect(await player.read('/v1/me/email')).toMatchObject({ address: old, verified: true });
});

test('a banned player signs in, downloads their data and deletes their account', async () => {
  const [player, operator] = [await register(service), new Caller(service, ADMIN_TOKEN)];
  await player.ok('put', '/v1/me/credentials', {
    login: 'banned',
    password: 'four marbles go home',
  });
  await operator.ok('patch', `/v1/admin/players/${player.id}`, { banned: true });
  const page = await visit('/#/account');
  await page.getByLabel('Login').fill('banned');
  await page.getByLabel('Password').fill('four marbles go home');
  await button(page, 'Sign in').click();
  await heading(page, 'Your account is banned').waitFor();
  await expectSoundScreen(page, 'banned');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download my data').click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8')).account.banned).toBe(true);
  await button(page, 'Delete my account…').click();
  await button(page, 'Yes, delete my account').click();
  await heading(page, 'Sign in').waitFor();
  expect((await operator.read(`/v1/admin/players?q=${player.id}`)).items).toEqual([]);
});

test('each mail that is asked for says that it is coming, or why it is not', async () => {
  const page = await visit('/#/account', { as: await register(service), ...PHONE });
  const panel = region(page, 'Email');
  await panel.getByLabel('Address').fill('eager@example.com');
  const told = [];
  while (told.length < 12 && !told.at(-1)?.startsWith('That was not done')) {
    await Promise.all([
      page.waitForResponse((it) => it.request().method() === 'PUT' && it.url().endsWith('/email')),
      button(page, 'Send me a link to verify it').press('Enter'),
    ]);
    told.push(await panel.getByText(/^(A link is being|That was not done)/).textContent());
  }
  expect(told[1]).toMatch(/^A link is being mailed to eager@example\.com\./);
  expect(told.at(-1)).toMatch(/too often\. Try again in \d+ (minute|hour|day)s?\.$/);
  expect(await panel.textContent()).not.toMatch(/mailed/);
});

test('the operator’s recovery code signs a player in', async () => {
  const { id } = await register(service, 'Lost');
  const { code } = await new Caller(service, ADMIN_TOKEN).ok(
    'post',
    `/v1/admin/players/${id}/recovery-code`,
  );
  const page = await visit('/#/account');
  await page.getByText('I cannot sign in').click();
  await page.getByLabel('A recovery code').fill(code);
  await button(page, 'Use the code').click();
  await heading(page, 'Your account').waitFor();
  expect(await page.getByLabel('Your name').inputValue()).toBe('Lost');
});

/** Stands in for the browser's own push service, which is on the internet. */
function subscribeOnLoopback(json) {
  const subscription = {
    endpoint: json.endpoint,
    toJSON: () => json,
    unsubscribe: async () => localStorage.removeItem('subscribed with'),
  };
  PushManager.prototype.getSubscription = async () =>
    localStorage['subscribed with'] ? subscription : null;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage['subscribed with'] = applicationServerKey;
    return subscription;
  };
}

test('a push shows as a notification that opens its game, until the player signs out', async () => {
  const [player, other] = [await register(service), await register(service, MARKUP)];
  await player.ok('put', '/v1/me/credentials', {
    login: 'pushed',
    password: 'four marbles go home',
  });
  const { token } = await player.ok('post', '/v1/tokens', {
    login: 'pushed',
    password: 'four marbles go home',
  });
  const subscriptions = async () =>
    (await new Caller(service, token).read('/v1/me/push-subscriptions')).items;
  const { subscription, pushes } = pushService.newBrowser();
  const page = await visit('/#/account', {
    as: player,
    program: 'chromium',
    permissions: ['notifications'],
    serviceWorkers: 'allow',
  });
  await page.evaluate(`(${subscribeOnLoopback})(${JSON.stringify(subscription)})`);
  await button(page, 'Notify this device').click();
  await page.getByLabel('Notify me again').click();
  await until(subscriptions, ([first]) => first.reminders);
  expect(await page.evaluate('localStorage["subscribed with"]')).toBe(
    (await player.read('/v1/service')).pushPublicKey,
  );

  const game = await other.create({ ruleset: DUEL, invite: [player.id] });
  const { headers, ...payload } = await until(() => pushes[0]);
  const devtools = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) =>
    devtools.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations: [first] }) => first && resolve(first),
    ),
  );
  await devtools.send('ServiceWorker.enable');
  const { registrationId } = await registered;
  await devtools.send('ServiceWorker.deliverPushMessage', {
    origin: service.url,
    registrationId,
    data: JSON.stringify(payload),
  });
  const [worker] = page.context().serviceWorkers();
  expect(
    await until(() => worker.evaluate('registration.getNotifications().then(([it]) => it?.body)')),
  ).toBe(payload.text);
  // Only a real click may open a window or hold the worker awake, and a test cannot make one.
  const opened = await worker.evaluate(`new Promise(async (resolve) => {
    clients.openWindow = resolve;
    const [notification] = await registration.getNotifications();
    dispatchEvent(Object.assign(new NotificationEvent('notificationclick', { notification }), { waitUntil() {} }));
  })`);
  expect(opened).toBe(`${service.url}/#/games/${game.id}`);

  await button(page, 'Sign out').click();
  await heading(page, 'Sign in').waitFor();
  expect(await subscriptions()).toEqual([]);
  await until(() => page.evaluate('!localStorage["subscribed with"]'));
});

test('the page has a manifest that Chromium takes, with icons of the sizes that it names', async () => {
  const page = await visit('/', { program: 'chromium' });
  const { errors, data } = await (
    await page.context().newCDPSession(page)
  ).send('Page.getAppManifest');
  const { display, icons } = JSON.parse(data);
  expect({ errors, display }).toEqual({ errors: [], display: 'standalone' });
  const sizes = [];
  for (const { src } of icons) {
    const png = await (await page.request.get(`${service.url}/${src}`)).body();
    sizes.push(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`);
  }
  expect([sizes, icons.map((it) => it.sizes)]).toEqual(Array(2).fill(['192x192', '512x512']));
});

test('a blocked player is listed and unblocked, and the data is downloaded', async () => {
  const [player, pest] = [await register(service, MARKUP), await register(service, MARKUP)];
  await player.ok('put', `/v1/me/blocks/${pest.id}`);
  await pushService.subscribe(player);
  await smtp.verify(player);
  const page = await visit('/#/account', { as: player });
  await region(page, 'Blocked players').getByText(MARKUP).waitFor();
  await button(page, 'Stop notifying it').waitFor();
  await page.getByLabel('Quiet hours each day').check();
  await button(page, 'Delete my account…').click();
  await expectSoundScreen(page, 'account');
  await button(page, 'Stop notifying it').click();
  await button(page, 'Unblock').click();
  await region(page, 'Blocked players').getByText('Nobody.').waitFor();

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download my data').click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject({
    account: { id: player.id, name: MARKUP },
    blocks: [],
    pushSubscriptions: [],
  });
});
