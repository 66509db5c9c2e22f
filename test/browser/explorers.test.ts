import { until } from '../support/api.js';
import { useService } from '../support/service.js';
import { useBrowser } from './browser.js';

const service = useService();
const visit = useBrowser(service);

test('GraphiQL opens with sample operations that work, one after another', async () => {
  const page = await visit('/graphql');
  const run = async (name, expected) => {
    await page.locator('.graphiql-execute-button').click();
    await page.getByRole('menuitem', { name, exact: true }).click();
    const answer = () =>
      document.querySelector('.result-window .CodeMirror')?.CodeMirror.getValue() ?? '';
    const shown = await until(
      () => page.evaluate(answer),
      (text) => text.includes(expected),
    );
    if (name !== 'Follow') await page.getByRole('button', { name: /^Execute query/ }).waitFor();
    return JSON.parse(shown);
  };

  expect((await run('Register', 'mbl_')).errors).toBeUndefined();
  const { createGame } = (await run('PlayAgainstBots', 'legalMoves')).data;
  expect((await run('MakeMove', 'makeMove')).data.makeMove.entry.move).toBe(
    createGame.legalMoves[0].move,
  );
  expect((await run('Look', '"game"')).data.game.version).toBeGreaterThan(createGame.version);
  expect((await run('Follow', 'gameEvents')).data.gameEvents.events).not.toEqual([]);

  await page.getByRole('button', { name: 'Show Documentation Explorer' }).click();
  await page.getByRole('link', { name: 'Subscription', exact: true }).waitFor();
});

test('the OpenAPI browser shows an operation with its example', async () => {
  const page = await visit('/docs');
  await page.getByText('Make a move', { exact: true }).click();
  await page.getByText('"5H:t3-t8"').first().waitFor();
  expect(await page.locator('.errors-wrapper').count()).toBe(0);
});
