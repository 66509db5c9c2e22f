import { useSharedService } from '../support/service.js';
import { button, heading, isOnScreen, PHONE, seriousFindings, useBrowser } from './browser.js';
import { choose, expectSoundScreen, keepPicture } from './screens.js';
import { againstBots, marblesWith, playUntil, showing, tableOf, target } from './table.js';

const service = useSharedService();
const visit = useBrowser(service);

test('a first game explains each thing once, when it comes up, in the rule book’s words', async () => {
  const { player, game } = await againstBots(service);
  const { sections, faces } = await player.read(`/v1/games/${game.id}/rules`);
  const page = await visit(`/#/games/${game.id}`, { as: player, isNewcomer: true });
  const tip = page.getByRole('complementary', { name: 'Tip' });
  const readAll = async () => {
    const read = [];
    for (await tip.waitFor(); (await tip.count()) > 0; await button(tip, 'Got it').click())
      read.push(await tip.locator('p').textContent());
    return read;
  };
  const textOf = (title) => sections.find((it) => it.title === title).text;
  await tip.waitFor();
  expect(await seriousFindings(page)).toEqual([]);
  const first = await readAll();
  expect(first[0]).toBe(textOf('The aim'));
  expect(first.filter((text) => /shared?\b/i.test(text))).toEqual([]);
  expect(first).not.toContain(textOf('Coming home'));

  const leadsHome = ({ parts }) => parts.some(({ to }) => to.startsWith('h'));
  await showing(
    page,
    await playUntil(player, game, ({ legalMoves }) => legalMoves.some(leadsHome)),
  );
  await page.reload();
  const later = await readAll();
  expect(later).toContain(textOf('Coming home'));
  expect(later.filter((text) => first.includes(text))).toEqual([]);

  await button(page, 'How to play').click();
  const book = await page.getByRole('dialog').textContent();
  for (const { text } of [...sections, ...faces]) expect(book).toContain(text);
  expect(await seriousFindings(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await heading(page, 'The aim').waitFor({ state: 'detached' });
});

test('a card says its power, a backward move says so, and the board shows the way of play', async () => {
  const fourIn = ({ legalMoves }) => {
    const fours = legalMoves.filter(({ card, kind }) => card.startsWith('4') && kind === 'move');
    return fours.some(({ parts }) => parts[0].from !== fours[0].parts[0].from) && fours[0];
  };
  const { page, player, now } = await tableOf(service, visit, {}, fourIn);
  const { faces } = await player.read(`/v1/games/${now.id}/rules`);
  const { card, parts } = fourIn(now);
  await page.locator(`[data-token="${card}"]`).click();
  expect(await page.locator('.prompt').textContent()).toContain(
    faces.find(({ face }) => face === '4').text,
  );
  expect(await target(page, 'hole', parts[0].to).getAttribute('aria-label')).toMatch(
    /4 steps back$/,
  );

  const turns = await page
    .locator('.direction')
    .evaluateAll((arrows) =>
      arrows.map(({ points }) => Math.sign(points[0].x * points[2].y - points[0].y * points[2].x)),
    );
  expect(turns).toEqual([1, 1, 1, 1]);
});

test('on a phone, tips leave the board clear, label it and can be brought back, and Back closes the rule book', async () => {
  const { player, game } = await againstBots(service);
  const page = await visit(`/#/games/${game.id}`, { as: player, isNewcomer: true, ...PHONE });
  const [tip, board] = [page.locator('.tip'), page.locator('.board > svg')];
  await button(tip, 'Got it').click();
  expect(await page.locator('.legend text').allTextContents()).toEqual([
    'Base',
    'Start',
    'Home',
    'Partner',
  ]);
  await keepPicture(page, 'tip');
  const { y, height } = await board.boundingBox();
  expect((await tip.boundingBox()).y).toBeGreaterThanOrEqual(y + height);
  expect([await isOnScreen(board), await isOnScreen(page.locator('.hand'))]).toEqual([true, true]);
  await expectSoundScreen(page, 'tip');

  await button(tip, 'No more tips').click();
  await tip.waitFor({ state: 'detached' });
  await button(page, 'How to play').click();
  await page.getByLabel('Show tips').check();
  await expectSoundScreen(page, 'rule-book');
  await page.goBack();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect([page.url(), await tip.locator('h3').textContent()]).toEqual([
    `${service.url}/#/games/${game.id}`,
    'The aim',
  ]);
});

test('Enter goes on from a die that was picked for the player', async () => {
  const setup = { marbles: marblesWith([['t3'], []]), turn: 0, dice: [2] };
  const { player, game } = await againstBots(service, {
    ruleset: { game: 'marbles', seats: 2 },
    setup,
  });
  const page = await visit(`/#/games/${game.id}`, { as: player, ...PHONE });
  await page.locator('.token[aria-pressed="true"]').press('Enter');
  expect(await page.locator(':focus').getAttribute('data-move')).toBe('d2:t3-t5');
});

test('the theme follows the device until one is chosen, and the choice is kept', async () => {
  const page = await visit('/#/account', { colorScheme: 'dark' });
  const felt = () => page.locator('body').evaluate((it) => getComputedStyle(it).backgroundColor);
  expect(await felt()).toBe('rgb(16, 36, 31)');
  await choose(page, 'Theme', 'light');
  await page.reload();
  expect(await felt()).toBe('rgb(233, 239, 228)');
});
