import { Caller, TOCK, until } from '../support/api.js';
import { spec } from '../support/contract.native.js';
import { useSharedService } from '../support/service.js';
import { button, PHONE, useBrowser } from './browser.js';
import { choose, expectSoundScreen, gameOn, MARKUP, region, select } from './screens.js';

const service = useSharedService();
const visit = useBrowser(service);
const bookOf = (ruleset) => new Caller(service).ok('post', '/v1/rules', { ruleset });
const linkTo = (ruleset) => `/#/rules?${new URLSearchParams({ ruleset: JSON.stringify(ruleset) })}`;
const link = (page) => page.getByLabel('Link to these rules').inputValue();
const rulesetIn = (url) => JSON.parse(new URLSearchParams(url.split('?')[1]).get('ruleset'));

async function openFace(page, face) {
  const row = page.locator(`[data-face="${face}"]`);
  await row.getByRole('button').first().click();
  return row;
}

test('every option of the spec can be set, in a game of cards or of dice', async () => {
  const house = {
    holesPerSide: 12,
    entranceBeforeStart: 0,
    marblesPerSeat: 5,
    headStart: true,
    blockers: 'all',
    passLimit: 'one',
    startGuard: 'all',
    guardOnlyWhenFresh: true,
    landingOnFriend: 'promote-partner',
    homeEntry: 'optional',
    jumpInHome: true,
  };
  const cards = {
    swap: 'mine-with-another',
    swapFromStart: 'both',
    whenStuck: 'fold',
    suits: 8,
    jokers: 5,
    deals: [6, 3],
    dealerMoves: 'each-hand',
    exchange: true,
  };
  const dice = {
    centre: 'own-corner',
    stars: true,
    mustStart: true,
    mustCapture: true,
    tries: 3,
    thirdSixEndsTurn: true,
  };
  const rounds = [
    [TOCK, { ...house, ...cards }],
    [{ game: 'marbles', mode: 'cards' }, { refill: 'after-play' }],
    [{ game: 'marbles', mode: 'one-die' }, dice],
  ];
  const page = await visit('/');
  for (const [ruleset, wanted] of rounds) {
    await page.goto(service.url + linkTo(ruleset));
    await page.getByRole('heading', { name: (await bookOf(ruleset)).title }).waitFor();
    for (const [name, value] of Object.entries(wanted)) {
      const control = page.locator(`[data-option="${name}"]`).locator('input, select');
      if (value === true) await control.check();
      else if (Array.isArray(value)) await control.fill(value.join(', '));
      else await control.selectOption(String(value));
    }
    expect(rulesetIn(await link(page)).house).toEqual(wanted);
    for (const { text } of (await bookOf({ ...ruleset, house: wanted })).sections)
      await region(page, 'Rule book').getByText(text, { exact: true }).waitFor();
  }
  expect(await page.locator('[data-option="suits"]').count()).toBe(0);
  expect(new Set(['faces', ...rounds.flatMap(([, wanted]) => Object.keys(wanted))])).toEqual(
    new Set(Object.keys(spec.components.schemas.HouseRulesInput.properties)),
  );
});

test('a rank’s colours are given a face each, with the details of their actions', async () => {
  const page = await visit(linkTo(TOCK));
  await button(await openFace(page, 'Q'), 'Tell red from black').click();
  const [red, black] = [await openFace(page, 'Q-red'), await openFace(page, 'Q-black')];
  await red.getByLabel('Captures what it passes').check();
  await red.getByLabel('Ignores blockers').check();
  await choose(black, 'Does', 'push');
  await black.getByLabel('Passes home').check();
  await button(black, 'Add an action').click();
  await choose(black.getByRole('group', { name: 'Action 2' }), 'Does', 'force-discard');
  expect(rulesetIn(await link(page)).house.faces).toEqual([
    { face: 'Q-red', actions: [{ kind: 'move', steps: 12, sweeps: true, ignoresBlockers: true }] },
    {
      face: 'Q-black',
      actions: [{ kind: 'push', steps: 12, passesHome: true }, { kind: 'force-discard' }],
    },
  ]);
  await region(page, 'Rule book')
    .getByText(/Black Queen: Push .* make the next player discard/)
    .waitFor();

  await button(red, 'Reset Red Queen').click();
  await page.locator('[data-face="Q"]').waitFor();
  expect(rulesetIn(await link(page)).house).toBeUndefined();
});

test('a preset is changed, shared as a link, and played by someone who finds it in the lobby', async () => {
  const page = await visit('/#/new');
  await choose(page, 'Game', 'dog');
  await page.getByText('jokers are wild').waitFor();
  await page.getByRole('link', { name: 'Add house rules' }).click();
  expect(await select(page, 'Holes per side').inputValue()).toBe('16');
  await choose(page, 'Marbles per seat', '5');
  await until(async () => (await page.locator('[data-marble]').count()) === 20);
  const nine = await openFace(page, '9');
  await choose(nine, 'Does', 'split');
  expect(await select(nine, 'Most parts').locator('option').allTextContents()).toEqual(['2']);
  await nine.getByLabel('Captures what it passes').check();
  await button(nine, 'Add an action').click();
  await choose(nine.getByRole('group', { name: 'Action 2' }), 'Steps', '-3');
  await choose(nine, 'Then', 'next-discards');
  const actions = [
    { kind: 'split', steps: 9, parts: 2, sweeps: true },
    { kind: 'move', steps: -3 },
  ];
  const house = { marblesPerSeat: 5, faces: [{ face: '9', actions, then: 'next-discards' }] };
  const book = await bookOf({ ...TOCK, preset: 'dog', house });
  await region(page, 'Rule book')
    .getByText(book.faces.find(({ face }) => face === '9').text)
    .waitFor();
  await expectSoundScreen(page, 'rules');
  expect(rulesetIn(page.url())).toEqual(rulesetIn(await link(page)));

  const friend = await visit(await link(page));
  await friend.getByRole('link', { name: 'Set up a table' }).click();
  await friend.getByText('House rules: 2 options changed').waitFor();
  await choose(friend, 'Blue', 'random');
  await choose(friend, 'Green', 'random');
  await friend.getByLabel('Open to anyone').check();
  await button(friend, 'Open the table').click();
  expect((await gameOn(service, friend)).rulesId).toBe(book.rulesId);

  await page.getByRole('link', { name: 'Games', exact: true }).click();
  await page.getByRole('link', { name: /Dog .* house rules/ }).click();
  await button(page, 'Sit here').click();
  await page.getByRole('group', { name: 'Board', exact: true }).waitFor();
  expect(await gameOn(service, page)).toMatchObject({ you: 2, phase: 'exchange' });
});

test('rules that cannot work give the service’s reason and no way on, until they are mended', async () => {
  const page = await visit(linkTo({ game: 'marbles', mode: 'cards' }));
  const way = page.getByRole('link', { name: 'Set up a table' });
  await choose(page, 'With no play', 'fold');
  expect(await page.getByRole('alert').textContent()).toBe(
    'Folding needs new cards to be drawn only at a new deal.',
  );
  expect(await way.count()).toBe(0);
  await expectSoundScreen(page, 'rules-refused');
  await button(page, 'Reset With no play').click();
  await way.waitFor();
  expect(rulesetIn(await link(page)).house).toBeUndefined();

  const seven = await openFace(page, '7');
  await button(seven, 'Add an action').click();
  await choose(seven.getByRole('group', { name: 'Action 2' }), 'Does', 'split');
  expect(await page.getByRole('alert').textContent()).toMatch(
    /^The 7 cannot have these actions together\./,
  );
  await button(page, 'Reset all').click();
  await choose(page, 'Jokers', '2');
  await page
    .getByRole('alert')
    .getByText(/^Jokers need something to do/)
    .waitFor();
  await button(await openFace(page, 'X'), 'Add an action').click();
  await region(page, 'Rule book').getByText('Joker:').waitFor();
});

test('the editor offers nothing that is always refused', async () => {
  const page = await visit(linkTo({ game: 'marbles', mode: 'one-die' }), PHONE);
  const offered = async (scope, name) => {
    await select(scope, name).waitFor();
    return select(scope, name).locator('option').allTextContents();
  };
  expect(await offered(page, 'Rolls to get a marble out')).toEqual(['1', '3']);
  expect((await offered(await openFace(page, 'd3'), 'Does')).sort()).toEqual([
    'Leave the centre',
    'Move',
    'Start a marble',
  ]);
  await choose(page, 'Game', 'tock');
  await select(page, 'Jokers').waitFor();
  expect(await page.locator('[data-option="centre"]').count()).toBe(0);
});

test('a link that is broken or holds anything else says so, and the editor still works', async () => {
  const page = await visit('/');
  const broken = [null, 7, { ...TOCK, house: { faces: 5 } }, { ...TOCK, house: { [MARKUP]: 1 } }];
  for (const path of [...broken.map(linkTo), linkTo(TOCK).slice(0, -4)]) {
    await page.goto(service.url + path);
    await page.getByText('The rules in this link cannot be used.').waitFor();
    expect(await page.locator('main').locator('img, b').count()).toBe(0);
    await choose(page, 'Suits', '6');
    await until(() => page.url().includes('suits'));
  }
});
