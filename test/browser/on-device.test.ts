/** What needs no service: a game against bots, and the course. */
import { readFileSync } from 'node:fs';
import { LocalGame } from '../../src/local/index.js';
import { COURSE, optionsOf } from '../../web/src/local/course.js';
import { startProxy } from '../client/proxy.js';
import { register, until } from '../support/api.js';
import { useSharedService } from '../support/service.js';
import { button, heading, PHONE, textOf, useBrowser } from './browser.js';
import { choose, expectSoundScreen } from './screens.js';
import { confirmation, marblesOn, pickMove } from './table.js';

const service = useSharedService();
const visit = useBrowser(service);

test('the installed client opens with no network in its one language, and keeps a game against bots across a restart', async () => {
  const proxy = await startProxy(service, () => 'pass');
  const first = await visit('/', { origin: proxy.url, serviceWorkers: 'allow', ...PHONE });
  const keptWords = async () => {
    const kept = await first.evaluate(async () => {
      const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      return (await Promise.all(all.map((it) => it.keys()))).flat().map(({ url }) => url);
    });
    return kept
      .flatMap((url) => /(\w+)\.generated/.exec(url)?.[1] ?? [])
      .sort()
      .join();
  };
  // The engine always has its own English, in which it words a fault for a programmer.
  expect(await until(keptWords)).toBe('en,en');
  await choose(first, 'Language', 'nl');
  await until(keptWords, (it) => it === 'en,nl');
  await proxy.stop();
  await first.reload();
  await choose(first, 'Taal', 'fr');
  expect(await first.getByRole('alert').first().textContent()).toMatch(/^Die taal kon niet/);
  await first.getByRole('link', { name: 'Offline spelen' }).tap();
  await choose(first, 'Spel', 'Keezen');
  await expectSoundScreen(first, 'local');
  await button(first, 'Beginnen').tap();
  await button(first, 'Hint').tap();
  await first.locator('.confirm').first().tap();
  await heading(first, 'Sinds je laatste beurt').waitFor();
  await button(first, 'Hint').waitFor();
  expect(await textOf(first, '.journal .line')).toMatch(/^Gast (speelt|gooit|kiest|geeft)/);
  const stateOn = async (page) => [
    await page.locator('.table').getAttribute('data-version'),
    await marblesOn(page),
    await textOf(page, '.hand'),
  ];
  const before = await stateOn(first);

  const second = await first.context().newPage();
  await first.close();
  await second.goto(`${proxy.url}/#/local`);
  expect(await stateOn(second)).toEqual(before);
});

test('a whole game is played by keyboard alone, with no network, and its record imports', async () => {
  const ruleset = { game: 'marbles', seats: 2, mode: 'cards', house: { holesPerSide: 10 } };
  const saved = LocalGame.create({
    ruleset,
    players: [{ seat: 0, name: 'Keys' }],
    seed: 'keyboard',
  });
  const page = await visit('/v1/service');
  await page.evaluate((text) => (localStorage['marbled.local'] = text), JSON.stringify(saved));
  await page.goto(`${service.url}/#/local`);
  await heading(page, 'Your turn').waitFor();
  await page.context().setOffline(true);

  // Enter takes whatever has the focus, which the table moves on to the next thing to pick.
  const nextKey = () =>
    page
      .waitForFunction(() => {
        if (document.querySelector('.outcome')) return 'none';
        if (!document.querySelector('.turn.mine .token:enabled')) return null;
        return document.activeElement.matches('.token:not(.idle), .target, .confirm')
          ? 'Enter'
          : 'Tab';
      })
      .then((it) => it.jsonValue());
  const pressed = { Enter: 0, Tab: 0 };
  for (let key = await nextKey(); key !== 'none'; key = await nextKey()) {
    expect(pressed[key]++).toBeLessThan(key === 'Tab' ? 20 : 1500);
    await page.keyboard.press(key);
  }

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download' }).press('Enter'),
  ]);
  const record = JSON.parse(readFileSync(await download.path(), 'utf8'));
  const imported = await (await register(service)).ok('post', '/v1/games/import', record);
  expect([imported.result.reason, imported.position.marbles]).toEqual([
    'home',
    await marblesOn(page),
  ]);
  expect(record.entries.filter(({ by, move }) => by === 'player' && move).length).toBeGreaterThan(
    15,
  );
});

test('the course is played through by tap, and a move that misses the point is tried again', async () => {
  const page = await visit('/#/course/capture', PHONE);
  const play = async (exercise, isRight) => {
    const move = LocalGame.create(optionsOf(exercise, 'Guest'))
      .table(0)
      .legalMoves.find((it) => exercise.isSolvedBy(it) === isRight);
    await page.getByText(`Lesson ${COURSE.indexOf(exercise) + 1} of 8: `).waitFor();
    await pickMove(page, move);
    await confirmation(page, move).click();
    await button(page, 'Try again').waitFor();
    return textOf(page, '.turn h2');
  };
  await page.locator('.tip').waitFor();
  await expectSoundScreen(page, 'course');
  expect(await play(COURSE[1], false)).toBe('Not quite');
  await button(page, 'Try again').tap();
  await page.getByRole('link', { name: 'The Ace' }).tap();
  for (const exercise of COURSE) {
    expect([exercise.name, await play(exercise, true)]).toEqual([exercise.name, 'Well done']);
    await page.locator('.turn a').click();
  }
  await heading(page, 'Play on this device').waitFor();
});
