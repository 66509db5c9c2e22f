import { createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { MarbledClient } from '../../src/client/index.js';
import { Caller, refusal, register, TOCK } from '../support/api.js';
import { useSharedService } from '../support/service.js';
import { listen, socketUrl } from '../support/streams.js';
import { WIDE_DOG } from '../support/wide-positions.js';

const service = useSharedService();
const nobody = new Caller(service);
const asking = (language) => ({ 'accept-language': language });
const inBase = (seat, count = 4) => Array(count).fill(`b${seat}`);

const MOVE = 'QH:t3-t15';
const TOLD = {
  en: 'Ana plays Q♥ and moves 12 to hole 15.',
  fr: 'Ana joue D♥ et avance de 12 jusqu’à la case 15.',
  de: 'Ana spielt D♥ und zieht 12 vor auf Feld 15.',
  nl: 'Ana speelt V♥ en gaat 12 vooruit naar vak 15.',
};

/** A game that waits for Ana, and after her move for Bo. */
async function table() {
  const [ana, bo] = [await register(service, 'Ana'), await register(service, 'Bo')];
  const marbles = [['t3', ...inBase(0, 3)], inBase(1), inBase(2), inBase(3)];
  const made = await ana.create({
    ruleset: TOCK,
    hints: true,
    bots: [2, 3].map((seat) => ({ seat, level: 'easy' })),
    setup: {
      turn: 0,
      marbles,
      hands: [
        ['QH', 'JS'],
        ['KH', '2C'],
      ],
    },
  });
  const game = await bo.act(made, 'join', { invite: made.invite });
  return { ana, bo, game: { ...game, watch: made.watch }, path: `/v1/games/${game.id}` };
}

/** The results of an operation over a WebSocket of its own. */
function overSocket(caller, language, query, search = '') {
  const connectionParams = { authorization: caller.headers.authorization, language };
  const url = socketUrl(service) + search;
  return createClient({ url, webSocketImpl: WebSocket, connectionParams }).iterate({ query });
}

async function firstOf(items) {
  for await (const item of items) return item;
}

test('the service lists its languages', async () => {
  expect((await nobody.read('/v1/service')).languages).toEqual(['en', 'fr', 'de', 'nl', 'ar']);
});

test.each([
  ['fr-CA', '', 'fr'],
  ['es, NL;q=0.5, de-CH;q=0.8', '', 'de'],
  ['fr;q=0, nl;q=0.1', '', 'nl'],
  ['*', '', 'en'],
  ['frr, ;;q=x,, constructor', '', 'en'],
  ['x'.repeat(9000), '', 'en'],
  ['fr', '?lang=ar-KW', 'ar'],
  ['fr', '?lang=klingon', 'fr'],
  ['', '?lang=__proto__', 'en'],
  ['', '?lang=fr&lang=de', 'en'],
])(
  'a request is answered in the language that it asks for: %#',
  async (header, query, language) => {
    const { status, headers, body } = await nobody.get(`/v1/presets${query}`, asking(header));
    const start = {
      en: 'Partners',
      fr: 'Les partenaires',
      de: 'Im Team',
      nl: 'Maten',
      ar: 'تبادل',
    };
    expect([status, headers['content-language']]).toEqual([200, language]);
    expect(headers.vary).toContain('Accept-Language');
    expect(body.items[0].description).toMatch(new RegExp(`^${start[language]} `));
  },
);

test('a game has its sentences in the language, and all else as in any other', async () => {
  const { ana, path } = await table();
  const [english, french] = await Promise.all(
    ['en', 'fr'].map((it) => ana.ok('get', `${path}?text=true`, undefined, asking(it))),
  );
  expect(french.legalMoves.find(({ move }) => move === MOVE).text).toBe(TOLD.fr);
  expect(french.unplayable[0].detail).toBe('Il n’y a pas deux pions à échanger.');
  expect(french.warnings[0].detail).toMatch(/^L’hôte a préparé/);
  const butWords = (game) =>
    JSON.stringify(game, (key, value) => (key === 'text' || key === 'detail' ? null : value));
  expect(butWords(french)).toBe(butWords(english));

  const hint = (await ana.get(`${path}/hint`, asking('nl'))).body;
  expect([TOLD.nl, 'Ana gooit B♠ weg.']).toContain(hint.text);
  const moved = await ana.ok('post', `${path}/moves?text=true`, { move: MOVE }, asking('de'));
  expect(moved.entry.text).toBe(TOLD.de);
  expect((await ana.read(`${path}/log?text=true&lang=nl`)).items.at(-1).text).toBe(TOLD.nl);
});

test('a rule book is cached apart for each language, here and by its tag', async () => {
  const { ana, path } = await table();
  const german = await ana.get(`${path}/rules`, asking('de'));
  const held = { 'if-none-match': german.headers.etag };
  const french = await ana.get(`${path}/rules`, { ...asking('fr'), ...held });
  expect([german.body.title, french.body.title]).toEqual([
    'Tock, 4 Plätze in 2 Teams',
    'Tock, 4 places en 2 équipes',
  ]);
  expect(french.body.rulesId).toBe(german.body.rulesId);
  expect((await ana.get(`${path}/rules`, { ...asking('de'), ...held })).status).toBe(304);
});

test('what a worker thread makes is in the language too', async () => {
  const post = async (path, body) => (await nobody.post(path, body, asking('nl'))).body;
  const position = { ...WIDE_DOG.position, hand: ['7H', 'JS'] };
  const { legalMoves } = await post('/v1/analysis?text=true', { ...WIDE_DOG, position });
  expect(legalMoves.length).toBeGreaterThan(150);
  expect(legalMoves.filter(({ text }) => !text.startsWith('Plaats 0 speelt '))).toEqual([]);
  expect((await post('/v1/rules', { ruleset: WIDE_DOG.ruleset })).title).toMatch('6 plaatsen');
  expect(
    await post('/v1/rules', { ruleset: { ...TOCK, house: { centre: 'own-corner' } } }),
  ).toMatchObject({
    field: 'ruleset.house.centre',
    detail: 'ruleset.house.centre: geldt alleen voor Marbles.',
  });
});

test('readers of one stream each get their own language', async () => {
  const { ana, bo, game, path } = await table();
  const url = `${path}/stream?text=true&after=${game.version}&watch=${game.watch}`;
  const sources = await Promise.all([
    listen(nobody, `${url}&lang=fr`, asking('de')),
    listen(nobody, url, asking('de')),
    listen(nobody, url),
  ]);
  const query = `subscription { gameEvents(gameId: "${game.id}", after: ${game.version}) { text } }`;
  const sockets = [overSocket(bo, 'nl', query, '?lang=de'), overSocket(bo, 7, query, '?lang=de')];
  const client = new MarbledClient({ baseUrl: service.url, token: bo.token, language: 'fr-CH' });
  const followed = firstOf(client.gameEvents(game.id, { text: true, after: game.version }));
  const heard = sockets.map(firstOf);

  await ana.act(game, 'moves', { move: MOVE });
  const sent = await Promise.all(sources.map((it) => it.waitFor(1)));
  for (const source of sources) source.close();
  expect([
    ...sent.map(([entry]) => entry.text),
    ...(await Promise.all(heard)).map(({ data }) => data.gameEvents.text),
    (await followed).text,
  ]).toEqual([TOLD.fr, TOLD.de, TOLD.en, TOLD.nl, TOLD.de, TOLD.fr]);
});

describe('a problem', () => {
  test('is translated by every way in, with its code and its values', async () => {
    const { bo, game, path } = await table();
    const [detail, params] = ['Platz 0 ist am Zug.', { seat: 0 }];
    const rest = await bo.post(`${path}/moves`, { move: '2C:discard' }, asking('de'));
    expect(rest.body).toMatchObject({ code: 'NOT_YOUR_TURN', detail, params });
    expect(rest.headers).toMatchObject({ 'content-language': 'de', vary: 'Accept-Language' });

    const query = `mutation { makeMove(input: { gameId: "${game.id}", move: "2C:discard" }) { entry { version } } }`;
    const errors = [{ message: detail, extensions: { code: 'NOT_YOUR_TURN', params } }];
    const graphql = await bo.post('/graphql', { query }, asking('de'));
    expect([graphql.body.errors, graphql.headers['content-language']]).toMatchObject([
      errors,
      'de',
    ]);
    expect((await firstOf(overSocket(bo, 'de', query))).errors).toMatchObject(errors);

    const client = new MarbledClient({ baseUrl: service.url, token: bo.token });
    const move = (language) => client.withLanguage(language).makeMove(game, '2C:discard');
    await expect(move('de')).rejects.toThrow(detail);
    await expect(move('العربية')).rejects.toThrow('It is the turn of seat 0.');
  });

  test('that ends a subscription is translated', async () => {
    const { bo, game } = await table();
    const query = `subscription { gameEvents(gameId: "${game.id}") { version } }`;
    const results = overSocket(bo, 'nl', query);
    await results.next();
    await bo.ok('delete', '/v1/me');
    const drain = async () => {
      while (!(await results.next()).done);
    };
    await expect(drain()).rejects.toMatchObject([{ message: 'Deze sessie is beëindigd.' }]);
  });

  test('keeps notation in its order in Arabic', async () => {
    const { ana, path } = await table();
    const { body } = await ana.post(`${path}/moves`, { move: '9D:discard' }, asking('ar'));
    expect(body).toMatchObject({
      reason: 'CARD_NOT_IN_HAND',
      detail: 'الورقة \u20689D\u2069 ليست في يدك.',
      params: { card: '9D' },
    });
  });

  test.each([
    ['', 'name: doit compter de 1 à 64 caractères.'],
    [undefined, 'name: est obligatoire.'],
    ['a\nb', 'name: doit être un texte visible, sur une ligne et sans caractère de contrôle.'],
    ['Gelöschtes Konto', expect.stringMatching(/^name: ne doit pas ressembler .*Compte supprimé/)],
  ])('with the name %j is translated after its field', async (name, detail) => {
    const { body } = await nobody.post('/v1/players', { name }, asking('fr'));
    expect(body).toMatchObject({ code: 'INVALID_INPUT', field: 'name', detail });
  });

  test('that only a programmer meets stays English, and says so', async () => {
    const { body, headers } = await nobody.post('/v1/players', { name: 7 }, asking('fr'));
    expect([body.detail, headers['content-language']]).toEqual(['name: must be a string.', 'en']);
  });
});

describe('a player’s locale', () => {
  const languageOf = async (player, headers?) =>
    (await player.get('/v1/me', headers)).headers['content-language'];

  test('is set apart from the name, and holds at once unless a request asks for another', async () => {
    const ana = await register(service, 'Ana');
    const update = (body) => ana.ok('patch', '/v1/me', body);
    expect([(await ana.read('/v1/me')).locale, await languageOf(ana)]).toEqual([null, 'en']);
    expect(await update({ locale: ' fr_CA' })).toMatchObject({ name: 'Ana', locale: 'fr' });
    expect(await update({ name: 'Anne' })).toMatchObject({ name: 'Anne', locale: 'fr' });
    expect([
      await languageOf(ana),
      await languageOf(ana, asking('es')),
      await languageOf(ana, asking('en-US')),
    ]).toEqual(['fr', 'fr', 'en']);
    expect((await ana.read('/v1/me/data')).account.locale).toBe('fr');
    expect(await nobody.read(`/v1/players/${ana.id}`)).not.toHaveProperty('locale');

    expect((await update({ locale: 'tlh' })).locale).toBe('en');
    expect((await update({ locale: null })).locale).toBeNull();
    expect(refusal(await ana.send('patch', '/v1/me', { locale: 7 }))).toBe('400 INVALID_INPUT');
  });

  test('is taken by GraphQL, where registering still needs a name', async () => {
    const registering = 'mutation ($input: NameInput!) { registerPlayer(input: $input) { token } }';
    const { errors } = await nobody.graphql(registering, { input: { locale: 'de' } });
    expect(errors).toMatchObject([{ message: 'name: is required.' }]);
    const { data } = await nobody.graphql(registering, { input: { name: 'Ana', locale: 'de' } });
    const ana = new Caller(service, data.registerPlayer.token);
    expect(await languageOf(ana)).toBe('de');
    const changed = await ana.graphql(
      'mutation { renameMe(input: { locale: "nl" }) { name locale } }',
    );
    expect(changed.data.renameMe).toEqual({ name: 'Ana', locale: 'nl' });
  });
});

test('a picture is worded in the language, and its board is never mirrored', async () => {
  const { ana, game, path } = await table();
  await ana.act(game, 'moves', { move: MOVE });
  const [english, french, arabic] = await Promise.all(
    ['en', 'fr', 'ar'].map(async (it) =>
      String((await ana.get(`${path}/board.svg?lang=${it}`)).body),
    ),
  );
  expect(french).toContain(`<desc>${TOLD.fr}</desc>`);
  expect(french).toMatch(/>équipe 1 · 0 rentré · 2 cartes · à son tour<.*data-card="JS".*>V</s);
  expect(arabic).toContain(
    '>\u202b\u2068Ana\u2069: لعب البنت ♥ والتقدم بمقدار 12 إلى الخانة 15.\u202c<',
  );
  const boardIn = (svg) => /<g transform="[^"]*scale.*?(?=<text[^>]*font-size="19")/s.exec(svg)[0];
  expect(boardIn(arabic)).toBe(boardIn(english));
});
