import { botGame, Caller, TOCK, until } from '../support/api.js';
import { useSharedService } from '../support/service.js';
import { button, seriousFindings, useBrowser } from './browser.js';

const service = useSharedService();
const visit = useBrowser(service);

async function expectOnlyThisHost(page) {
  const loaded = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => new URL(name).origin),
  );
  expect([...new Set(loaded)]).toEqual([service.url]);
}

describe('GraphiQL', () => {
  const editor = (page, name) => page.locator(`${name} .CodeMirror`).first();

  async function run(page, name, expected) {
    await page.locator('.graphiql-execute-button').click();
    await page.getByRole('menuitem', { name, exact: true }).click();
    const shown = await until(
      () => editor(page, '.result-window').evaluate((it) => it.CodeMirror.getValue()),
      (text) => text.includes(expected),
    );
    const { data, errors } = JSON.parse(shown);
    expect(errors).toBeUndefined();
    return data;
  }

  test('has samples that work in their order, and show moves as they happen', async () => {
    const page = await visit('/graphql');
    const samples = await editor(page, '.graphiql-query-editor').evaluate((it) =>
      it.CodeMirror.getValue(),
    );
    expect(samples.match(/(?<=^(query|mutation|subscription) )\w+/gm).join(' ')).toBe(
      'Register PlayAgainstBots Follow MakeMove Look Resign Export Import',
    );
    const live = page.getByRole('region', { name: 'Live events' });

    await run(page, 'Register', 'mbl_');
    const { createGame } = await run(page, 'PlayAgainstBots', 'legalMoves');
    await run(page, 'Follow', 'subscribed');
    await live.getByText('Nothing has happened yet.').waitFor();
    const { makeMove } = await run(page, 'MakeMove', 'makeMove');
    expect(makeMove.entry.move).toBe(createGame.legalMoves[0].move);
    await live.getByText(/"text":"Explorer.*"text":"Bot 1/s).waitFor();
    expect(await seriousFindings(page)).toEqual([]);
    expect((await run(page, 'Look', '"game"')).game.version).toBe(createGame.version + 2);
    await run(page, 'Resign', 'resignGame');
    await live.getByText('Follow has ended').waitFor();
    await run(page, 'Export', 'marbled.game/2');
    expect((await run(page, 'Import', 'importGame')).importGame.version).toBe(
      createGame.version + 3,
    );

    await page.getByRole('button', { name: 'Show Documentation Explorer' }).click();
    await page.getByRole('link', { name: 'Subscription', exact: true }).waitFor();
    await expectOnlyThisHost(page);
  });

  test('imports a record that is too large for a WebSocket message', async () => {
    const { host, game } = await botGame(service, {
      ruleset: { ...TOCK, seats: 6 },
      seed: 'explorers',
    });
    const record = await host.read(`/v1/games/${game.id}/export`);
    expect(JSON.stringify(record).length).toBeGreaterThan(65_536);
    const page = await visit('/graphql');
    await run(page, 'Register', 'mbl_');
    await editor(page, '.graphiql-editor-tool').evaluate(
      (it, text) => it.CodeMirror.setValue(text),
      JSON.stringify({ record: JSON.stringify(record) }),
    );
    expect((await run(page, 'Import', 'importGame')).importGame.version).toBe(game.version);
  });
});

describe('the OpenAPI browser', () => {
  /** Presses Execute with all as it is given, and gives the operation's part of the page. */
  async function execute(page, name) {
    const operation = page.locator(`.opblock[id$="-${name}"]`);
    await operation.locator('.opblock-summary-control').click();
    await operation.locator('.try-out__btn').click();
    await operation.locator('.execute').click();
    return operation;
  }
  const shownIn = (operation) => operation.locator('.live-responses-table .highlight-code pre');

  async function answerTo(page, name, status) {
    const operation = await execute(page, name);
    const answer = JSON.parse(await shownIn(operation).textContent());
    const shown = operation.locator('.live-responses-table tbody .response-col_status');
    expect([await shown.textContent(), answer.detail]).toEqual([String(status), undefined]);
    await operation.locator('.opblock-summary-control').click();
    return answer;
  }

  test('has examples that work as given, and shows a stream as it comes', async () => {
    const page = await visit('/docs');
    const { token } = await answerTo(page, 'registerPlayer', 201);
    const player = new Caller(service, token);
    // The token outlasts a reload.
    await page.reload();
    const game = await answerTo(page, 'createGame', 201);

    const stream = await execute(page, 'gameEvents');
    await shownIn(stream).getByText('GameCreated').waitFor();
    expect(await answerTo(page, 'seatBots', 200)).toMatchObject({ id: game.id, status: 'playing' });
    await shownIn(stream).getByText('GameStarted').waitFor();
    // The closed operations are over a hundred rows, of which one of each method shows all that axe could find.
    await page.locator('.opblock').evaluateAll((rows) => {
      const first = (row) => rows.find((it) => it.className === row.className);
      for (const row of rows) row.toggleAttribute('data-alike', first(row) !== row);
    });
    expect(await seriousFindings(page, undefined, '[data-alike]')).toEqual([]);
    await expectOnlyThisHost(page);

    await Promise.all([
      page.waitForEvent('requestfailed', (request) => request.url().includes('/stream')),
      button(stream, 'Clear').click(),
    ]);
    await player.act(game, 'resign');
    expect(await answerTo(page, 'importGame', 201)).toMatchObject({ origin: 'import' });
    expect(await shownIn(stream).count()).toBe(0);
    expect(await page.locator('.errors-wrapper').count()).toBe(0);
  });
});
