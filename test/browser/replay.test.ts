import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { botGame, botsAt, DUEL, playOn, seatTable, until } from '../support/api.js';
import { useSharedService } from '../support/service.js';
import {
  button,
  heading,
  holdBack,
  isOnScreen,
  overflowsSideways,
  PHONE,
  seriousFindings,
  useBrowser,
} from './browser.js';
import { againstBots, marblesOn, showing } from './table.js';

const service = useSharedService();
const visit = useBrowser(service);
const MARKUP = '<img src=x onerror=alert(1)><b>Bold</b>';
let [host, game, review] = [];

beforeAll(async () => {
  const bots = botsAt([0, 1], 'random');
  ({ host, game } = await botGame(service, { ruleset: DUEL, bots, seed: 'replay' }));
  review = await host.read(`/v1/games/${game.id}/review`);
});

async function replayAt(version, device = {}) {
  const page = await visit(`/#/replay/${game.id}?at=${version}`, { as: host, ...device });
  await showing(page, { version });
  return page;
}

const region = (page, name) => page.getByRole('region', { name, exact: true });
const seenBy = (page) => page.getByRole('combobox', { name: 'Seen by' });
const cardsOf = (page, seat) => page.locator('.seats li').nth(seat).locator('.chip');

test('a replay shows the chosen seat’s hand, never another’s, and its address opens it for a stranger', async () => {
  const page = await replayAt(10);
  const counts = (it) => Promise.all([0, 1].map((seat) => cardsOf(it, seat).count()));
  const { seats } = await host.game(game, '?at=10&view=all');
  expect(await counts(page)).toEqual(seats.map(({ cards }) => cards));

  const release = await holdBack(page, /\/log\?/);
  await seenBy(page).selectOption('1');
  await page.getByText('Loading that view…').waitFor();
  expect([await counts(page), await page.locator('.told').textContent()]).toEqual([[0, 0], '']);
  release();
  await cardsOf(page, 1).first().waitFor();

  await page.getByRole('slider').fill('23');
  await page.waitForURL(/at=23&seat=1/);
  expect(await page.getByLabel('Link to this moment').inputValue()).toBe(page.url());
  const stranger = await visit(page.url());
  await showing(stranger, { version: 23 });
  const later = await host.game(game, '?at=23&view=1');
  expect(await seenBy(stranger).inputValue()).toBe('1');
  expect(await counts(stranger)).toEqual([0, later.seats[1].cards]);
  expect(await marblesOn(stranger)).toEqual(later.position.marbles);

  await stranger.goto(page.url().replace('at=23&seat=1', 'at=99999&seat=7'));
  await showing(stranger, game);
  expect(await seenBy(stranger).inputValue()).toBe('all');
});

test('turning points are marked on the chart, and lead to their moves', async () => {
  const page = await replayAt(10);
  const { turningPoints } = review;
  const marks = page.getByRole('button', { name: /^Turning point \d/ });
  await marks.last().click();
  await showing(page, turningPoints.at(-1));
  expect(await marks.count()).toBe(turningPoints.length);
  expect(turningPoints.at(-1).version).toBeLessThan(game.version);

  const log = await host.log(game, '&view=all&text=true');
  const first = region(page, 'Turning points').getByRole('button').first();
  expect(await first.textContent()).toContain(log[turningPoints[0].version - 1].text);
  await first.click();
  await showing(page, turningPoints[0]);
});

test('a missed chance has both moves on the board, in sight of its sentences on a phone', async () => {
  const page = await replayAt(10, PHONE);
  const [{ version, seat, played, better }] = review.betterMoves;
  const { legalMoves } = await host.game(game, `?at=${version - 1}&view=${seat}&text=true`);
  await region(page, 'Missed chances').getByRole('button').first().tap();
  await page.waitForURL(/missed/);
  await page.reload();
  await showing(page, { version: version - 1 });
  for (const [kind, move] of Object.entries({ played, better })) {
    const { text, parts } = legalMoves.find((it) => it.move === move);
    const sentence = page.locator(`.turn .${kind}`);
    expect(await sentence.textContent()).toContain(text);
    const landings = await page
      .locator(`.board .${kind} [data-lands]`)
      .evaluateAll((all) => all.map(({ dataset }) => dataset.lands));
    expect(landings).toEqual(parts.map(({ to }) => to));
    expect(landings).not.toEqual([]);
    for (const it of [sentence, page.locator('.board'), button(page, 'Play')])
      expect(await isOnScreen(it)).toBe(true);
  }
  expect([await seriousFindings(page), await overflowsSideways(page)]).toEqual([[], false]);
});

test('under house rules, a bot’s moves are not credited to the person that it played for', async () => {
  const table = await seatTable(service, {
    ruleset: { game: 'tock', seats: 6, teams: 3, preset: 'dog' },
    seed: 'stand-in',
  });
  const { game: own, players } = table;
  await players[1].ok('patch', '/v1/me', { name: MARKUP });
  await players[1].act(own, 'resign');
  await playOn({ game: own, players: players.with(1, null) }, 15);
  for (const seat of [4, 2, 5]) await players[seat].act(own, 'resign');
  const log = await players[0].log(own, '&view=all');
  const byBot = log.filter(({ seat, move }) => seat === 1 && move);
  const { version, move } = byBot.at(-1);
  const real = await players[0].read(`/v1/games/${own.id}/review`);
  // So short a game has no mistake that the review is sure of.
  const betterMoves = [{ version, seat: 1, played: move, better: move, gain: 0.1 }];

  const page = await visit('/v1/service', { as: players[0], ...PHONE });
  await page.route('**/review?*', (route) => route.fulfill({ json: { ...real, betterMoves } }));
  await page.goto(`${service.url}/#/replay/${own.id}?at=${version}`);
  await region(page, 'Missed chances').getByText(`Played: A bot, playing for ${MARKUP},`).waitFor();
  await page.locator('.told').getByText(`A bot, playing for ${MARKUP},`).waitFor();
  expect(await marblesOn(page)).toEqual(
    (await players[0].game(own, `?at=${version}`)).position.marbles,
  );
  const numbers = region(page, 'In numbers');
  await numbers
    .getByText(`A bot made ${byBot.length} of ${MARKUP}’s ${byBot.length} moves.`)
    .waitFor();
  const rows = await numbers
    .locator('tbody tr')
    .evaluateAll((all) => all.map(({ cells }) => [0, 1, 3].map((it) => cells[it].textContent)));
  const { captures, discards } = real.seats[1];
  expect(rows.slice(1, 3)).toEqual([
    [MARKUP, '0', '0'],
    [`${MARKUP}’s bot`, String(captures), String(discards)],
  ]);
  expect([await page.locator('main img').count(), await overflowsSideways(page)]).toEqual([
    0,
    false,
  ]);
});

test('a fork plays on from the position that is shown', async () => {
  const page = await replayAt(30);
  const shown = await marblesOn(page);
  await button(page, 'Fork with bots').click();
  await heading(page, 'Your turn').waitFor();
  const fork = await host.game({ id: page.url().split('/').at(-1) }, '?at=1');
  expect([fork.forkOf, fork.position.marbles]).toEqual([game.id, shown]);
});

describe('an upload', () => {
  const upload = (page, content, name = 'saved') =>
    page
      .getByLabel('Upload saved games')
      .setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(content) });

  test('of a download takes the typed name, leaves the page as it is, and says what is wrong with a bad file', async () => {
    const replay = await replayAt(10);
    const [download] = await Promise.all([
      replay.waitForEvent('download'),
      replay.getByRole('link', { name: 'Download' }).click(),
    ]);
    const saved = readFileSync(await download.path(), 'utf8');

    const page = await visit('/');
    await page.getByLabel('Your name').fill('Collector');
    await upload(page, 'not a game');
    expect(await page.locator('.upload li').textContent()).toBe(
      'Line 1 is not a sound record of a game. It is not valid JSON.',
    );
    await upload(page, saved.replace('"version":3,', '"version":4,'));
    await page.locator('.upload li', { hasText: /^Line 1 .* Entry 3/ }).waitFor();
    await upload(page, saved);
    await region(page, 'Your games').getByText('Uploaded').waitFor();
    expect([page.url(), await page.locator('.who').textContent()]).toEqual([
      `${service.url}/`,
      'Collector',
    ]);
    await page.getByRole('link', { name: 'Open the replay' }).click();
    await page.getByRole('slider').fill(String(game.version));
    await showing(page, game);
    expect(await marblesOn(page)).toEqual(game.position.marbles);
  });

  test('of a gzipped bulk export shows its progress, and can be stopped and go on', async () => {
    const { player, game: short } = await againstBots(service, { ruleset: DUEL });
    await player.act(short, 'resign');
    const lines = [
      (await host.get('/v1/me/games/export?role=host')).text,
      '{"cut":\n',
      (await player.get('/v1/me/games/export')).text,
    ];

    const page = await visit('/', PHONE);
    const isSecond = (route) => route.request().postData().includes(short.id);
    await page.route('**/import', (route) => isSecond(route) || route.continue());
    await upload(page, gzipSync(lines.join('')), 'saved.ndjson.gz');
    await page.getByText('1 game uploaded, 1 refused so far…').waitFor();
    await page.getByRole('progressbar').waitFor();
    expect([await seriousFindings(page), await overflowsSideways(page)]).toEqual([[], false]);
    await button(page, 'Stop').tap();
    await page.unrouteAll();
    await button(page, 'Go on').tap();
    await page.getByText('2 games uploaded, 1 refused.').waitFor();
    await page.locator('.upload li', { hasText: /^Line 2 .* not valid JSON/ }).waitFor();
    await until(async () => (await region(page, 'Your games').getByText('Uploaded').count()) === 2);
  });
});

test('only a browser that saw the commitment before the end calls the deal fair', async () => {
  const { player, game: own } = await againstBots(service, { seed: null });
  const witness = await visit(`/#/games/${own.id}`, { as: player });
  await heading(witness, 'Your turn').waitFor();
  await player.move(own);
  await player.act(own, 'resign');
  await witness.getByRole('link', { name: 'Replay and review' }).click();
  expect(await witness.locator('.verdict').textContent()).toBe('✓ Fair');

  const latecomer = await visit(`/#/games/${own.id}`, { as: player });
  await latecomer.getByRole('link', { name: 'Replay and review' }).click();
  expect(await latecomer.locator('.verdict').textContent()).toBe('Self-consistent');
});
