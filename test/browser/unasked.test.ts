/** The client does what was asked, once, and nothing else. All of it on a phone. */
import { botsAt, DUEL, register, seatTable, TOCK, until } from '../support/api.js';
import { useSharedService } from '../support/service.js';
import { button, heading, holdBack, PHONE, textOf, useBrowser } from './browser.js';
import { choose, gameOn, region, select } from './screens.js';
import { marblesWith, showing, target } from './table.js';

const service = useSharedService();
const visit = useBrowser(service);
const open = (game, as) => visit(`/#/games/${game.id}`, { as, ...PHONE });
const rulesLink = (page, ruleset) =>
  `/#/${page}?${new URLSearchParams({ ruleset: JSON.stringify(ruleset) })}`;

/** The second click comes after the first has had its effect, as it does on a quick connection. */
async function doubleClick(locator, hasActed) {
  await locator.scrollIntoViewIfNeeded();
  const [{ mouse }, { x, y, width, height }] = [locator.page(), await locator.boundingBox()];
  await mouse.click(x + width / 2, y + height / 2);
  await hasActed();
  const sent = [];
  locator.page().on('request', (it) => it.method() !== 'GET' && sent.push(it.url()));
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
  // A request that the click began would be on its way before this one is answered.
  await locator
    .page()
    .evaluate(
      'new Promise(requestAnimationFrame).then(() => new Promise(requestAnimationFrame)).then(() => fetch("/health")).then(() => null)',
    );
  return sent;
}

test('a plan that a capture called off cannot be edited back to life', async () => {
  const setup = {
    marbles: marblesWith([['t10', 't30'], ['t5']]),
    turn: 1,
    hands: [['2S', '3S'], ['5H']],
  };
  const { game, players } = await seatTable(service, { ruleset: DUEL, setup });
  await players[0].ok('put', `/v1/games/${game.id}/plan`, { moves: ['2S:t30-t32', '3S:t30-t33'] });
  const page = await open(game, players[0]);
  await button(page, 'Remove move 1').waitFor();
  const { game: hit } = await players[1].move(game);
  await heading(page, 'Your plan is called off').waitFor();
  expect(await region(page, 'Your plan').locator('button, input').allTextContents()).toEqual([
    'Forget this plan',
  ]);
  await button(page, 'Forget this plan').tap();
  await region(page, 'Your plan').waitFor({ state: 'detached' });
  expect([(await players[0].game(game)).version, await textOf(page, '.turn h2')]).toEqual([
    hit.version,
    'Your turn',
  ]);
});

test('a double click frees a seat and seats no bot, and a double click or tap adds time once', async () => {
  const [host, guest] = [await register(service), await register(service)];
  const game = await host.create({ ruleset: DUEL, seat: null, turnSeconds: 600 });
  await guest.act(game, 'join', { invite: game.invite, seat: 0 });
  const page = await open(game, host);
  const free = button(page, 'Free the seat');
  expect(await doubleClick(free, () => free.waitFor({ state: 'detached' }))).toEqual([]);

  for (const player of [guest, await register(service)])
    await player.act(game, 'join', { invite: game.invite });
  await page.getByText('Host’s options').tap();
  const added = () => page.locator('.deadline', { hasText: /^1 hour/ }).waitFor();
  expect(await doubleClick(button(page, 'Add time'), added)).toEqual([]);

  // Safari counts no taps, so each of a double tap comes as a first.
  const taken = await button(page, 'Add time').evaluate((it) => {
    const tapAfter = (ms) => {
      window.msBetweenClicks = ms;
      it.dispatchEvent(new PointerEvent('pointerdown', { pointerType: 'touch', bubbles: true }));
      return it.dispatchEvent(
        new MouseEvent('click', { detail: 1, bubbles: true, cancelable: true }),
      );
    };
    return [1000, 100, 1000].map(tapAfter);
  });
  expect(taken).toEqual([true, false, true]);
});

test('a double click on a Joker does not play the extra card unseen', async () => {
  const player = await register(service);
  const setup = { marbles: marblesWith([[], [], [], []]), turn: 0, hands: [['X1']] };
  const game = await player.create({
    ruleset: TOCK,
    bots: botsAt([1, 2, 3]),
    seed: 'extra',
    setup,
  });
  const page = await open(game, player);
  const drawn = () => showing(page, { version: game.version + 1 });
  expect(await doubleClick(button(page, 'Play Joker'), drawn)).toEqual([]);
  expect((await player.game(game)).legalMoves).toHaveLength(1);
});

test('a Joker that could capture a partner or swap with it shows the capture, as a move not yet made', async () => {
  const setup = { marbles: marblesWith([['t5'], [], ['t8'], []]), turn: 0, hands: [['X1']] };
  const { game, players } = await seatTable(service, {
    ruleset: { ...TOCK, preset: 'dog' },
    setup,
  });
  const page = await open(game, players[0]);
  await target(page, 'marble', 't5').tap();
  await target(page, 'hole', 't8').tap();
  expect((await page.locator('.confirm').allTextContents()).sort()).toEqual([
    'Capture with Joker',
    'Swap with Joker',
  ]);
  expect(await page.locator('.capture').count()).toBe(1);
  expect(await textOf(page, '.prompt')).toMatch(
    /If you confirm: Seat 0 plays .* That sends a marble of your own team back to its base\./,
  );
});

test('a refused rename is not called saved', async () => {
  const page = await visit('/#/account', { as: await register(service), ...PHONE });
  const rename = async (name) => {
    await page.getByLabel('Your name').fill(name);
    await page.keyboard.press('Enter');
  };
  await rename('North');
  await page.getByText('Your name is saved.').waitFor();
  await rename('N'.repeat(65));
  expect(await page.getByRole('alert').textContent()).toMatch(/^That name cannot be used\./);
  expect(await page.getByText('Your name is saved.').count()).toBe(0);
});

test('talk that is past its limit says so at once, and keeps what was typed', async () => {
  const { game, players } = await seatTable(service, { ruleset: DUEL });
  const page = await open(game, players[0]);
  const json = {
    code: 'RATE_LIMITED',
    detail: 'Too many messages. Try again in 42 s.',
    retryAfter: 42,
  };
  await page.route(/\/messages$/, (route) => route.fulfill({ status: 429, json }));
  await page.locator('#talk summary').tap();
  await page.getByLabel('Your message').fill('One more');
  await button(page, 'Send').tap();
  expect(await page.getByRole('alert').textContent()).toMatch(
    /too often\. Try again in 42 seconds\.$/,
  );
  expect(await page.getByLabel('Your message').inputValue()).toBe('One more');
});

test('house rules outlast a change of game, a refusal and a reload, and never change a preset unsaid', async () => {
  const page = await visit(rulesLink('rules', { game: 'marbles', mode: 'cards' }), PHONE);
  const values = (...names) => Promise.all(names.map((name) => select(page, name).inputValue()));
  await choose(page, 'With no play', 'fold');
  await page.getByRole('alert').waitFor();
  await choose(page, 'Marbles per seat', '5');
  await page.reload();
  expect(await values('With no play', 'Marbles per seat')).toEqual(['fold', '5']);

  await choose(page, 'Played with', 'one-die');
  expect(await page.getByText('has no use for').textContent()).toMatch(/: With no play\.$/);
  expect(await values('Marbles per seat')).toEqual(['5']);
  await choose(page, 'Game', 'dog');
  expect(await textOf(page, '.notice p')).toBe(
    'Your house rules change these in Dog: With no play and Marbles per seat.',
  );
  await button(page, 'Drop them').tap();
  await until(
    () => values('Marbles per seat'),
    ([it]) => it === '4',
  );
  expect(page.url()).not.toContain('house');
});

test('a table’s name, bots and hints outlast the editor, and a slow verdict never leads to plain Tock', async () => {
  const page = await visit('/', PHONE);
  await page.getByLabel('Your name').fill('Typist');
  await page.getByRole('link', { name: 'Set up a table with friends' }).tap();
  await choose(page, 'Game', 'keezen');
  await choose(page, 'Blue', 'strong');
  await page.getByLabel('Allow hints').check();
  await page.getByRole('link', { name: 'Add house rules' }).tap();
  await select(page, 'Drawing new cards').waitFor();
  const release = await holdBack(page, /\/v1\/rules$/);
  await choose(page, 'Drawing new cards', 'after-play');
  await page.getByRole('link', { name: 'Set up a table' }).tap();
  release();
  await heading(page, 'New table').waitFor();
  expect([
    await page.getByRole('alert').textContent(),
    await select(page, 'Game').inputValue(),
  ]).toEqual(['Folding needs new cards to be drawn only at a new deal.', 'keezen']);

  await button(page, 'Drop them').tap();
  await button(page, 'Open the table').tap();
  expect(await gameOn(service, page)).toMatchObject({
    ruleset: { preset: 'keezen' },
    hints: true,
    seats: [{ player: { name: 'Typist' } }, { bot: 'strong' }, {}, {}],
  });
});
