import { botsAt, register, sensible, TOCK, until } from '../support/api.js';
import { useSharedService } from '../support/service.js';
import { button, heading, PHONE, textOf, useBrowser } from './browser.js';
import { positionWith } from './positions.js';
import {
  againstBots,
  confirmation,
  marblesOn,
  marblesWith,
  nextTurn,
  pickMove,
  playOnPage,
  playUntil,
  showing,
  target,
} from './table.js';

const service = useSharedService();
const visit = useBrowser(service);

const featuresOf = ({ kind, parts }) => [
  kind,
  ...(parts.some(({ captures }) => captures.length > 0) ? ['capture'] : []),
];

test('two browsers and two bots play Tock to its winner, clicking each kind of move, and the game is replayed', async () => {
  const players = [await register(service, 'South'), await register(service, 'West')];
  const game = await players[0].create({
    ruleset: TOCK,
    bots: botsAt([2, 3]),
    seed: 'two browsers',
    setup: {
      marbles: marblesWith([
        ['h0.4', 'h0.3', 't10'],
        ['h1.4', 'h1.3'],
        ['h2.4', 'h2.3', 'h2.2', 't30'],
        ['h3.4', 'h3.3', 't15', 't40'],
      ]),
      turn: 0,
      hands: [
        ['5D', 'AS', '7C', 'JH'],
        ['9D', '9H', 'KS', '8S'],
        ['2D', '2H', '3S', '3C'],
        ['2S', '2C', '3D', '3H'],
      ],
    },
  });
  const host = await visit(`/#/games/${game.id}`, { as: players[0] });
  const minimalAnswers = [];
  host.on('response', (it) => it.headers()['preference-applied'] && minimalAnswers.push(it));
  const guest = await visit(await host.getByLabel('Invitation link').inputValue(), {
    as: players[1],
  });
  await button(guest, 'Sit here').click();
  const pages = [host, guest];

  const unseen = new Set(['start', 'split', 'swap', 'capture', 'discard']);
  let now;
  for (;;) {
    now = await until(
      () => players[0].game(game),
      ({ result, position }) => result || players[position.turn],
    );
    if (now.result) break;
    const seat = now.position.turn;
    const own = await players[seat].game(game);
    const move =
      own.legalMoves.find((it) => featuresOf(it).some((feature) => unseen.has(feature))) ??
      sensible(own.legalMoves);
    const isNew = featuresOf(move).some((feature) => unseen.has(feature));
    if (isNew || move.parts.some(({ to }) => to.startsWith('h')))
      await playOnPage(pages[seat], players[seat], own, move);
    else await players[seat].act(game, 'moves', { move: move.move, version: own.version });
    for (const feature of featuresOf(move)) unseen.delete(feature);
  }
  expect([...unseen]).toEqual([]);
  expect(minimalAnswers).not.toEqual([]);
  expect(now.result.reason).toBe('home');
  await heading(pages[now.result.winner], 'You won').waitFor();
  await heading(pages[1 - now.result.winner], 'Game over').waitFor();
  for (const page of pages) expect(await marblesOn(page)).toEqual(now.position.marbles);

  await host.getByRole('link', { name: 'Replay and review' }).click();
  for (const version of [now.version, 40]) {
    await host.getByRole('slider').fill(String(version));
    await showing(host, { version });
    expect(await marblesOn(host)).toEqual(
      (await players[0].game(game, `?at=${version}`)).position.marbles,
    );
  }
  await button(host, 'Play').click();
  await host.waitForFunction(() => document.querySelector('.table').dataset.version > 41);
});

test('a marble enters the centre, by taps on a phone', async () => {
  const players = [await register(service, 'South'), await register(service, 'West')];
  const { now, move } = await positionWith(
    players,
    { game: 'marbles', seats: 2 },
    ({ parts }) => parts[0]?.to === 'c',
  );
  const page = await visit(`/#/games/${now.id}`, { as: players[0], ...PHONE });
  await playOnPage(page, players[0], now, move, (locator) => locator.tap());
  await showing(page, { version: now.version + 1 });
  expect((await marblesOn(page))[0][move.parts[0].marble]).toBe('c');
  expect(await page.getByRole('log').textContent()).toMatch(
    /South plays the \d and moves \d from hole \d+ to the centre/,
  );
});

test('a seven is split by keyboard alone', async () => {
  const { player, game } = await againstBots(service);
  const isSplit = ({ kind }) => kind === 'split';
  const now = await playUntil(player, game, ({ legalMoves }) => legalMoves.some(isSplit));
  const move = now.legalMoves.find(isSplit);
  const page = await visit(`/#/games/${game.id}`, { as: player });
  const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);
  const byKeys = async (locator) => {
    for (let presses = 0; !(await hasFocus(locator)); presses++) {
      expect(presses).toBeLessThan(50);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Enter');
  };

  await showing(page, now);
  await pickMove(page, move, byKeys);
  expect(await hasFocus(confirmation(page, move))).toBe(true);
  await page.keyboard.press('Escape');
  await confirmation(page, move).waitFor({ state: 'detached' });
  while (await button(page, 'Back').count()) await page.keyboard.press('Escape');
  await playOnPage(page, player, now, move, byKeys);
});

test('nothing is played until it is confirmed, and a marble can be picked before the card', async () => {
  const { player, game } = await againstBots(service);
  const isPlain = ({ kind }) => kind === 'move';
  const now = await playUntil(
    player,
    game,
    ({ legalMoves }) => legalMoves.every(isPlain) && legalMoves.length > 2,
  );
  const [move] = now.legalMoves;
  const page = await visit(`/#/games/${game.id}`, { as: player });
  await target(page, 'marble', move.parts[0].from).click();
  await page.locator(`[data-token="${move.card}"]`).click();
  const { legalMoves } = await player.game(game, '?text=true');
  expect(await page.locator('.prompt').textContent()).toBe(`If you confirm: ${legalMoves[0].text}`);
  // The second half of a double click.
  await confirmation(page, move).dispatchEvent('click', { detail: 2 });
  await button(page, 'Back').click();
  expect((await player.game(game)).version).toBe(now.version);
});

test('a card that cannot be played says why, and a hint picks a move', async () => {
  const { player, game } = await againstBots(service, { hints: true });
  const isStuck = ({ reason }) => reason === 'CANNOT_START';
  const now = await playUntil(player, game, ({ unplayable }) => unplayable.some(isStuck));
  const page = await visit(`/#/games/${game.id}`, { as: player });
  await page.locator(`[data-token="${now.unplayable.find(isStuck).card}"]`).click();
  expect(await textOf(page, '.prompt')).toMatch(/[♠♥♦♣] cannot bring a marble out of the base/);
  expect(await page.locator('.confirm.primary[data-move*="-"]').count()).toBe(0);

  const [answer] = await Promise.all([page.waitForResponse(/hint$/), button(page, 'Hint').click()]);
  const hinted = await answer.json();
  await page.locator(`[data-token="${hinted.card}"][aria-pressed="true"]`).waitFor();
  expect(await page.locator('.confirm').getAttribute('data-move')).toBe(hinted.move);
});

test('a player who comes back is told what happened since their last turn', async () => {
  const { player, game } = await againstBots(service);
  await nextTurn(player, game);
  await player.move(game);
  await nextTurn(player, game);
  const page = await visit(`/#/games/${game.id}`, { as: player });
  await heading(page, 'Since your last turn').waitFor();
  const lines = await page.getByRole('log').locator('.line').allTextContents();
  const actors = lines.map((line) => /^(.*?) (plays|discards)/.exec(line)?.[1]);
  expect([...new Set(actors)]).toEqual(['South', 'Bot 1 (easy)', 'Bot 2 (easy)', 'Bot 3 (easy)']);
});

test.each([
  ['no-preference', true],
  ['reduce', false],
])(
  'with reduced motion at %s, whether a marble is animated is %s',
  async (reducedMotion, isAnimated) => {
    const { player, game } = await againstBots(service);
    const now = await playUntil(player, game, ({ legalMoves }) => legalMoves[0].parts.length > 0);
    const page = await visit(`/#/games/${game.id}`, { as: player, reducedMotion });
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      window.animated = [];
      Element.prototype.animate = function (...given) {
        window.animated.push(this.dataset.marble);
        return animate.apply(this, given);
      };
    });
    const [move] = now.legalMoves;
    await playOnPage(page, player, now, move);
    await showing(page, await nextTurn(player, game));
    const { seat, marble } = move.parts[0];
    expect((await page.evaluate('animated')).includes(`${seat}.${marble}`)).toBe(isAnimated);
  },
);

test('each player’s own seat is the nearest', async () => {
  const player = await register(service);
  const game = await player.create({
    ruleset: TOCK,
    seat: 2,
    bots: botsAt([0, 1, 3]),
    seed: 'turned',
  });
  const { position } = await nextTurn(player, game);
  const page = await visit(`/#/games/${game.id}`, { as: player });
  const inBase = (seat) =>
    page
      .locator(`[data-marble="${seat}.${position.marbles[seat].indexOf(`b${seat}`)}"]`)
      .boundingBox();
  const [mine, opposite] = [await inBase(2), await inBase(0)];
  expect(mine.y).toBeGreaterThan(opposite.y);
});

test('arrow keys go round the marbles, and a tap beside one picks it', async () => {
  const { player, game } = await againstBots(service);
  const isOnTrack = ({ kind, parts }) => kind === 'move' && parts[0].from.startsWith('t');
  const marblesIn = (moves) => new Set(moves.map(({ parts }) => parts[0].from)).size;
  const now = await playUntil(
    player,
    game,
    ({ legalMoves }) => legalMoves.every(isOnTrack) && marblesIn(legalMoves) > 1,
  );
  const page = await visit(`/#/games/${game.id}`, { as: player, ...PHONE });
  await showing(page, now);
  const marbles = page.locator('.target.marble');
  await marbles.first().focus();
  await page.keyboard.press('ArrowLeft');
  expect(await marbles.last().evaluate((it) => it === document.activeElement)).toBe(true);

  const { x, y, height } = await marbles.first().boundingBox();
  await page.touchscreen.tap(x - 3, y + height / 2);
  await button(page, 'Back').waitFor();
});
