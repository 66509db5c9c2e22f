import { useSharedService } from '../support/service.js';
import { button, heading, seriousFindings, useBrowser } from './browser.js';
import { againstBots, playUntil, showing, tableOf, target } from './table.js';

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
  expect(first.slice(0, 2)).toEqual([textOf('The aim'), textOf('Your turn')]);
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
