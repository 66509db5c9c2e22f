import { Caller, register, until } from '../support/api.js';
import { ADMIN_TOKEN, newApplication } from '../support/applications.js';
import { PUBLIC_URL } from '../support/mail-server.js';
import { useReceivers } from '../support/receivers.js';
import { listen } from '../support/streams.js';
import { query } from '../support/time-travel.native.js';
import { duel, MINUTE, settled, useNotifyingService, wait } from './support.js';

const { service, smtp, pushService, visit } = useNotifyingService({ ADMIN_TOKEN });
const receiver = useReceivers();
const linkIn = ({ text }) => /\/email\/\S+/.exec(text)[0];

async function speaking(locale, name = 'Ann') {
  const player = await register(service, name);
  await player.ok('patch', '/v1/me', { locale });
  return player;
}

test('each player is mailed and pushed their news in their own language', async () => {
  const [ann, bo] = [await speaking('de'), await speaking('ar', 'Bo')];
  const [address, browser] = [await smtp.verify(ann), await pushService.subscribe(bo)];
  await ann.ok('put', '/v1/me/schedule', { timeZone: 'Europe/Zurich' });
  const game = await duel(ann, bo, { turnSeconds: 86_400 });
  await wait(6 * MINUTE);
  const mail = await smtp.take(address);
  expect([mail.subject, mail.headers['content-language']]).toEqual([
    'Marbled: Du bist am Zug',
    'de',
  ]);
  expect(mail.text.trim().split('\n')).toEqual([
    'Du bist in der Partie mit Bo am Zug.',
    expect.stringMatching(/^Mach deinen Zug bis \w+(tag|woch), \d+\. .* \(Europe\/Zurich\)\.$/),
    `${PUBLIC_URL}/#/games/${game.id}`,
    '',
    'Wenn du diese E-Mails nicht mehr bekommen möchtest:',
    expect.stringMatching(/\/email\/unsubscribe\/[\w-]+\?lang=de$/),
  ]);
  expect(await visit(linkIn(mail), new URLSearchParams())).toBe(
    '200 Du hast die E-Mails abbestellt',
  );

  await ann.move(game);
  await settled();
  expect(browser.pushes.at(-1).text).toBe('حان دورك في المباراة مع \u2068Ann\u2069.');
});

test('a link’s page is in the language of its mail, whatever the browser’s is', async () => {
  const ann = await speaking('ar');
  const address = `${ann.id}@example.com`;
  await ann.ok('put', '/v1/me/email', { address });
  const mail = await smtp.take(address);
  expect(mail.subject).toBe('تأكيد عنوان بريدك في Marbled');
  const open = (path) => fetch(service.url + path, { headers: { 'accept-language': 'fr' } });
  const page = await open(linkIn(mail));
  expect(page.headers.get('content-language')).toBe('ar');
  expect(await page.text()).toMatch(/<html lang="ar" dir="rtl">.*<button>تأكيد<\/button>/s);

  const dead = await open('/email/verify/wrong');
  expect(dead.headers.get('cache-control')).toBe('no-store');
  expect(await dead.text()).toContain('<h1>Ce lien ne fonctionne pas</h1>');
});

test('a login that is copied from an Arabic mail signs in', async () => {
  const [ann, nobody] = [await speaking('ar'), new Caller(service)];
  const credentials = { login: `ann-${ann.id}`, password: 'four marbles go home' };
  await ann.ok('put', '/v1/me/credentials', credentials);
  const address = await smtp.verify(ann);
  await nobody.ok('post', '/v1/password-resets', { address });
  const [login] = /\u2068.*\u2069/.exec((await smtp.take(address)).text);
  expect((await nobody.ok('post', '/v1/tokens', { ...credentials, login })).id).toBe(ann.id);
});

test('a notice is in the language of its stream or webhook, or else of its player', async () => {
  const [ann, bo] = [await speaking('fr'), await register(service, 'Bo')];
  const [own, dutch] = [await receiver(), await receiver()];
  const hookTo = ({ url }, locale?) =>
    ann.ok('post', '/v1/me/webhooks', { url, locale, types: ['your-turn'] });
  const hooks = [await hookTo(own), await hookTo(dutch, 'nl-BE')];
  expect(hooks.map(({ locale }) => locale)).toEqual([null, 'nl']);
  await duel(ann, bo);
  const streams = [await listen(ann, '/v1/me/stream'), await listen(ann, '/v1/me/stream?lang=de')];
  const lists = [own.notices, dutch.notices, ...streams.map(({ items }) => items)];
  await until(() => lists.every((it) => it.length > 0));
  for (const stream of streams) stream.close();
  expect(lists.map(([{ text }]) => text.split('. ').at(-1))).toEqual([
    'C’est à Ann de jouer.',
    'Ann is aan de beurt.',
    'C’est à Ann de jouer.',
    'Ann ist am Zug.',
  ]);
});

test('an application sets its player’s locale, which stays if it is left out and goes with them', async () => {
  const key = await newApplication(service);
  const ann = await key.player('ann', { locale: 'nl' });
  const seen = async () => {
    const { headers, body } = await ann.get('/v1/me');
    return [headers['content-language'], body.locale];
  };
  await key.player('ann');
  expect(await seen()).toEqual(['nl', 'nl']);
  await key.player('ann', { locale: 'de' });
  expect(await seen()).toEqual(['de', 'de']);
  expect((await key.read('/v1/app/players/ann')).locale).toBe('de');

  await key.ok('delete', '/v1/app/players/ann');
  expect(await query('SELECT locale FROM players WHERE id = $1', [ann.id])).toEqual([
    { locale: null },
  ]);
});
