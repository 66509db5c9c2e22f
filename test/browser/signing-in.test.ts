/** A service whose registration is not open, and which has a real OpenID provider. */
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { Caller, DUEL } from '../support/api.js';
import { ADMIN_TOKEN, newApplication, operatorOf } from '../support/applications.js';
import { OidcProvider } from '../support/oidc-provider.native.js';
import { useService } from '../support/service.js';
import { catalogueOf } from '../web/catalogues.js';
import { button, heading, overflowsSideways, PHONE, textOf, useBrowser } from './browser.js';
import { expectSoundScreen, gameOn, keepPicture, playerOn } from './screens.js';

let provider;
beforeAll(async () => {
  provider = await new OidcProvider().start();
  service.settings.OIDC_ISSUER = provider.issuer;
});
const service = useService({
  ...{ ADMIN_TOKEN, REGISTRATION: 'invite' },
  ...{ OIDC_CLIENT_ID: 'marbled', OIDC_NAME: 'Club' },
});
beforeAll(() => provider.addClient('marbled', `${service.url}/`));
afterAll(() => provider.stop());

const [operator, visit] = [operatorOf(service), useBrowser(service)];
const open = (path, more = {}) => visit(path, { ...PHONE, alsoAsks: [provider.issuer], ...more });
const newCode = (name) => operator.ok('post', '/v1/admin/players', { name });

async function member(name) {
  const { code } = await newCode(name);
  const { id, token } = await new Caller(service).ok('post', '/v1/recoveries', { code });
  return Object.assign(new Caller(service, token), { id });
}

async function signInAtProvider(page, user) {
  await page.getByLabel('User').fill(user);
  await button(page, 'Continue').click();
}

test('a stranger is asked to sign in, does so at the provider, and comes back to their page', async () => {
  const page = await open('/#/leaders');
  await page.getByText('This site is private.').waitFor();
  await expectSoundScreen(page, 'private');
  await button(page, 'Sign in with Club').click();
  await signInAtProvider(page, 'ann');
  await page.waitForURL(`${service.url}/#/leaders`);
  await page.getByRole('link', { name: 'User ann' }).waitFor();
  expect((await (await playerOn(service, page)).read('/v1/me')).oidc.subject).toBe('ann');
  const asked = provider.requests.find((it) => it.startsWith('/auth?'));
  expect(asked).toMatch(/code_challenge=.*code_challenge_method=S256&state=.+&nonce=.+/);
});

test('an invited friend sits down in one step, and keeps the game when they sign in', async () => {
  const table = await (await member('Gran')).create({ ruleset: DUEL });
  const page = await open(`/#/join/${table.invite}`);
  await page.getByLabel('Your name').fill('Bo');
  await button(page, 'Sit here').click();
  expect(await gameOn(service, page)).toMatchObject({ id: table.id, you: 1 });
  const guest = await playerOn(service, page);

  await page.getByRole('link', { name: 'Bo', exact: true }).first().click();
  await button(page, 'Sign in with Club').click();
  await signInAtProvider(page, 'bo');
  await page.waitForURL(`${service.url}/#/games/${table.id}`);
  expect((await guest.read('/v1/me/tokens')).items).toHaveLength(1);

  // On another device, where a guest is already playing, the same account leads to the same games.
  const other = await open('/#/account', { as: await member('Cy') });
  await button(other, 'Sign in with Club').click();
  await signInAtProvider(other, 'bo');
  await other.getByRole('link', { name: 'Bo', exact: true }).click();
  await other.getByText('You can sign in with Club on any device.').waitFor();
  await button(other, 'Go on as Cy').waitFor();
  expect((await playerOn(service, other)).id).toBe(guest.id);
  await keepPicture(other, 'linked', true);
  await button(other, 'Unlink…').click();
  await button(other, 'Yes, unlink it').click();
  await button(other, 'Sign in with Club').waitFor();
  expect((await guest.read('/v1/me')).oidc).toBeNull();
});

test('an answer that belongs to another sign-in is refused', async () => {
  const begin = { redirectUri: `${service.url}/` };
  const { url } = await new Caller(service).ok('post', '/browser/oidc/begin', begin);
  const foreign = await provider.visit(url, 'someone else');
  const page = await open('/');
  await button(page, 'Sign in with Club').click();
  await page.getByLabel('User').waitFor();
  for (const why of ['could not be confirmed', 'was not begun in this browser']) {
    await page.goto(`${service.url}/${foreign}`);
    await heading(page, 'Signing in did not work').waitFor();
    expect([await textOf(page, '.alert'), page.url()]).toEqual([
      expect.stringContaining(why),
      `${service.url}/#/signing-in`,
    ]);
  }
  expect(await page.evaluate('localStorage["marbled.player"]')).toBeUndefined();
});

test('a static page with no key plays as an application’s player', async () => {
  const key = await newApplication(service);
  const oidc = { issuer: provider.issuer, audience: 'static' };
  await operator.ok('patch', `/v1/admin/applications/${key.id}`, { oidc });
  const settings = { marbledUrl: service.url, applicationId: key.id, ...oidc, clientId: 'static' };
  const files = createServer(async ({ url }, response) => {
    const path = url.split('?')[0].replace(/^\/$/, '/index.html');
    response.setHeader('content-type', path.endsWith('.js') ? 'text/javascript' : 'text/html');
    if (path === '/settings.js') return response.end(`export default ${JSON.stringify(settings)}`);
    const folder = path.startsWith('/node_modules/') ? '.' : 'examples/no-back-end';
    response.end(await readFile(folder + path).catch(() => ''));
  });
  await once(files.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${files.address().port}`;
  provider.addClient('static', `${origin}/`);
  try {
    const page = await open('/', { origin, alsoAsks: [provider.issuer, service.url] });
    await signInAtProvider(page, 'di');
    await page.getByText('against a bot').waitFor();
    for (let moves = 0; moves < 5; moves++) await page.getByRole('button').first().click();
    await page.getByRole('button').first().waitFor();
    const [game] = (await key.read('/v1/me/games')).items;
    expect(game.seats[0].externalId).toBe('di');
    const own = (await key.log(game)).filter(({ by, seat }) => by === 'player' && seat === 0);
    expect(own.length).toBeGreaterThanOrEqual(5);
    await page.waitForFunction('document.images[0].naturalWidth > 0');
  } finally {
    files.close().closeAllConnections();
  }
});

test('where registration is closed, an invitation asks for the operator’s code first', async () => {
  service.settings.REGISTRATION = 'closed';
  await service.restart();
  const [table, words] = [
    await (await member('Gran')).create({ ruleset: DUEL }),
    catalogueOf('ar'),
  ];
  const page = await open(`/#/join/${table.invite}`, { locale: 'ar' });
  await page.getByLabel(words['account.firstCode']).fill((await newCode('سلمى')).code);
  await keepPicture(page, 'closed-ar', true);
  expect(await overflowsSideways(page)).toBe(false);
  await button(page, words['account.firstCode.use']).click();
  await button(page, words['lobby.room.sit']).click();
  expect((await gameOn(service, page)).seats[1].player.name).toBe('سلمى');
});
