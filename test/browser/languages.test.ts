/** The client in other languages than English. All of it on a phone. */
import { botsAt, DUEL, playOn, register, seatTable, TOCK, until } from '../support/api.js';
import { useSharedService } from '../support/service.js';
import { Cup } from '../tournaments/support.js';
import { catalogueOf } from '../web/catalogues.js';
import {
  button,
  heading,
  isOnScreen,
  overflowsSideways,
  PHONE,
  seriousFindings,
  textOf,
  useBrowser,
} from './browser.js';
import { choose, keepPicture, playerOn, select } from './screens.js';
import { marblesWith, playOnPage, showing } from './table.js';

const service = useSharedService();
const visit = useBrowser(service);
const open = (path, locale, more) => visit(path, { ...PHONE, locale, ...more });
const tap = (locator) => locator.tap();
const withoutIsolates = (text) => text.replace(/[\u2068\u2069]/g, '');

/** English's commonest words that none of the other languages has, and what is left of a message that went wrong. */
const STRAY = /\b(the|your?|with|and|plays|marble|hole|seat|undefined|null|NaN)\b|[{}\ufffc]/gi;

/** All that a page shows or reads out. */
async function strayWordsOn(page) {
  const texts = await page.evaluate(() => [
    document.title,
    document.querySelector('#app').textContent,
    ...[...document.querySelectorAll('#app *')].flatMap((it) =>
      ['aria-label', 'title', 'placeholder'].map((name) => it.getAttribute(name) ?? ''),
    ),
  ]);
  return texts.join(' ').replace('Pegs and Jokers', '').match(STRAY) ?? [];
}

/** Where each hole is on the screen, as a share of the board. */
function holesOn(page) {
  return page.locator('.pit').evaluateAll((pits) => {
    const board = document.querySelector('.board > svg').getBoundingClientRect();
    return pits.map((pit) => {
      const { x, y } = pit.getBoundingClientRect();
      return [(x - board.x) / board.width, (y - board.y) / board.height];
    });
  });
}

test.each([
  ['fr-CA', 'fr', 'ltr', 'سلمى', 'V', /^Victoire pour سلمى\.$/],
  ['ar-EG', 'ar', 'rtl', 'Ann 2', 'J', /^الفوز: Ann 2\.$/],
])('a browser set to %s plays a game to its end in that language', async (...row) => {
  const [locale, language, direction, name, jack, result] = row;
  const words = catalogueOf(language);
  const player = await register(service, name);
  const setup = {
    marbles: marblesWith([['h0.4', 'h0.3', 'h0.2', 't20'], ['t52']]),
    turn: 0,
    hands: [['JH', '3S'], ['2C']],
  };
  const game = await player.create({ ruleset: DUEL, bots: botsAt([1]), seed: 'languages', setup });
  const page = await open(`/#/games/${game.id}`, locale, { as: player, isNewcomer: true });
  await heading(page, words['game.yourTurn']).waitFor();
  expect(await page.evaluate('[document.documentElement.lang, document.dir]')).toEqual([
    language,
    direction,
  ]);
  expect(await textOf(page, '[data-token="JH"] .index')).toBe(jack);
  const { sections } = await player.read(`/v1/games/${game.id}/rules?lang=${language}`);
  expect(await textOf(page, '.tip p')).toBe(sections[0].text);
  await button(page, words['teach.noMoreTips']).tap();

  const swap = game.legalMoves.find(({ kind }) => kind === 'swap');
  await playOnPage(page, player, game, swap, tap);
  const now = await until(
    () => player.game(game),
    ({ version, legalMoves }) => version > game.version && legalMoves.length > 0,
  );
  await showing(page, now);
  const log = await player.log(game, `&text=true&lang=${language}`);
  expect(await textOf(page, '.journal .line')).toBe(log[game.version].text);
  expect(log[game.version].text).toContain(`\u2068${name}\u2069`);
  expect([await strayWordsOn(page), await seriousFindings(page)]).toEqual([[], []]);

  const last = now.legalMoves.find(({ parts }) => parts[0]?.to === 'h0.1');
  await playOnPage(page, player, now, last, tap);
  await heading(page, words['game.won']).waitFor();
  const told = await textOf(page, '.outcome p');
  expect(told).toContain(`\u2068${name}\u2069`);
  expect(withoutIsolates(told)).toMatch(result);

  const loaded = await page.evaluate(
    'performance.getEntriesByType("resource").map((it) => it.name)',
  );
  expect(loaded.flatMap((url) => /(\w+)\.generated/.exec(url)?.[1] ?? [])).toEqual([language]);
  expect((await player.read('/v1/me')).locale).toBe(language);
});

test('the switch changes a table at once, never mirrors its board, and is kept and saved', async () => {
  const { game, players } = await seatTable(service, { ruleset: DUEL, dealer: 1 });
  await players[0].move(game);
  const page = await open(`/#/games/${game.id}`, 'tlh', { as: players[0] });
  await heading(page, 'Since your last turn').waitFor();
  const holes = await holesOn(page);

  await choose(page, 'Language', 'ar');
  await heading(page, 'منذ دورك الأخير').waitFor();
  expect(await holesOn(page)).toEqual(holes.map((it) => it.map((at) => expect.closeTo(at, 2))));
  const { entry } = await players[1].move(game);
  await showing(page, entry);
  const log = await players[0].log(game, '&text=true&lang=ar');
  expect(await textOf(page, '.news')).toBe(log.at(-1).text);
  const locale = async () => (await players[0].read('/v1/me')).locale;
  await until(locale, (it) => it === 'ar');

  await page.reload();
  await choose(page, 'اللغة', '');
  await heading(page, 'Since your last turn').waitFor();
  await until(locale, (it) => it === 'en');
});

test('a visitor’s house rules outlast the switch, and the guest that they become has the language', async () => {
  const page = await open('/#/rules', 'en-US');
  await choose(page, 'Marbles per seat', '5');
  await choose(page, 'Language', 'de');
  expect(await select(page, 'Murmeln pro Platz').inputValue()).toBe('5');
  await page.getByRole('link', { name: 'Tisch eröffnen' }).tap();
  await button(page, 'Tisch eröffnen').tap();
  await page.getByLabel('Einladungslink').waitFor();
  const guest = await playerOn(service, page);
  const me = await until(
    () => guest.read('/v1/me'),
    ({ locale }) => locale,
  );
  expect(me).toMatchObject({ name: 'Gast', locale: 'de' });
});

describe('every screen', () => {
  let [player, screens] = [];
  beforeAll(async () => {
    const other = await register(service, 'سلمى');
    player = await register(service, 'Wilhelmina');
    const clock = { turnSeconds: 259_200, bankSeconds: 86_400, quietTime: true };
    const waiting = await player.create({ ruleset: TOCK, bots: botsAt([1]), ...clock });
    const hosted = await other.create({ ruleset: { ...TOCK, preset: 'dog' }, seed: 'known' });
    const running = await player.create({ ruleset: DUEL, dealer: 1, hints: true, ...clock });
    await other.act(running, 'join', { invite: running.invite });
    await other.act(running, 'messages', { text: 'حظًا سعيدًا!' });
    await other.act(running, 'pause');
    const duel = { ruleset: DUEL, bots: botsAt([1]), seed: 'pages' };
    const ended = await playOn({ game: await player.create(duel), players: [player] }, 12);
    await player.act(ended, 'resign');
    await player.ok('post', '/v1/queue', { ruleset: { ...TOCK, preset: 'toc' }, ...clock });
    const offered = await other.create({
      ruleset: DUEL,
      dealer: 1,
      bots: botsAt([1]),
      gameSeconds: 3600,
    });
    await other.ok('put', `/v1/games/${offered.id}/seats/0`, { playerId: player.id });
    const corrected = await player.create({ ruleset: DUEL, seat: null, bots: botsAt([1]) });
    await other.act(corrected, 'join', { invite: corrected.invite });
    await other.act(corrected, 'resign');
    await player.ok('put', `/v1/games/${corrected.id}/result`, {
      winner: 0,
      reason: 'خطأ في التسجيل',
    });
    const [knockout, swiss] = [
      await Cup.by(player, { name: 'Pokal' }),
      await Cup.by(other, {
        name: 'دوري الشتاء',
        ruleset: TOCK,
        format: 'swiss',
        visibility: 'public',
      }),
    ];
    for (const name of ['سلمى', 'Maximiliane Oberhuber', 'Jo', 'Kim'])
      await knockout.enter(await register(service, name));
    await knockout.enter(player);
    await knockout.start();
    await knockout.withdraw([...knockout.captains.keys()][2]);
    await swiss.enter(other, { partnerIds: [player.id] });
    screens = {
      tournaments: '.games .state',
      'tournaments/new': '[type="datetime-local"]',
      [`tournaments/${knockout.made.id}`]: '.bracket',
      [`tournaments/${swiss.made.id}`]: 'form + .share',
      '': '.games .deadline',
      new: '.seat-choice',
      rules: '.face-line',
      queue: '.ticket ~ * .rules-line',
      leaders: 'main p.muted',
      account: '.days',
      local: 'form',
      'course/seven': '.tip',
      [`join/${hosted.invite}`]: '.warning',
      [`games/${waiting.id}`]: '.talk',
      [`games/${running.id}`]: '.unread',
      [`games/${offered.id}`]: '.notice + .row',
      [`games/${corrected.id}`]: '.items bdi',
      [`games/${ended.id}`]: '.outcome button',
      [`replay/${ended.id}?at=9`]: '.review:has(.chart):has(.verdict)',
      [`players/${player.id}`]: '.totals',
      'games/00000000-0000-4000-8000-000000000000': 'main .button',
    };
  });

  test.each(['de', 'ar'])('fits in %s, and has no English', async (language) => {
    const page = await open('/', language, { as: player });
    for (const [index, [path, ready]] of Object.entries(screens).entries()) {
      await page.evaluate((hash) => (location.hash = hash), `#/${path}`);
      await page.locator(ready).first().waitFor();
      await keepPicture(page, `${language}-${index}`, true);
      expect([
        path,
        await overflowsSideways(page),
        await isOnScreen(page.locator('.language')),
        await strayWordsOn(page),
      ]).toEqual([path, false, true, []]);
    }
  });
});
